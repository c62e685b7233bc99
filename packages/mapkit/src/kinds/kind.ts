import { type GameMap, LIMITS } from "@formicary/protocol";
import type { ZodType } from "zod";
import type { Picture } from "../picture/picture.ts";
import type { Report } from "../report.ts";
import { composed } from "../shape/spelling.ts";

/** How much a map asks of whatever runs it. */
export interface Measures {
  players: number;
  /** The longer side of the ground that it is played on. */
  side: number;
  cells: number;
  /** Whatever moves, at the start. */
  ants: number;
  colonies: number;
  /** Whatever is placed one by one. */
  items: number;
}

export const NOTHING: Measures = { players: 0, side: 0, cells: 0, ants: 0, colonies: 0, items: 0 };

/** What mapkit knows of one game's maps. */
export interface MapKind<File = unknown, Map extends GameMap = GameMap> {
  readonly schema: ZodType<File>;
  /** Makes the checks that a schema cannot, and fills in the defaults that depend on other fields. */
  fill(file: File, defaultName: string, report: Report): Map | undefined;
  /** What it is played for, in a few words. */
  goal(map: Map): string;
  /** What it holds, in a few words. */
  contents(map: Map): string[];
  measure(map: Map): Measures;
  /** `side` pixels along its longer side. */
  draw(map: Map, side: number): Picture;
}

export function nameOf({ name }: { name?: string }, defaultName: string): string {
  return name ?? ([...composed(defaultName.trim())].slice(0, LIMITS.nameLength).join("") || "Untitled");
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
