import type { Problem } from "@formicary/protocol";
import { containerOf } from "./text/container.ts";

/** The keys and list places that lead to a value in a file. */
export type Path = readonly (string | number)[];

/** A cell of the surface, or of a nest. */
export type Spot = NonNullable<Problem["cell"]>;

export interface Finding {
  path: Path;
  message: string;
  /** Without it, the line is looked up from the offset in the text, or else from the path. */
  line?: number;
  offset?: number;
  cell?: Spot;
}

/** Nobody reads further than this, and stopping keeps a huge bad file cheap. */
export const MOST_PROBLEMS = 100;
const LONGEST_QUOTE = 60;

/** Collects what is wrong with a file, so that everything can be told at once. */
export class Report {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];
  /** One of the errors is that something is past a limit. */
  hasExcess = false;
  private readonly doubted: Path[] = [];

  get isFull(): boolean {
    return this.errors.length >= MOST_PROBLEMS;
  }

  error(path: Path, message: string, line?: number): void {
    if (!this.isFull) this.errors.push({ path, message, line });
  }

  warn(path: Path, message: string, line?: number): void {
    if (this.warnings.length < MOST_PROBLEMS) this.warnings.push({ path, message, line });
  }

  errorFrom(offset: number | undefined, path: Path, message: string): void {
    if (!this.isFull) this.errors.push({ path, message, offset });
  }

  /** An error that names a limit. */
  excess(path: Path, message: string): void {
    this.hasExcess = true;
    this.error(path, message);
  }

  errorAt(cell: Spot, path: Path, message: string): void {
    if (!this.isFull) this.errors.push({ path, message, cell });
  }

  warnAt(cell: Spot, path: Path, message: string): void {
    if (this.warnings.length < MOST_PROBLEMS) this.warnings.push({ path, message, cell });
  }

  /** Notes that the value here is a stand-in for one that could not be read. */
  doubt(path: Path): void {
    if (!this.isFull) this.doubted.push(path);
  }

  /** Whether these keys hold what the author wrote. A check that rests on a stand-in would mislead. */
  trusts(owner: Path, ...keys: Path): boolean {
    if (this.isFull) return false;
    return this.doubted.every((doubted) => keys.every((key) => !overlap(doubted, [...owner, key])));
  }
}

function overlap(first: Path, second: Path): boolean {
  return first.every((step, depth) => depth >= second.length || step === second[depth]);
}

export function problemOf({ path, message, line = 0, cell }: Finding): Problem {
  return { path: pathText(path), line, message, ...(cell && { cell }) };
}

/** As in `colonies[0].nest.rows[2]`. */
export function pathText(path: Path): string {
  return path
    .map((step, depth) => {
      if (typeof step === "number") return `[${step}]`;
      if (!/^[\w$]{1,60}$/.test(step)) return `[${quote(step)}]`;
      return depth === 0 ? step : `.${step}`;
    })
    .join("");
}

/** A user's value, short enough for a message. */
export function quote(value: unknown): string {
  const container = containerOf(value);
  if (container) return container.isList ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** One character, by its number too if it may be invisible or look like another. */
export function quoteCharacter(character: string): string {
  if (/^[ -~]$/.test(character)) return quote(character);
  const number = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `${quote(character)} (U+${number})`;
}
