import type { Strength } from "@formicary/protocol";
import { TICKS_PER_SECOND } from "@formicary/protocol/scentbreaker";
import { move, resign } from "./moves.ts";
import { nextGuess } from "./solver.ts";
import { type Board, boardsInPlay, type Chair, drawCode, moverAt, type Table } from "./table.ts";

/** In a race the computer is held back by time, and in a duel by how many turns it remembers. */
const RACE_SECONDS: Record<Strength, number> = { easy: 40, normal: 25, hard: 12 };
const DUEL_MEMORY: Record<Strength, number> = { easy: 3, normal: 4, hard: Number.POSITIVE_INFINITY };
const WATCHED_TICKS = 8;
/** Time for whoever made the match to arrive and sit down. */
const ARRIVAL_SECONDS = 3;
/** Others are waiting, so someone who has been away this long resigns. */
const ABSENCE_SECONDS = 120;

export function tick(table: Table): void {
  table.ticks++;
  const boards = boardsInPlay(table);
  for (const board of boards) {
    board.lull++;
    if (board.state === "breaking") board.ticks++;
  }
  // One move a tick, so that a table full of computers holds its thread no longer than one does.
  const due = boards.find((board) => board.lull >= patienceAt(table, board));
  if (due) playComputer(table, due);

  for (const [place, chair] of table.chairs.entries()) {
    chair.absentTicks = chair.sitter === "absent" ? chair.absentTicks + 1 : 0;
    const isGone = table.chairs.length > 1 && chair.absentTicks >= ABSENCE_SECONDS * TICKS_PER_SECOND;
    if (isGone && !table.ending) resign(table, place);
  }
}

function chairAt({ chairs }: Table, board: Board): Chair {
  return chairs[chairs.length > 1 ? moverAt(board) : 0];
}

/** The ticks after which the computer moves, if the move is its own. */
function patienceAt(table: Table, board: Board): number {
  const { sitter, strength } = chairAt(table, board);
  if (table.map.mode === "computer") return WATCHED_TICKS;
  if (sitter !== "computer" || table.ticks < ARRIVAL_SECONDS * TICKS_PER_SECOND)
    return Number.POSITIVE_INFINITY;
  return table.map.mode === "race" ? RACE_SECONDS[strength] * TICKS_PER_SECOND : WATCHED_TICKS;
}

/** The solver is given its own turns, and nothing else. */
function playComputer(table: Table, board: Board): void {
  const { map } = table;
  const memory = DUEL_MEMORY[map.mode === "knockout" ? chairAt(table, board).strength : "hard"];
  table.computerGuessed = true;
  move(table, board, board.code ? nextGuess(map, board.turns.slice(-memory)) : drawCode(table));
}
