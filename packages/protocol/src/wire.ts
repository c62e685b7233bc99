import * as z from "zod";
import type { Frame } from "./frames/frame.ts";
import { LIMITS } from "./limits.ts";
import type { Refusal } from "./refusal.ts";

/** Rises only when a client written for the last one would misread a message. */
export const WIRE_VERSION = 1;

/** A watcher acknowledges at least once in this many frames of a layer. */
export const FRAMES_PER_ACK = 5;
/** A watcher with this many frames of a layer unacknowledged is sent no more of it until they catch up. */
export const FRAME_WINDOW = 20;

const MOST_LAYERS = LIMITS.colonies + 8;
const label = z.string().min(1).max(100);

export const speedSchema = z.union([
  z.number().min(LIMITS.slowestSpeed).max(LIMITS.fastestSpeed),
  z.literal("max"),
]);
export type Speed = z.infer<typeof speedSchema>;

/** What a client may send, by event name. Each is answered with an `Answer`. */
export const requestSchemas = {
  /** Without `match`, the home match. A `token` from an earlier welcome returns to that place. */
  join: z.strictObject({
    match: label.optional(),
    token: label.optional(),
    hostToken: label.optional(),
    name: z.string().min(1).max(LIMITS.nameLength).optional(),
    /** Names a run of command numbers, so that two tabs with one token can each count from 1. */
    series: label.optional(),
  }),
  /** Takes a free seat, or asks the host to share a taken one. */
  sit: z.strictObject({ seat: label }),
  stand: z.strictObject({}),
  /** The host's answer to someone who asked to share. */
  admit: z.strictObject({ person: label, allow: z.boolean() }),
  /** Replaces the layers that this client is sent. */
  watch: z.strictObject({ layers: z.array(label).max(MOST_LAYERS) }),
  /** The last frame that has arrived, for each layer. It stands for all before it. */
  ack: z.strictObject({
    frames: z.array(z.strictObject({ layer: label, epoch: z.int(), number: z.int() })).max(MOST_LAYERS),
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
};
export type RequestName = keyof typeof requestSchemas;
export type Request<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

export type Answer<Result = object> = ({ ok: true } & Result) | { ok: false; refusal: Refusal };

/** What comes back with `ok`, by event name. */
export interface Results extends Record<RequestName, object> {
  join: Welcome;
  /** False while the host has yet to answer. */
  sit: { seated: boolean };
  command: { tick: number };
  inspect: { answer: unknown };
  step: { tick: number };
}

export interface Welcome {
  wire: number;
  /** This person's public id, as in `Roster.people`. */
  person: string;
  /** Secret. Joining with it again returns to the same seat. */
  token: string;
  /** The highest number used so far in this series. */
  lastCommand: number;
  tick: number;
  roster: Roster;
}

export interface Person {
  id: string;
  name: string;
  connected: boolean;
  seat?: string;
  /** The seat that they have asked to share. */
  asking?: string;
}

export interface Pace {
  speed: Speed;
  paused: boolean;
  /** The server cannot keep up, so the match runs slower than `speed`. */
  slowed: boolean;
}

/** Who is at a match, and how it runs. */
export interface Roster {
  match: string;
  game: string;
  map: string;
  seed: number;
  home: boolean;
  seats: string[];
  people: Person[];
  host?: string;
  pace: Pace;
  ended: boolean;
}

/** What the server sends unasked. */
export interface ServerEvents {
  frame(frame: Frame): void;
  roster(roster: Roster): void;
  /** The match is gone. If it was the home match, joining again finds the next one. */
  closed(reason: Refusal): void;
}
