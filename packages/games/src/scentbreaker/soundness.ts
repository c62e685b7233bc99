import { factsSchema, scentbreakerMapSchema } from "@formicary/protocol/scentbreaker";
import { score } from "./scoring.ts";
import type { Board, Table } from "./table.ts";
import { tableView } from "./view.ts";

/** A stored game may be a stranger's, and false feedback would leave the solver with no answer to find. */
export function brokenInvariant(table: Table): string | undefined {
  const { map, players, chairs, boards, duels, field } = table;
  if (
    !scentbreakerMapSchema.safeParse(map).success ||
    !factsSchema.safeParse(tableView(table, -1).facts).success
  )
    return "The game holds something that its rules do not have.";
  const named = [
    ...field,
    ...duels.flatMap((duel) => duel.players),
    ...boards.flatMap(({ breaker, maker = 0 }) => [breaker, maker]),
  ];
  if (named.some((player) => players[player] === undefined) || ![1, players.length].includes(chairs.length))
    return "Somebody is playing who is not at the table.";
  if (duels.some((duel) => duel.boards.some((place) => !boards[place]))) return "A duel has lost its board.";
  return boards.every((board) => isTruthful(table, board))
    ? undefined
    : "A board's feedback does not follow from its code.";
}

function isTruthful({ map }: Table, { code, state, turns }: Board): boolean {
  if (!code) return turns.length === 0 && state !== "breaking";
  const fits = [code, ...turns.map(({ guess }) => guess)].every(
    (each) =>
      each.length === map.length &&
      each.every((scent) => Number.isInteger(scent) && scent >= 0 && scent < map.scents),
  );
  return (
    fits &&
    turns.length + Number(state === "breaking") <= map.attempts &&
    turns.every(({ guess, exact, misplaced }) => {
      const feedback = score(code, guess);
      return feedback.exact === exact && feedback.misplaced === misplaced;
    })
  );
}
