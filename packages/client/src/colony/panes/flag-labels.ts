import { figure } from "../../page/numbers.ts";
import { FLAG_NAMES, flagsIn } from "../state/flags.ts";
import type { Play } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { raidInBrief } from "../war/wording.ts";
import type { Label } from "./labels.tsx";

export function flagLabels(play: Play, nest?: number): Label[] {
  const { colonies } = play.sight.overview.value.facts;
  const flags = flagsIn(play, nest);
  const isShared =
    new Set(Object.values(colonies).flatMap(({ player, figures }) => (figures ? player : []))).size > 1;
  return flags.map(({ colony, id, kind, x, y, radius, share, assigned, wanted, blocked, raid }) => {
    const state = raid
      ? raidInBrief({ raid, wanted })
      : `${share}% · ${figure(assigned)} of ${figure(wanted)}`;
    return {
      key: `flag ${colony} ${id}`,
      player: isShared ? colonies[colony].player : undefined,
      text: raid ? "Raid" : FLAG_NAMES[kind],
      detail: ` · ${state}${blocked ? " !" : ""}`,
      tone: blocked && !raid ? "stalled" : undefined,
      spot: { left: x - radius, right: x + radius + 1, top: y - radius, bottom: y + radius + 1 },
      onPress: (): void => inspect(play, { about: "flag", colony, id }),
    };
  });
}
