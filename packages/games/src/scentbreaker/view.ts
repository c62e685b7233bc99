import { EMPTY_VIEW } from "@formicary/protocol";
import { type BoardView, type TableView, TICKS_PER_SECOND } from "@formicary/protocol/scentbreaker";
import { type Board, boardFor, isOpen, type Table } from "./table.ts";

/** `chair` is -1 for spectators, who see no more than any player does, since they could tell one. */
export function tableView(table: Table, chair: number): TableView {
  const { map, players, boards, duels, ticks, ending } = table;
  const { mode, length, scents, attempts, oneDevice } = map;
  const yours = boardFor(table, chair);
  const facts = {
    ...{ mode, length, scents, attempts, oneDevice, players, duels, ending },
    boards: boards.map((board) => boardView(table, board, chair)),
    yours: yours && boards.indexOf(yours),
    seconds: Math.floor(ticks / TICKS_PER_SECOND),
  };
  return { ...EMPTY_VIEW, events: [], facts };
}

function boardView({ map, ending, peeked }: Table, board: Board, chair: number): BoardView {
  const { breaker, maker, state, code, turns } = board;
  const isDuelled = map.mode === "knockout" && (!isOpen(board) || (maker === chair && !map.oneDevice));
  const showsCode = ending || peeked || map.mode === "computer" || isDuelled;
  const showsGuesses = ending || map.mode !== "race" || breaker === chair;
  return {
    breaker,
    maker,
    state,
    code: showsCode && code ? [...code] : undefined,
    turns: turns.map(({ guess, exact, misplaced }) => ({
      guess: showsGuesses ? [...guess] : undefined,
      exact,
      misplaced,
    })),
  };
}
