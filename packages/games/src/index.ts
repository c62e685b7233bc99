import type { Game } from "@formicary/engine";
import { colonyGame } from "./colony/game.ts";
import { pillbugGame } from "./pillbug/game.ts";
import { raidGame } from "./raid/game.ts";
import { scentbreakerGame } from "./scentbreaker/game.ts";

export { colonyGame } from "./colony/game.ts";
export type { ColonyState } from "./colony/state.ts";
export * from "./pillbug/index.ts";
export { type RaidSummary, raidGame } from "./raid/game.ts";
export { scentbreakerGame } from "./scentbreaker/game.ts";
export { solveAll, solveCode } from "./scentbreaker/solve-all.ts";

const CATALOGUE: readonly Game[] = [colonyGame, pillbugGame, raidGame, scentbreakerGame];

export function findGame(id: string): Game | undefined {
  return CATALOGUE.find((game) => game.id === id);
}
