import type { CreatureKind } from "@formicary/protocol/colony";
import { plod } from "../creatures/beetle.ts";
import { march } from "../creatures/raider.ts";
import { stalk } from "../creatures/spider.ts";
import { type Creature, traitsOf } from "../state/creatures.ts";
import type { World } from "../state/world.ts";

const GAITS: Readonly<Record<CreatureKind, (world: World, creature: Creature) => number>> = {
  spider: stalk,
  beetle: plod,
  raider: march,
};

/** Creatures walk by the same strides as ants, each kind at its own pace. */
export function prowl(world: World, strides: number): void {
  for (const creature of world.creatures.values()) {
    creature.owed -= strides;
    while (creature.owed < 0 && world.creatures.has(creature.id)) {
      creature.owed += Math.ceil(
        (GAITS[creature.kind](world, creature) * traitsOf(world.rules, creature.kind).slowness) / 10,
      );
    }
  }
}
