import type { Result } from "@formicary/protocol";
import { clock, counted } from "../page/numbers.ts";

export const RANKED = { name: "Play for the scoreboard", note: "On a map with an end. No saves until then." };
export const RANKED_TERMS =
  "This match is for the scoreboard, so long as people keep to one side, no seat or timeline changes, and no spectator is let through the fog.";

export function resultText({ measure, value, grade }: Result): string {
  if (grade) return `${grade.words} in ${clock(value)}`;
  return measure === "time" ? `Won in ${clock(value)}` : counted(value, "point");
}
