import { type Answer, refuse } from "@formicary/protocol";
import {
  type Bot,
  type BotView,
  botViewOf,
  nestLayer,
  type Outcome,
  TICKS_PER_TURN,
  takeTurn,
} from "@formicary/protocol/colony";
import { type ConnectOptions, connect } from "./connect.ts";
import type { Connection } from "./connection.ts";
import { RefusedError } from "./refused-error.ts";

const LAYERS = ["overview", "surface", "scent"] as const;
const NO_FREE_SEAT = refuse("no-seat", "No seat is free. Name one, to ask the host for a share of it.");
const UNSEATED = refuse("no-seat", "The bot has lost its seat.");

export interface BotOptions extends ConnectOptions {
  /** Without it, the one that `token` returns to, or else the first that is free. */
  seat?: string;
  /** Called once it has its seat. */
  onSeated?(connection: Connection, seat: string): void;
}

/**
 * Plays a seat of a colony match until it ends, rejoining after any drop. In a lobby it is ready at once, and as the host
 * it starts. Rejects with a `RefusedError`, or with whatever the bot throws.
 */
export async function runBot<Memory extends object>(
  bot: Bot<Memory>,
  { seat: wanted, onSeated, ...options }: BotOptions,
): Promise<{ seat: string; outcome: Outcome }> {
  const match: Connection = await connect(options);
  try {
    const seat = await takeSeat(match, wanted);
    onSeated?.(match, seat);
    const { lobby, host } = match.roster;
    if (lobby)
      need(await (host === match.person ? match.ask("start", {}) : match.ask("ready", { ready: true })));
    return { seat, outcome: await play(bot as Bot, match, seat) };
  } finally {
    match.close();
  }
}

function seatOf({ roster, person }: Connection): string | undefined {
  return roster.people.find(({ id }) => id === person)?.seat;
}

async function takeSeat(match: Connection, wanted: string | undefined): Promise<string> {
  const { game, lineup, people } = match.roster;
  if (game !== "colony")
    throw new RefusedError(refuse("other-game", `A bot plays the colony game, not "${game}".`));
  const free = lineup.find(
    ({ seat, closed, out }) => !closed && !out && !people.some((each) => each.seat === seat),
  );
  const seat = wanted ?? seatOf(match) ?? free?.seat;
  if (seat === undefined) throw new RefusedError(NO_FREE_SEAT);
  need(await match.sit(seat));
  return until(match, () => (seatOf(match) === seat ? seat : undefined));
}

/** A turn comes a game second after the last, or once that one's commands are answered if that is later. */
async function play(bot: Bot, match: Connection, seat: string): Promise<Outcome> {
  const memory = {};
  let [refused, nextTurn, watched]: [BotView["refused"], number, string] = [[], 0, ""];
  for (;;) {
    const known = Object.values(match.view("overview")?.facts.colonies ?? {}).map(({ id }) => nestLayer(id));
    if (known.join() !== watched || nextTurn === 0) await match.watch([...LAYERS, ...known]);
    watched = known.join();

    const { outcome } = await until(match, () => {
      const facts = match.view("overview")?.facts;
      const { lobby, ended, people } = match.roster;
      if (!ended && seatOf(match) !== seat) throw new RefusedError(UNSEATED);
      // Any change to a lobby takes everyone's readiness back.
      if (lobby && !people.some(({ id, ready }) => id === match.person && ready))
        match.ask("ready", { ready: true });
      const isDue = !ended && match.tick >= nextTurn && LAYERS.every((layer) => match.view(layer));
      return facts?.outcome || isDue ? facts : undefined;
    });
    if (outcome) return outcome;

    const { tick } = match;
    const commands = takeTurn(
      bot,
      botViewOf({ tick, seat, refused }, (layer) => match.view(layer)),
      memory,
    );
    const answers = await Promise.all(commands.map((command) => match.command(command)));
    refused = answers.flatMap((answer, place) =>
      answer.ok ? [] : { command: commands[place], refusal: answer.refusal },
    );
    nextTurn = tick + TICKS_PER_TURN;
  }
}

/** Reads now, and again on each frame and roster, until there is a value. */
async function until<Value>(match: Connection, read: () => Value | undefined): Promise<Value> {
  for (;;) {
    const value = read();
    if (value !== undefined) return value;
    const stops: (() => void)[] = [];
    await new Promise((resolve, reject) => {
      if (match.status === "closed") reject(new RefusedError(refuse("closed", "The match has been closed.")));
      for (const name of ["frame", "roster"] as const) stops.push(match.on(name, resolve));
      for (const name of ["closed", "declined"] as const)
        stops.push(match.on(name, (why) => reject(new RefusedError(why))));
    }).finally(() => stops.map((stop) => stop()));
  }
}

function need(answer: Answer): void {
  if (!answer.ok) throw new RefusedError(answer.refusal);
}
