import { isDefence, isHero } from "@formicary/protocol/raid";
import type { Battle } from "./battle.ts";
import { Blows } from "./blows.ts";
import { defend } from "./defences.ts";
import { flyVolley, obeyPlayer } from "./hero.ts";
import { tend } from "./medic.ts";
import { attack } from "./troops.ts";

/** A tenth of a second of a battle. */
export function tick(battle: Battle): void {
  const blows = new Blows(battle);
  flyVolley(battle, blows);
  for (const unit of battle.units) {
    const { kind } = unit;
    unit.hitting = unit.strike = undefined;
    if (isHero(kind)) obeyPlayer(battle, unit, kind, blows);
    else if (kind === "medic") tend(battle, unit, blows);
    else attack(battle, unit, kind, blows);
  }
  for (const structure of battle.structures) {
    if (isDefence(structure.kind) && structure.health > 0) defend(battle, structure, structure.kind, blows);
  }
  blows.land();
  battle.ticks++;
  battle.rageTicks = Math.max(0, battle.rageTicks - 1);
}
