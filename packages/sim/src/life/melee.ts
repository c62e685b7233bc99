import type { Foe } from "@formicary/protocol/colony";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import type { Creature } from "../state/creatures.ts";
import type { World } from "../state/world.ts";
import { isAtHome } from "./errands.ts";

export interface Wound {
  damage: number;
  attackers: number;
  by: Foe;
  /** Whose ant struck last, if an ant did. */
  striker?: Colony;
  /** A spider that will feed if this kills her. */
  eater?: Creature;
}

/** One beat's blows. They are totalled first and dealt after, so that going first is no advantage. */
export interface Melee {
  readonly wounds: Map<Ant, Wound>;
  readonly bites: Map<Creature, { damage: number; striker: Colony }>;
  /** Each ant bites once a beat. */
  readonly biters: Set<Ant>;
}

/** In her own nest she knows every corner, and takes half. */
export function strike(
  world: World,
  { wounds }: Melee,
  ant: Ant,
  blow: number,
  { by, striker, eater }: Omit<Wound, "damage" | "attackers">,
): void {
  const earlier = wounds.get(ant);
  const damage = (earlier?.damage ?? 0) + (blow >> Number(isAtHome(world, ant)));
  wounds.set(ant, { damage, attackers: (earlier?.attackers ?? 0) + 1, by, striker, eater });
}
