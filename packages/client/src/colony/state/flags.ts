import type { FlagFacts, FlagKind, Place, RaidAim } from "@formicary/protocol/colony";
import { flagsIn as flagsShownIn } from "../../stage/signs/flags.ts";
import type { Play } from "./play.ts";

export const FLAG_NAMES: Record<FlagKind, string> = { forage: "Forage", guard: "Guard", attack: "Attack" };

/** A flag's id means something only within its colony. */
export interface PlantedFlag extends FlagFacts {
  colony: number;
}

/** Those that this person may see in the nest of colony `nest`, or without that on the surface. */
export function flagsIn({ sight }: Play, nest: number | undefined): PlantedFlag[] {
  return flagsShownIn(sight.overview.value, nest);
}

export function inspectedFlag({ inspected: { value: inspected }, sight }: Play): PlantedFlag | undefined {
  if (inspected?.about !== "flag") return undefined;
  const flag = sight.overview.value.facts.colonies[inspected.colony]?.figures?.flags[inspected.id];
  return flag && { ...flag, colony: inspected.colony };
}

export function changeFlag(
  play: Play,
  { colony, id, kind, nest, x, y }: PlantedFlag,
  { to, ...settings }: { to?: Place; radius?: number; share?: number; aim?: RaidAim },
  heard: string,
): Promise<boolean> {
  const place = to ?? { nest, x, y };
  return play.command({ type: "flag", colony, flag: id, kind, ...place, ...settings }, heard, place);
}
