import type { Game } from "@formicary/engine";
import { colonyGame } from "./colony/game.ts";

export { colonyGame } from "./colony/game.ts";
export type { ColonyState } from "./colony/state.ts";

const CATALOGUE: readonly Game[] = [colonyGame];

export function findGame(id: string): Game | undefined {
  return CATALOGUE.find((game) => game.id === id);
}
