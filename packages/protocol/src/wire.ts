import * as z from "zod";
import type { Frame } from "./frames/frame.ts";
import { LIMITS } from "./limits.ts";
import { ALLEGIANCES, STRENGTHS } from "./lineup.ts";
import type { Refusal } from "./refusal.ts";
import type { ChatLine, Ping, Roster } from "./roster.ts";
import { speedSchema } from "./speed.ts";

/** Rises only when a client written for the last one would misread a message. */
export const WIRE_VERSION = 1;

/** A watcher acknowledges at least once in this many frames of a layer. */
export const FRAMES_PER_ACK = 5;
/** A watcher with this many frames of a layer unacknowledged is sent no more of it until they catch up. */
export const FRAME_WINDOW = 20;

const MOST_LAYERS = LIMITS.colonies + 8;
const label = z.string().min(1).max(100);
const personName = z.string().min(1).max(LIMITS.nameLength);
const coordinate = z.int().min(0).max(LIMITS.surfaceSide);

/** What a client may send, by event name. Each is answered with an `Answer`. */
export const requestSchemas = {
  /** Without `match`, the home match. A `token` from an earlier welcome returns to that place. */
  join: z.strictObject({
    match: label.optional(),
    token: label.optional(),
    hostToken: label.optional(),
    name: personName.optional(),
    /** Names a run of command numbers, so that two tabs with one token can each count from 1. */
    series: label.optional(),
    /** As in `presence`, so that a hidden page which rejoins is not taken to have come back. */
    away: z.boolean().optional(),
  }),
  /** Takes a free seat, or asks the host to share a taken one. */
  sit: z.strictObject({ seat: label }),
  stand: z.strictObject({}),
  /** Asks the host for a new seat in a running match. */
  addSeat: z.strictObject({ as: z.enum(ALLEGIANCES) }),
  /** The host's answer to someone who asked for a seat. */
  admit: z.strictObject({ person: label, allow: z.boolean() }),
  /** The host takes someone out of their seat. */
  unseat: z.strictObject({ person: label }),
  rename: z.strictObject({ name: personName }),
  /** Says whether this page is hidden. The computer covers a seat while all who hold it are away. */
  presence: z.strictObject({ away: z.boolean() }),
  /** The host changes a seat, in the lobby. */
  arrange: z.strictObject({
    seat: label,
    team: z
      .int()
      .min(0)
      .max(LIMITS.players - 1)
      .optional(),
    strength: z.enum(STRENGTHS).optional(),
    closed: z.boolean().optional(),
  }),
  /** The host says who may find the match, and (until it is competitive) who may watch it. */
  open: z.strictObject({
    listed: z.boolean().optional(),
    spectators: z.boolean().optional(),
    keepRunning: z.boolean().optional(),
  }),
  ready: z.strictObject({ ready: z.boolean() }),
  /** The host ends the lobby, once everyone else who is seated is ready. */
  start: z.strictObject({}),
  /** After the end: a new lobby with the same map and seats, where this token finds its seat again. */
  rematch: z.strictObject({}),
  chat: z.strictObject({
    text: z.string().min(1).max(LIMITS.chatLength),
    side: z.boolean().optional(),
    /** From the same run as command numbers, so that a resent line is said once. */
    number: z.int().min(1).optional(),
  }),
  ping: z.strictObject({ layer: label, x: coordinate, y: coordinate }),
  /** Replaces the layers that this client is sent. */
  watch: z.strictObject({
    layers: z.array(label).max(MOST_LAYERS),
    /** Never refused: a layer that cannot be seen now is tried again whenever the audience changes. */
    standing: z.boolean().optional(),
  }),
  /** The last frame that has arrived, for each layer. It stands for all before it. */
  ack: z.strictObject({
    frames: z.array(z.strictObject({ layer: label, epoch: z.int(), number: z.int() })).max(MOST_LAYERS),
    /** The number of a `probe` that has arrived. */
    probe: z.int().optional(),
  }),
  /** Asks for a watched layer's keyframe again. */
  refresh: z.strictObject({ layer: label }),
  /** `number` counts up from 1 in each series, so that a resent command is applied once. */
  command: z.strictObject({ number: z.int().min(1), command: z.unknown() }),
  /** Only a person's latest is applied, at the next tick, and nobody is told what came of it. */
  steer: z.strictObject({ command: z.unknown() }),
  inspect: z.strictObject({ question: z.unknown() }),
  pace: z.strictObject({ speed: speedSchema.optional(), paused: z.boolean().optional() }),
  /** Pauses, and takes one tick. */
  step: z.strictObject({}),
  /** The host starts recording a match that has no end, or with `on: false` stops. */
  record: z.strictObject({ on: z.boolean().optional() }),
};
export type RequestName = keyof typeof requestSchemas;
export type Request<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

export type Answer<Result = object> = ({ ok: true } & Result) | { ok: false; refusal: Refusal };

/** What comes back with `ok`, by event name. */
export interface Results extends Record<RequestName, object> {
  join: Welcome;
  /** False while the host has yet to answer. */
  sit: { seated: boolean };
  addSeat: { seated: boolean };
  presence: Return;
  rematch: { match: string };
  command: { tick: number };
  inspect: { answer: unknown };
  step: { tick: number };
}

export interface Return {
  /** The tick at which this person left, if they have just come back. */
  awaySince?: number;
}

export interface Welcome extends Return {
  wire: number;
  /** This person's public id, as in `Roster.people`. */
  person: string;
  /** Secret. Joining with it again returns to the same seat. */
  token: string;
  /** The highest number used so far in this series. */
  lastCommand: number;
  tick: number;
  roster: Roster;
  /** The latest lines that this person may read. */
  chat: ChatLine[];
}

/** What the server sends unasked. */
export interface ServerEvents {
  frame(frame: Frame): void;
  roster(roster: Roster): void;
  chat(line: ChatLine): void;
  ping(ping: Ping): void;
  /** The seat that this person was waiting for will not be theirs. */
  declined(reason: Refusal): void;
  /** This socket answers again, after a silence long enough to have missed something. */
  returned(back: Return): void;
  /** The audience has changed, so every view is void. Keyframes follow for what may still be seen. */
  blank(nothing: object): void;
  /** Asks for an `ack` with this number, to learn that all before it has been read. */
  probe(probe: { number: number }): void;
  /** The match is gone. If it was the home match, joining again finds the next one. */
  closed(reason: Refusal): void;
}
