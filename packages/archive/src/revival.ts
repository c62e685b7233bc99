import { type Game, Match, type SavedMatch } from "@formicary/engine";
import { BadFile, damaged, orDamaged } from "./bad-file.ts";

export type Catalogue = (id: string) => Game | undefined;

export function gameNamed(id: string, catalogue: Catalogue): Game {
  const game = catalogue(id);
  if (game) return game;
  throw new BadFile(
    "no-such-game",
    `It is of the game ${JSON.stringify(id)}, which this Formicary does not have.`,
  );
}

/** A match from a stored state, which may have been saved under older rules. */
export function revive(game: Game, rulesVersion: number, { tick, state }: SavedMatch): Match {
  if (rulesVersion > game.rulesVersion) {
    const cause = `It was played under version ${rulesVersion} of the rules, and this Formicary has ${game.rulesVersion}.`;
    throw new BadFile("newer-version", `${cause} Update Formicary to open it.`);
  }
  return orDamaged("its state is not one that the game could be in", () => {
    const current = rulesVersion < game.rulesVersion ? (game.upgrade?.(state, rulesVersion) ?? state) : state;
    const match = Match.load(game, { tick, state: current });
    const broken = (game.checkStored ?? game.check)(match.state);
    if (broken) throw damaged(broken.replace(/\.$/, ""));
    return match;
  });
}
