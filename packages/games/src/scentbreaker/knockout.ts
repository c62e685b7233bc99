import type { Duel } from "@formicary/protocol/scentbreaker";
import { addBoard, type Board, isOpen, type Table } from "./table.ts";

/** Pairs those who are left. An odd one out goes straight through, and is first to be paired next time. */
export function startStage(table: Table): void {
  const { field, duels } = table;
  const stage = (duels.at(-1)?.stage ?? -1) + 1;
  for (let place = 0; place + 1 < field.length; place += 2) {
    const [maker, breaker] = [field[place], field[place + 1]];
    duels.push({ stage, players: [maker, breaker], boards: [addBoard(table, breaker, { maker })] });
  }
  if (field.length % 2 === 1) table.field = [field[field.length - 1], ...field.slice(0, -1)];
}

/** Moves every duel on whose round has ended, and the tournament on once they all have. */
export function advanceKnockout(table: Table): void {
  for (const duel of table.duels) {
    const [first, second] = duel.boards.map((place): Board | undefined => table.boards[place]);
    if (duel.winner !== undefined || !first || isOpen(second ?? first)) continue;
    if (second) decide(table, duel, better(table, first, second).breaker);
    else duel.boards.push(addBoard(table, duel.players[0], { maker: duel.players[1] }));
  }
  if (table.duels.some(({ winner }) => winner === undefined)) return;
  if (table.field.length > 1) startStage(table);
  else
    table.ending = { winner: table.field[0], reason: `${table.players[table.field[0]]} won the tournament.` };
}

/** Fewer guesses, where a failure counts as one more than the attempts; then less time; then who broke first. */
function better({ map }: Table, first: Board, second: Board): Board {
  const cost = ({ state, turns }: Board): number => (state === "cracked" ? turns.length : map.attempts + 1);
  return (cost(second) - cost(first) || second.ticks - first.ticks) < 0 ? second : first;
}

function decide(table: Table, duel: Duel, winner: number): void {
  duel.winner = winner;
  table.field = table.field.filter((player) => player === winner || !duel.players.includes(player));
}

/** False if they are in no duel just now. */
export function forfeit(table: Table, player: number): boolean {
  const duel = table.duels.find(({ winner, players }) => winner === undefined && players.includes(player));
  if (!duel) return false;
  for (const board of duel.boards.map((place) => table.boards[place]).filter(isOpen)) board.state = "failed";
  decide(table, duel, duel.players[1 - duel.players.indexOf(player)]);
  return true;
}
