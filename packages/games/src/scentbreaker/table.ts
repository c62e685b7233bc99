import { below, type Random, type Setup, secretRandom, seededRandom } from "@formicary/engine";
import type { Starter } from "@formicary/protocol";
import type { BoardView, Code, Duel, ScentbreakerMap, TableFacts } from "@formicary/protocol/scentbreaker";
import type { Turn } from "./scoring.ts";

export interface Board extends Pick<BoardView, "breaker" | "maker" | "state"> {
  /** None while it is being made. */
  code?: Code;
  readonly turns: Turn[];
  /** Spent breaking. */
  ticks: number;
  /** Since the last move at it. */
  lull: number;
}

export interface Chair extends Starter {
  /** The computer plays a seat only until a person first sits in it, or leaving would be a way to get its help. */
  sitter: "computer" | "person" | "absent";
  absentTicks: number;
}

/** A game of any mode. */
export interface Table {
  readonly map: ScentbreakerMap;
  readonly random: Random;
  readonly chairs: Chair[];
  /** The seats' own names, unless several players share one device. */
  readonly players: string[];
  readonly boards: Board[];
  readonly duels: Duel[];
  /** Who is left in a knockout, in the order that they are paired. */
  field: number[];
  ticks: number;
  peeked: boolean;
  computerGuessed: boolean;
  ending?: TableFacts["ending"];
}

export function isContest({ mode }: ScentbreakerMap): boolean {
  return mode === "race" || mode === "knockout";
}

export function lineupOf(map: ScentbreakerMap): Starter[] {
  const alone = map.mode === "computer" ? "watcher" : map.oneDevice ? "table" : "breaker";
  const seats = isContest(map) && !map.oneDevice ? map.players : [alone];
  return seats.map((seat, team) => ({ seat, team, strength: "normal" }));
}

export function drawCode({ map, random }: Table): Code {
  return Array.from({ length: map.length }, () => below(random, map.scents));
}

export function addBoard(table: Table, breaker: number, source: { code: Code } | { maker: number }): number {
  const state = "code" in source ? "breaking" : "making";
  return table.boards.push({ breaker, ...source, state, turns: [], ticks: 0, lull: 0 }) - 1;
}

/** With no boards yet. Everyone plays for themselves, whatever teams the lobby had. */
export function emptyTable({ map, seed, secret, lineup = lineupOf(map) }: Setup<ScentbreakerMap>): Table {
  const seats = lineup.map(({ seat }) => seat);
  const players = map.oneDevice ? map.players : map.mode === "computer" ? ["The computer"] : seats;
  return {
    map,
    random: secret === undefined ? seededRandom(seed) : secretRandom(secret),
    chairs: lineup.map(({ seat, strength }, team) => ({
      seat,
      team,
      strength,
      sitter: "computer",
      absentTicks: 0,
    })),
    players,
    boards: [],
    duels: [],
    field: [...players.keys()],
    ticks: 0,
    peeked: false,
    computerGuessed: false,
  };
}

export function isOpen({ state }: Board): boolean {
  return state === "making" || state === "breaking";
}

export function moverAt({ state, maker, breaker }: Board): number {
  return state === "making" ? (maker ?? breaker) : breaker;
}

/** On one device, one board is played at a time. */
export function boardsInPlay({ map, boards, duels, ending }: Table): Board[] {
  if (ending) return [];
  if (!map.oneDevice) return boards.filter(isOpen);
  const duel = duels.find(({ winner }) => winner === undefined);
  return (duel?.boards ?? []).map((place) => boards[place]).filter(isOpen);
}

/** Where it is the move of whoever sits in this chair. */
export function boardFor(table: Table, chair: number): Board | undefined {
  const { mode, oneDevice } = table.map;
  if (mode === "computer" || chair < 0) return undefined;
  return boardsInPlay(table).find((board) => oneDevice || moverAt(board) === chair);
}
