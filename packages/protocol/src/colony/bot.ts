import type { Refusal } from "../refusal.ts";
import type { Command } from "./commands.ts";
import type { Figures } from "./figures.ts";
import type { ColonyFacts, OverviewFacts } from "./overview.ts";
import type { Layers, NestView, Overview, ScentView, SurfaceView } from "./views.ts";

/** A bot has a turn once a game second. */
export const TICKS_PER_TURN = 10;

export type OwnColony = ColonyFacts & { figures: Figures };

/** All that a player in the bot's seat can see. Its arrays are used again, so copy what you keep, and change nothing. */
export interface BotView {
  readonly tick: number;
  /** Its `number` among the overview's players. */
  readonly player: number;
  /** Its own, while their queens live. */
  readonly colonies: readonly OwnColony[];
  readonly overview: Overview;
  readonly surface: SurfaceView;
  readonly scent: ScentView;
  /** Undefined for a colony that its side does not know of, and over a network for a turn after it first does. */
  nest(colony: number): NestView | undefined;
  /** Those of its last turn's commands that were not taken. */
  readonly refused: readonly { command: Command; refusal: Refusal }[];
}

/** `memory` starts empty, and is the same object on every turn of a game. */
export type Bot<Memory extends object = Record<string, unknown>> = (
  view: BotView,
  memory: Partial<Memory>,
) => readonly Command[];

/** Beyond this a server would refuse them for their rate. */
const MOST_COMMANDS_A_TURN = 50;

/** A player's, while their queens live. */
export function ownColonies({ colonies }: OverviewFacts, player: number): OwnColony[] {
  return Object.values(colonies).filter(
    (colony): colony is OwnColony => colony.player === player && colony.queenAlive && !!colony.figures,
  );
}

/** A layer is asked for only when the bot reads it. */
export function botViewOf(
  moment: Pick<BotView, "tick" | "refused"> & { seat: string },
  layerOf: <Layer extends keyof Layers & string>(layer: Layer) => Layers[Layer] | undefined,
): BotView {
  const read = new Map<string, unknown>();
  const layer = <Layer extends keyof Layers & string>(name: Layer): Layers[Layer] => {
    if (!read.has(name)) read.set(name, layerOf(name));
    return read.get(name) as Layers[Layer];
  };
  const overview = layer("overview");
  const player = overview.facts.players.findIndex(({ name }) => name === moment.seat);
  return {
    tick: moment.tick,
    refused: moment.refused,
    player,
    overview,
    colonies: ownColonies(overview.facts, player),
    get surface(): SurfaceView {
      return layer("surface");
    },
    get scent(): ScentView {
      return layer("scent");
    },
    nest: (colony) => layer(`nest:${colony}`),
  };
}

/** Calls a bot, which may not have been type-checked, and throws if it breaks the contract. */
export function takeTurn(bot: Bot, view: BotView, memory: Record<string, unknown>): readonly Command[] {
  const commands: unknown = bot(view, memory);
  if (commands instanceof Promise) commands.catch(() => undefined);
  if (!Array.isArray(commands))
    throw new TypeError("A bot must return a list of commands, which may be empty, and cannot be async.");
  if (commands.length > MOST_COMMANDS_A_TURN)
    throw new RangeError(
      `A bot may give ${MOST_COMMANDS_A_TURN} commands a turn, and gave ${commands.length}.`,
    );
  // As a network would carry them.
  return JSON.parse(JSON.stringify(commands));
}
