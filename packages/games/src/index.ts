import type { Game } from "@formicary/engine";
import { colonyGame } from "./colony/game.ts";
import { pillbugGame } from "./pillbug/game.ts";
import { raidGame } from "./raid/game.ts";
import { scentbreakerGame } from "./scentbreaker/game.ts";

export { colonyGame } from "./colony/game.ts";
export type { ColonyState } from "./colony/state.ts";
export { pillbugGame } from "./pillbug/game.ts";
export { PILLBUG_TEXT_BYTES, simulatePillbug } from "./pillbug/text/simulate.ts";
export type { RaidSummary } from "./raid/game.ts";
export { solveAll, solveCode } from "./scentbreaker/solve-all.ts";

const CATALOGUE: readonly Game[] = [colonyGame, pillbugGame, raidGame, scentbreakerGame];

export function findGame(id: string): Game | undefined {
  return CATALOGUE.find((game) => game.id === id);
}
