import { figure } from "../../page/numbers.ts";
import { FLAG_NAMES, flagsIn } from "../state/flags.ts";
import type { Play } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import type { Label } from "./labels.tsx";

export function flagLabels(play: Play, nest?: number): Label[] {
  return flagsIn(play, nest).map(({ colony, id, kind, x, y, radius, share, assigned, wanted, blocked }) => ({
    key: `flag ${colony} ${id}`,
    text: FLAG_NAMES[kind],
    detail: ` · ${share}% · ${figure(assigned)} of ${figure(wanted)}${blocked ? " !" : ""}`,
    spot: { left: x - radius, right: x + radius + 1, top: y - radius, bottom: y + radius + 1 },
    onPress: (): void => inspect(play, { about: "flag", colony, id }),
  }));
}
