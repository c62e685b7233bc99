import type { Setup } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import type { Code, Command, ScentbreakerMap } from "@formicary/protocol/scentbreaker";
import { advanceKnockout, forfeit, startStage } from "./knockout.ts";
import { score } from "./scoring.ts";
import {
  addBoard,
  type Board,
  boardFor,
  drawCode,
  emptyTable,
  isOpen,
  moverAt,
  type Table,
} from "./table.ts";

const NOT_YOUR_MOVE = refuse("not-your-move", "It is not your move.");

export function startTable(setup: Setup<ScentbreakerMap>): Table {
  const table = emptyTable(setup);
  if (setup.map.mode === "knockout") startStage(table);
  else {
    const code = drawCode(table);
    for (const breaker of table.players.keys()) addBoard(table, breaker, { code });
  }
  return table;
}

/** No refusal depends on the code. */
export function applyCommand(table: Table, chair: number, command: Command): Refusal | undefined {
  const board = boardFor(table, chair);
  if (command.type === "resign") return resign(table, chair);
  if (command.type === "peek") {
    if (table.map.mode !== "practice") return refuse("no-peeking", "That trick works only in practice.");
    table.peeked = true;
    return undefined;
  }
  if (board?.state !== (command.type === "make" ? "making" : "breaking")) return NOT_YOUR_MOVE;
  const { length, scents } = table.map;
  if (command.code.length !== length || command.code.some((scent) => scent >= scents))
    return refuse("bad-code", `A code is ${length} scents, each numbered from 0 to ${scents - 1}.`);
  move(table, board, command.code);
  return undefined;
}

/** Makes the board's code, or guesses at it. */
export function move(table: Table, board: Board, code: Code): void {
  const { length, attempts } = table.map;
  board.lull = 0;
  if (!board.code) {
    Object.assign(board, { code, state: "breaking" });
    return;
  }
  const feedback = score(board.code, code);
  board.turns.push({ guess: code, ...feedback });
  if (feedback.exact === length) board.state = "cracked";
  else if (board.turns.length === attempts) board.state = "failed";
  settle(table);
}

export function resign(table: Table, chair: number): Refusal | undefined {
  const board = boardFor(table, chair);
  if (table.map.mode === "knockout") {
    if (!forfeit(table, board ? moverAt(board) : chair)) return NOT_YOUR_MOVE;
  } else if (board) board.state = "failed";
  else return NOT_YOUR_MOVE;
  settle(table);
  return undefined;
}

function settle(table: Table): void {
  const { map, boards, players } = table;
  const cracked = boards.find(({ state }) => state === "cracked");
  if (map.mode === "knockout") advanceKnockout(table);
  else if (cracked) {
    const guesses = guessesIn(cracked);
    const reason =
      map.mode === "race"
        ? `${players[cracked.breaker]} was first, in ${guesses}.`
        : `Cracked in ${guesses}.`;
    table.ending = { winner: cracked.breaker, reason };
  } else if (!boards.some(isOpen)) table.ending = { reason: "The scent was not cracked." };
}

export function guessesIn({ turns: { length } }: Board): string {
  return `${length} ${length === 1 ? "guess" : "guesses"}`;
}
