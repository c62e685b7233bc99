// Schemas and not only types, because a replay may be a stranger's and is checked before it is drawn.
import * as z from "zod";
import type { View } from "../frames/view.ts";
import { LIMITS } from "../limits.ts";
import { codeSchema } from "./commands.ts";
import { scentbreakerMapSchema } from "./map.ts";
import { SETTINGS } from "./words.ts";

const count = z.int().min(0);
/** By their place in `players`. */
const player = count.max(LIMITS.players - 1);
const pegs = count.max(SETTINGS.length.most);

const turnSchema = z.object({
  /** Left out for those who may not see it. */
  guess: codeSchema.optional(),
  /** Right in place, and right but misplaced. */
  exact: pegs,
  misplaced: pegs,
});

/** One breaker's attack on one code. */
const boardSchema = z.object({
  breaker: player,
  /** In a duel. */
  maker: player.optional(),
  state: z.enum(["making", "breaking", "cracked", "failed"]),
  /** Left out for those who may not see it. */
  code: codeSchema.optional(),
  turns: z.array(turnSchema).max(SETTINGS.attempts.most),
});

const duelSchema = z.object({
  /** From 0. */
  stage: count.max(4),
  /** The first makes the first code. */
  players: z.tuple([player, player]),
  /** By their places in `boards`. */
  boards: z.array(count).max(2),
  winner: player.optional(),
});

export const factsSchema = scentbreakerMapSchema
  .pick({ mode: true, length: true, scents: true, attempts: true, oneDevice: true })
  .extend({
    players: z.array(z.string()).min(1).max(LIMITS.players),
    boards: z
      .array(boardSchema)
      .min(1)
      .max(2 * LIMITS.players),
    duels: z.array(duelSchema).max(LIMITS.players),
    /** The board at which it is this audience's move. */
    yours: count.optional(),
    seconds: count,
    /** Once it is over. */
    ending: z.object({ winner: player.optional(), reason: z.string() }).optional(),
  });

export type TurnView = z.infer<typeof turnSchema>;
export type BoardView = z.infer<typeof boardSchema>;
export type Duel = z.infer<typeof duelSchema>;
export type TableFacts = z.infer<typeof factsSchema>;
export type TableView = View<TableFacts, never, never, never>;

export interface Layers {
  table: TableView;
}

/** What the guard has to say, on a page or in a terminal. */
export function remarkOn({ state, turns }: BoardView, { length, attempts }: TableFacts): string {
  const last = turns.at(-1);
  const spelt = turns.slice(-3).map(({ guess }) => guess?.join());
  if (state === "making") return "No peeking while the scent is mixed.";
  if (state === "cracked") return turns.length === 1 ? "Mother? Is that you?" : "Pass, sister.";
  if (state === "failed") return "Intruder!";
  if (!last) return "Halt. What do you smell of?";
  if (spelt.length === 3 && spelt[0] && new Set(spelt).size === 1)
    return "Ants that go in circles get nowhere.";
  if (turns.length === attempts - 1) return "One more try, stranger.";
  if (last.exact + last.misplaced === 0) return "You smell of nothing that I know.";
  return last.exact + last.misplaced === length ? "All familiar, but not like that." : "Hmm. Again.";
}
