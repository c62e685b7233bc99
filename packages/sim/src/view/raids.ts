import { type RaidFacts, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { areAtWar } from "../life/foes.ts";
import { isFinished, leastWave } from "../life/raids.ts";
import { foodForBrood } from "../life/supplies.ts";
import { type Colony, storeCapacity, storedFood } from "../state/colonies.ts";
import type { Flag } from "../state/flags.ts";
import type { Player } from "../state/players.ts";
import type { Raid } from "../state/raids.ts";
import type { World } from "../state/world.ts";

export function raidFacts({ colonies }: World, { raid, aim }: Flag): RaidFacts | undefined {
  return (
    raid && {
      target: colonies[raid.target].number,
      aim,
      phase: raid.phase,
      party: raid.party,
      ended: raid.ended,
    }
  );
}

export function truceSecondsOf({ tick }: World, { truceUntil }: Player): number | undefined {
  return truceUntil > tick ? Math.ceil((truceUntil - tick) / TICKS_PER_SECOND) : undefined;
}

/** Why the next wave has not set out. It tells only what the raid's own warriors have found. */
export function blockOnRaid(world: World, colony: Colony, flag: Flag, raid: Raid): string | undefined {
  if (raid.phase !== "mustering") return undefined;
  const target = world.colonies[raid.target];
  if (!areAtWar(world, colony, target)) return "No raid sets out during the truce.";
  if (isFinished(flag, raid))
    return flag.aim === "queen"
      ? `The queen of ${target.name} is dead.`
      : `There is nothing left in ${target.name}.`;
  const least = leastWave(raid);
  if (flag.wanted < least)
    return `The last wave was beaten. The next needs ${least} warriors, and has ${flag.wanted}.`;
  if (raid.ended === "bare") return "The last wave found the stores empty.";
  if (raid.party < flag.wanted && foodForBrood(world, colony) === 0) return "There is no food to march on.";
  if (
    flag.aim === "stores" &&
    raid.party < flag.wanted &&
    storedFood(colony) >= storeCapacity(world.rules, colony)
  )
    return "The stores have no room for loot. Dig more room.";
  return raid.ended === "hungry" ? "The last wave ran out of food, and turned back." : undefined;
}
