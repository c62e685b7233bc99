import { SPREADS, type StructureKind } from "./words.ts";

export interface Place {
  x: number;
  y: number;
}

/** A square of cells. */
export interface Area extends Place {
  spread: number;
}

export function areaOf({ kind, x, y }: Place & { kind: StructureKind }): Area {
  return { x, y, spread: SPREADS[kind] };
}

/** `direction` is a cardinal one: 0 is east, and 2 south. */
export function areaAhead({ x, y }: Place, direction: number, { ahead, spread }: Throw): Area {
  const along = direction < 4 ? ahead : -ahead;
  return direction % 4 === 0 ? { x: x + along, y, spread } : { x, y: y + along, spread };
}

interface Throw {
  ahead: number;
  spread: number;
}

export function covers({ x, y, spread }: Area, place: Place): boolean {
  return Math.abs(place.x - x) <= spread && Math.abs(place.y - y) <= spread;
}

export function overlap(one: Area, other: Area): boolean {
  return covers({ ...one, spread: one.spread + other.spread }, other);
}

export function nearestCell({ x, y, spread }: Area, from: Place): Place {
  return {
    x: Math.max(x - spread, Math.min(x + spread, from.x)),
    y: Math.max(y - spread, Math.min(y + spread, from.y)),
  };
}

export function isInRange(from: Place, to: Place, range: number): boolean {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y) <= range * range;
}
