import { LIMITS } from "@formicary/protocol";
import type { Path, Report } from "../report.ts";
import { Container, type Visit } from "./container.ts";
import { Cursor, Fault } from "./cursor.ts";
import { Mark } from "./marks.ts";
import { syntaxAdvice } from "./syntax-advice.ts";

/** A container this long, and no deeper than a map's own go, is remembered: stepping over it again is free. */
const LONG = 512;
const SHALLOW = 6;
/** One with this many characters to an entry keeps its entries, so that a huge gap or text is read once. */
const ROOMY = 1024;

/**
 * JSON that may have comments and trailing commas, read in place. A parser that builds the whole value
 * needs hundreds of megabytes for a file of tiny lists, before any limit can be checked.
 */
export class JsonText {
  private readonly cursor: Cursor;
  private readonly long = new Map<number, Written>();
  /** For each open container: where its current key starts, or for a list the place negated, less one. */
  private readonly steps: (number | undefined)[] = [];
  private depth = 0;
  private commasMissing = false;

  constructor(
    readonly text: string,
    private readonly report: Report,
  ) {
    this.cursor = new Cursor(text);
  }

  /**
   * Checks the syntax of the first value, and gives it with the place after it. Undefined, with an error, if
   * it is not well formed: what follows a fault is guesswork, so only missing commas are read past.
   */
  first({ alone }: { alone: boolean }): { value: unknown; start: number; end: number } | undefined {
    const { cursor } = this;
    try {
      if (cursor.peek() === Mark.End) {
        this.report.error([], "The file is empty. It should hold a JSON object.", 1);
        return undefined;
      }
      const start = cursor.at;
      const value = this.read();
      const end = cursor.at;
      if (alone && cursor.peek() !== Mark.End) throw new Fault("leftover", cursor.at);
      return this.commasMissing ? undefined : { value, start, end };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.tell(error);
      return undefined;
    }
  }

  /** Visits the entries of the container at `start`, whose syntax is known to be sound. */
  visit({ start, size, isList }: Written, visit: Visit): void {
    const { cursor } = this;
    let next = start + 1;
    for (let place = 0; place < size; place++) {
      cursor.at = next;
      if (cursor.takes(Mark.Comma)) cursor.peek();
      const offset = cursor.at;
      const step = isList ? place : this.readText();
      if (!isList) cursor.takes(Mark.Colon);
      const value = this.read();
      next = cursor.at;
      if (visit(step, value, offset) === false) return;
    }
  }

  private read(): unknown {
    const { cursor } = this;
    const mark = cursor.peek();
    const start = cursor.at;
    if (mark === Mark.Quote) return this.readText();
    if (mark === Mark.OpenList || mark === Mark.OpenObject) {
      const isList = mark === Mark.OpenList;
      const known = this.long.get(start);
      if (known) {
        cursor.at = known.end;
        return known;
      }
      const size = this.skipContainer(isList);
      return new Written(this, start, cursor.at, isList, size);
    }
    cursor.skipWord();
    return JSON.parse(this.text.slice(start, cursor.at));
  }

  private readText(): string {
    const start = this.cursor.at;
    this.cursor.skipText();
    const inner = this.text.slice(start + 1, this.cursor.at - 1);
    return inner.includes("\\") ? JSON.parse(this.text.slice(start, this.cursor.at)) : inner;
  }

  /** Gives the number of its entries. */
  private skipContainer(isList: boolean): number {
    const { cursor, steps } = this;
    const start = cursor.at++;
    const close = isList ? Mark.CloseList : Mark.CloseObject;
    const level = this.depth++;
    steps[level] = undefined;
    if (this.depth > LIMITS.mapDepth) throw new Fault("depth", start);

    let size = 0;
    for (let mark = cursor.peek(); mark !== close; size++) {
      if (mark === Mark.End) throw new Fault(isList ? "bracket" : "key", cursor.at);
      steps[level] = isList ? -size - 1 : undefined;
      if (!isList) {
        if (mark !== Mark.Quote) throw new Fault("key", cursor.at);
        const key = cursor.at;
        cursor.skipText();
        steps[level] = key;
        if (!cursor.takes(Mark.Colon)) throw new Fault("colon", cursor.at);
        mark = cursor.peek();
      }
      if (mark === Mark.Quote) cursor.skipText();
      else if (mark === Mark.OpenList || mark === Mark.OpenObject) this.skipContainer(mark === Mark.OpenList);
      else cursor.skipWord();

      mark = cursor.peek();
      if (mark === Mark.Comma) {
        cursor.at++;
        mark = cursor.peek();
      } else if (mark !== close && mark !== Mark.End) this.missComma(!isList && mark === Mark.Quote);
    }
    this.depth--;
    const end = ++cursor.at;
    if (end - start >= LONG && level < SHALLOW)
      this.long.set(start, new Written(this, start, end, isList, size));
    return size;
  }

  private missComma(keyFollows: boolean): void {
    const fault = new Fault("comma", this.cursor.at);
    if (!keyFollows || this.report.isFull) throw fault;
    this.commasMissing = true;
    this.tell(fault);
  }

  private tell(fault: Fault): void {
    const path: Path = this.steps.slice(0, fault.kind === "depth" ? 3 : this.depth).flatMap((step) => {
      if (step === undefined) return [];
      return step < 0 ? -step - 1 : this.keyAt(step);
    });
    this.report.errorFrom(fault.offset, path, syntaxAdvice(fault, this.text));
  }

  private keyAt(offset: number): string {
    const { at } = this.cursor;
    this.cursor.at = offset;
    const key = this.readText();
    this.cursor.at = at;
    return key;
  }
}

class Written extends Container {
  private entries?: Parameters<Visit>[];

  constructor(
    private readonly json: JsonText,
    readonly start: number,
    readonly end: number,
    readonly isList: boolean,
    readonly size: number,
  ) {
    super();
  }

  each(visit: Visit): void {
    if (this.end - this.start < this.size * ROOMY) {
      this.json.visit(this, visit);
      return;
    }
    if (!this.entries) {
      const entries: Parameters<Visit>[] = [];
      this.json.visit(this, (...entry) => entries.push(entry));
      this.entries = entries;
    }
    this.entries.some((entry) => visit(...entry) === false);
  }
}
