import { copyState, type Ending, type Game } from "@formicary/engine";
import { type Refusal, type Result, refuse } from "@formicary/protocol";
import {
  type Command,
  commandSchema,
  type ScentbreakerMap,
  TICKS_PER_SECOND,
} from "@formicary/protocol/scentbreaker";
import * as z from "zod";
import { applyCommand, guessesIn, startTable } from "./moves.ts";
import { pack, unpack } from "./portable.ts";
import { brokenInvariant } from "./soundness.ts";
import { isContest, lineupOf, type Table } from "./table.ts";
import { tick } from "./tick.ts";
import { tableView } from "./view.ts";

function isSealed(map: ScentbreakerMap): boolean {
  return map.mode === "ranked" || (isContest(map) && !map.oneDevice);
}

function chairOf({ chairs }: Table, seat: string | undefined): number {
  return chairs.findIndex((chair) => chair.seat === seat);
}

function outcome({ ending, chairs }: Table): Ending | undefined {
  if (!ending) return undefined;
  const { winner, reason } = ending;
  return { winners: winner === undefined ? [] : [(chairs[winner] ?? chairs[0]).seat], reason };
}

function result({ map, boards: [board], computerGuessed }: Table): Result | undefined {
  if (map.mode !== "ranked" || board.state !== "cracked" || computerGuessed) return undefined;
  const grade = { merit: -board.turns.length, words: guessesIn(board) };
  return { measure: "time", value: board.ticks / TICKS_PER_SECOND, grade };
}

export const scentbreakerGame: Game<Table, Command, never, ScentbreakerMap> = {
  id: "scentbreaker",
  usualMap: "scentbreaker",
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  framesPerSecond: 10,
  commandSchema,
  questionSchema: z.never(),

  lineup: lineupOf,
  hasEnd: () => true,
  isSealed,
  create: startTable,
  seats: ({ chairs }) => chairs.map(({ seat, team, strength }) => ({ seat, team, strength })),
  audience: (table, seat) => (seat === undefined ? "spectators" : `chair:${chairOf(table, seat)}`),
  isForHost: () => false,
  apply: (table, seat, command) => applyCommand(table, chairOf(table, seat), command),
  obey(table, ruling): Refusal | undefined {
    if (ruling.type === "addSeat") return refuse("no-room", "The players are fixed at the start.");
    // A contest is sealed from its start, so there is never anything left to conceal.
    if (ruling.type === "conceal") return undefined;
    const chair = table.chairs[chairOf(table, ruling.seat)];
    if (!ruling.covered) chair.sitter = "person";
    else if (chair.sitter === "person") chair.sitter = "absent";
    return undefined;
  },
  step: tick,
  outcome,
  result,

  view: (table, audience, layer) =>
    layer === "table" ? tableView(table, Number(audience.split(":")[1] ?? -1)) : undefined,
  isFogged: ({ map }) => isSealed(map),
  recordedLayers: () => [{ layer: "table", everyTicks: 2 }],
  inspect: () => null,
  summary: ({ map, players, boards }) => ({
    mode: map.mode,
    boards: boards.map(({ breaker, state, turns }) => ({
      breaker: players[breaker],
      state,
      guesses: turns.length,
    })),
  }),
  population: ({ players }) => players.length,
  check: brokenInvariant,
  portable: { pack, unpack },
  save: copyState,
  load: (snapshot) => copyState(snapshot as Table),
};
