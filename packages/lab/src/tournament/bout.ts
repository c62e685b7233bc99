// One game of a tournament, as its own thread plays it.
import { below, seededRandom } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { type Bot, type ColonyMap, type Command, takeTurn } from "@formicary/protocol/colony";
import { loadBot, warningOfSlips, wordsFor } from "../bot-file.ts";
import { Simulation } from "../simulation.ts";
import { BUILT_IN, type Entrant } from "./entrants.ts";

/** Of the two, in the map's order. */
export type Side = 0 | 1;

export interface Forfeit {
  side: Side;
  /** -1 if its file would not load. */
  tick: number;
  reason: string;
}

export interface Bout {
  map: ColonyMap;
  seed: number;
  entrants: [Entrant, Entrant];
  /** After this many ticks it is a draw. */
  ticks: number;
  record: boolean;
  /** Known from a try in which the bot hung or ended its thread. This time it is not called at that tick. */
  forfeits: Forfeit[];
}

export interface BoutResult {
  /** None for a draw. */
  winner?: Side;
  reason: string;
  ticks: number;
  hash: string;
  forfeits: Forfeit[];
  warnings: string[];
  replay?: Uint8Array;
}

/** Places in the memory that a bout shares with the thread that watches it. `SIDE` is -1 while no bot is running. */
export const [SIDE, TICK, CALLS] = [0, 1, 2];

/** The seats of each team. */
export function sidesOf(map: ColonyMap): string[][] {
  const lineup = colonyGame.lineup(map);
  const teams = [...new Set(lineup.map(({ team }) => team))];
  return teams.map((side) => lineup.filter(({ team }) => team === side).map(({ seat }) => seat));
}

export async function playBout(bout: Bout, doing: Int32Array): Promise<BoutResult> {
  const { map, seed, entrants, ticks, record } = bout;
  const game = Simulation.start(map, { seed, record });
  const sides = sidesOf(map);
  const forfeits: Forfeit[] = [];
  const warnings: string[] = [];
  const warn = (line: string): void => void warnings.push(line);
  // The thread is this bout's alone, so a bot's chance can follow from the seed too.
  const random = seededRandom(seed, 999);
  Math.random = (): number => below(random, 2 ** 30) / 2 ** 30;

  const markAs = (side: Side | -1, tick = 0): void => doing.set([side, tick, doing[CALLS] + 1]);
  function isOut(side: Side, tick: number): boolean {
    const known = bout.forfeits.find((each) => each.side === side && each.tick === tick);
    if (known && !forfeits.includes(known)) forfeits.push(known);
    return forfeits.some((each) => each.side === side);
  }

  async function load(side: Side, file: string, seat: string): Promise<Bot> {
    let bot: Bot = () => [];
    markAs(side, -1);
    try {
      if (!isOut(side, -1)) bot = warningOfSlips(entrants[side].name, await loadBot(file, seat), warn);
    } catch (error) {
      forfeits.push({ side, tick: -1, reason: `It would not load. ${wordsFor(error, file)}` });
    }
    markAs(-1);
    return (view, memory): readonly Command[] => {
      markAs(side, view.tick);
      try {
        if (!isOut(side, view.tick)) return takeTurn(bot, view, memory);
      } catch (error) {
        forfeits.push({ side, tick: view.tick, reason: `It threw. ${wordsFor(error, file)}` });
      } finally {
        markAs(-1);
      }
      return [{ type: "surrender" }];
    };
  }

  for (const side of [0, 1] as const) {
    const { name, file } = entrants[side];
    for (const seat of sides[side]) {
      if (file !== undefined) game.seat(seat, await load(side, file, seat));
      else game.command(seat, BUILT_IN.get(name) as Command);
    }
  }
  game.step(ticks);

  const { winners = [], reason = "Neither had won when the time was up." } = game.outcome ?? {};
  const standing = ([0, 1] as const).filter((side) =>
    forfeits.length > 0 ? !forfeits.some((each) => each.side === side) : winners.includes(sides[side][0]),
  );
  return {
    winner: standing.length === 1 ? standing[0] : undefined,
    reason,
    ticks: game.tick,
    hash: game.hash(),
    forfeits,
    warnings,
    replay: record ? game.replay() : undefined,
  };
}
