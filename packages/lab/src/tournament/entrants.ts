import { STRENGTHS } from "@formicary/protocol";
import { type CommandOf, STRATEGIES } from "@formicary/protocol/colony";

export interface Entrant {
  name: string;
  /** A bot's file. Without it, `name` is one of `BUILT_IN`. */
  file?: string;
}

/** What each tells the autopilot. A strategy is played at normal strength, and a strength draws its own strategy. */
export const BUILT_IN: ReadonlyMap<string, CommandOf<"autopilot">> = new Map<string, CommandOf<"autopilot">>([
  ...STRATEGIES.map((strategy) => [strategy, { type: "autopilot", on: true, strategy }] as const),
  ...STRENGTHS.map((strength) => [strength, { type: "autopilot", on: true, strength }] as const),
  ["idle", { type: "autopilot", on: false }],
]);
