import { measureMap, readAnyMap, readMapUnder } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { refuse } from "@formicary/protocol";
import { type LimitName, type Limits, stated } from "../door/limits.ts";
import type { Rejection } from "../http/errors.ts";
import { bringsMap, type MatchOrder, readOrder, unplayable } from "./order.ts";

const UNNAMED_MAP = "Untitled";

export interface Upload {
  /** Without the map that it brought. */
  order: MatchOrder;
  map?: GameMap;
  /** The file, if it came as one. */
  mapText?: string;
}

/** Reads a stranger's request for a match, and checks any map in it. That can take long: see `MapChecker`. */
export function readUpload(body: Uint8Array, limits: Limits): Upload | Rejection {
  const order = readOrder(body);
  if ("refusal" in order) return order;
  if (!bringsMap(order)) return { order };

  const { map: _sent, mapText, ...rest } = order;
  // A map sent as a value is all but the whole body.
  const bytes = mapText === undefined ? body.length : Buffer.byteLength(mapText);
  if (bytes > limits.mapBytes) return tooLarge(limits);
  const { ok, map, errors } =
    mapText === undefined ? readMapUnder("map", body, UNNAMED_MAP) : readAnyMap(mapText, UNNAMED_MAP);
  if (!ok) return unplayable(errors);
  return barToSizes(map, limits) ?? { order: rest, map, mapText };
}

export function barToSizes(map: GameMap, limits: Limits): Rejection | undefined {
  const excess = sizesOf(map).find(([name, size]) => size > limits[name]);
  return excess && oversized(limits, ...excess);
}

export function oversized(limits: Limits, name: LimitName, size: number): Rejection {
  return { status: 413, refusal: refuse("map-too-large", `${stated(limits, name)} This one has ${size}.`) };
}

export function tooLarge(limits: Limits): Rejection {
  return {
    status: 413,
    refusal: refuse("too-large", `The request is too large. ${stated(limits, "mapBytes")}`),
  };
}

function sizesOf(map: GameMap): [LimitName, number][] {
  const { side, colonies, ants, items } = measureMap(map);
  return [
    ["mapSide", side],
    ["mapColonies", colonies],
    ["mapAnts", ants],
    ["mapItems", items],
  ];
}
