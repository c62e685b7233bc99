// Runs in the store's pool, under a time limit.

import { BadFile, readSave, resume, type Save } from "@formicary/archive";
import { hashOf, Match } from "@formicary/engine";
import { findGame } from "@formicary/games";
import { checkAnyMap } from "@formicary/mapkit";
import { refuse } from "@formicary/protocol";
import { type Limits, stated } from "../door/limits.ts";
import type { Rejection } from "../http/errors.ts";
import { unplayable } from "../maps/order.ts";
import { barToSizes, oversized } from "../maps/upload.ts";
import { type Filed, fileSave, nameIn } from "./filing.ts";

/** A save holds its map with the defaults filled in, which is longer than the map's file. */
const FILLED_IN = 4;
const UNPLAYABLE =
  "The file is damaged: its state is not one that the game could be in. Use another copy of it.";

/**
 * Holds a stranger's save to all that a stranger's map is held to. If its map's hash is among the `shelved`, anyone
 * could have played it here, so it need only fit the server. Throws a `BadFile`.
 */
export function vetSave(
  file: Uint8Array,
  fileName: string,
  limits: Limits,
  shelved: string[],
): Filed | Rejection {
  const read = readWithin(file, limits);
  const match = resume(read, findGame);
  const isShelved = shelved.includes(hashOf(read.setup.map));
  if (!isShelved && Buffer.byteLength(JSON.stringify(read.setup.map)) > FILLED_IN * limits.mapBytes) {
    return { status: 413, refusal: refuse("map-too-large", stated(limits, "mapBytes")) };
  }
  const { ok, map, errors } = checkAnyMap(read.setup.map, read.setup.map.name);
  if (!ok) return unplayable(errors);
  if (map.game !== read.game) throw new BadFile("damaged", UNPLAYABLE);

  const save = { ...read, name: nameIn(read.name) ?? fileName, setup: { ...read.setup, map } };
  try {
    const bar = isShelved
      ? barToState(match, save, limits, "allAnts")
      : (barToSizes(map, limits) ?? barToState(match, save, limits, "mapAnts"));
    return bar ?? fileSave(save);
  } catch {
    throw new BadFile("damaged", UNPLAYABLE);
  }
}

function readWithin(file: Uint8Array, limits: Limits): Save {
  try {
    return readSave(file, limits.unpackedBytes);
  } catch (error) {
    if (!(error instanceof BadFile) || !error.message.includes(` ${limits.unpackedBytes} `)) throw error;
    throw new BadFile(error.code, `The file unpacks to too much. ${stated(limits, "unpackedBytes")}`);
  }
}

/** Nothing ties a state to the map beside it, so it is measured too. It must also take a tick, or this throws. */
function barToState(
  match: Match,
  { setup }: Save,
  limits: Limits,
  mostAnts: "mapAnts" | "allAnts",
): Rejection | undefined {
  const { game } = match;
  const population = game.population(match.state);
  if (population > limits[mostAnts]) return oversized(limits, mostAnts, population);
  const side = longestSide(match);
  // The limit is on the surface, and a map that keeps to it may have other layers that do not.
  if (side > limits.mapSide && side > longestSide(Match.start(game, setup))) {
    return oversized(limits, "mapSide", side);
  }
  match.step();
  game.summary(match.state);
  return undefined;
}

function longestSide(match: Match): number {
  const audience = match.audience(undefined);
  const grids = match.game
    .recordedLayers(match.state, audience)
    .flatMap(({ layer }) => Object.values(match.view(audience, layer)?.grids ?? {}));
  return Math.max(0, ...grids.flatMap(({ width, height }) => [width, height]));
}
