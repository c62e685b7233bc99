import { FLAG_LIMITS, type Place, type RaidAim, type RaidFacts } from "@formicary/protocol/colony";
import { compact } from "../../page/device.ts";
import { flagsIn, type PlantedFlag } from "../state/flags.ts";
import type { Play } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { type Door, doorNear, rivalsOf } from "./rivals.ts";

export type RaidFlag = PlantedFlag & { raid: RaidFacts };

/** All that this person may see. */
export function raidsIn(play: Play): RaidFlag[] {
  return flagsIn(play, undefined).filter((flag): flag is RaidFlag => flag.raid !== undefined);
}

export function rivalDoorAt(play: Play, place: Place, reach: number): Door | undefined {
  if (place.nest !== undefined) return undefined;
  return doorNear(rivalsOf(play.sight.overview.value.facts, play.player.value), place, reach);
}

/** The rival's card is opened, which gives way to the flag's as soon as the flag is seen. */
export async function plantRaid(
  play: Play,
  { colony: rival }: Door,
  at: Place,
  { radius = FLAG_LIMITS.radius, aim }: { radius?: number; aim?: RaidAim },
): Promise<boolean> {
  const colony = play.sight.colonyId.value;
  const heard = `Warriors will eat, gather and raid ${rival.name}.`;
  const planted = await play.command({ type: "flag", colony, kind: "attack", ...at, radius, aim }, heard, at);
  if (planted) inspect(play, { about: "rival", colony: rival.id });
  return planted;
}

export function lookInside(play: Play, colony: number): void {
  play.followed.value = undefined;
  if (compact.value) play.inspected.value = undefined;
  play.openNest(colony);
  play.activeSpace.value = "nest";
}
