import * as z from "zod";
import { speedSchema } from "./speed.ts";

export const seedSchema = z.int().min(0).max(0xffff_ffff);

/** The body of `POST /api/matches`. */
export const newMatchSchema = z.strictObject({
  /** Without it, the map's. With neither, the colony game. */
  game: z.string().max(100).optional(),
  /** A map's name, or the map itself. */
  map: z.union([z.string().max(200), z.record(z.string(), z.unknown())]).optional(),
  /** In place of `map`: a map file's text, so that problems can be given with their lines. */
  mapText: z.string().optional(),
  /** In place of `map`: the id of a match on this server, whose map is played again. */
  mapOfMatch: z.string().max(100).optional(),
  seed: seedSchema.optional(),
  speed: speedSchema.default(1),
  /** Wait for people to take seats and for the host to start. Otherwise autopilots play at once. */
  lobby: z.boolean().default(false),
  /** False: only its link leads to it. */
  listed: z.boolean().default(true),
  /** Let people without a seat watch even while people compete. */
  spectators: z.boolean().default(false),
  /** Go on with nobody at it. Otherwise it sleeps. */
  keepRunning: z.boolean().default(false),
  /** Play for a place on the scoreboard. Hidden things then stop following from the seed. */
  ranked: z.boolean().default(false),
});
export type NewMatch = z.input<typeof newMatchSchema>;

export interface CreatedMatch {
  id: string;
  url: string;
  hostToken: string;
}

export interface MatchListing {
  id: string;
  game: string;
  map: string;
  tick: number;
  ended: boolean;
  home: boolean;
  people: number;
  /** It has yet to start. */
  lobby: boolean;
  /** False: it is left out of `GET /api/matches`. */
  listed: boolean;
  seats: number;
  /** Seats that a visitor could take without asking. */
  freeSeats: number;
  /** Whether a visitor could watch. */
  watchable: boolean;
}

/** `GET /api/server`. */
export interface ServerFacts {
  /** What a link for friends starts with, where that is not the address that this was asked at. */
  inviteUrl?: string;
  /** By the name of each one's flag, such as `max-map-bytes`. */
  limits: Record<string, number>;
}

/** Something wrong or doubtful in a file. The message gives the cause and the fix. */
export interface Problem {
  path: string;
  line: number;
  message: string;
  /** Where it is: in the nest of the colony numbered `nest`, or without that on the surface. */
  cell?: { x: number; y: number; nest?: number };
}

export interface MapListing {
  /** What `POST /api/matches` and `--map` call it. */
  name: string;
  title: string;
  description: string;
  game: string;
  /** What it is played for, in a few words. */
  goal: string;
  players: number;
  /** It is shipped and has an end, so it has a scoreboard. */
  rankable: boolean;
  /** Somebody has kept it on the server. It is `own` if that was with the key that asked. */
  kept?: { own: boolean };
  /** A map with errors is listed, but cannot be played. */
  errors: Problem[];
}

export interface HttpError {
  error: { code: string; message: string; problems?: Problem[] };
}
