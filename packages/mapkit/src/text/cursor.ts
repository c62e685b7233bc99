import { Mark } from "./marks.ts";

const UNICODE_ESCAPE = /^u[\da-fA-F]{4}/;
const KEYWORDS = ["null", "true", "false"];
const ESCAPED = tableOf('"\\/bfnrt');
const ENDS_WORD = tableOf(' \t\r\n,:"/[]{}');

function tableOf(signs: string): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(signs.includes(String.fromCharCode(code))));
}

type FaultKind =
  | "value"
  | "key"
  | "colon"
  | "comma"
  | "bracket"
  | "leftover"
  | "word"
  | "open text"
  | "open comment"
  | "escape"
  | "control"
  | "depth";

/** Where a text stops being JSON, and what was wanted or wrong there. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly offset: number,
  ) {
    super(kind);
  }
}

/** Steps over the tokens of JSON with comments, and builds nothing. Throws a `Fault` at a malformed one. */
export class Cursor {
  constructor(
    readonly text: string,
    public at: number = 0,
  ) {}

  /** Moves past spaces and comments, and gives the code of the character there. */
  peek(): number {
    const { text } = this;
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= Mark.Space) {
        if (code === Mark.Space || code === Mark.Feed || code === Mark.Return || code === Mark.Tab) continue;
      } else if (code === Mark.Slash && at + 1 < text.length) {
        const end = this.endOfComment(at);
        if (end > at) {
          at = end - 1;
          continue;
        }
      } else if (code === Mark.ByteOrder) continue;
      this.at = at;
      return code;
    }
    this.at = text.length;
    return Mark.End;
  }

  /** Moves past the mark, if it comes next. */
  takes(mark: Mark): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  /** From an opening quote, to just after the closing one. */
  skipText(): void {
    const { text } = this;
    for (let at = this.at + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === Mark.Quote) {
        this.at = at + 1;
        return;
      }
      if (code < Mark.Space)
        throw new Fault(code === Mark.Feed || code === Mark.Return ? "open text" : "control", at);
      if (code !== Mark.Backslash) continue;
      at++;
      if (ESCAPED[text.charCodeAt(at)] !== 1 && !UNICODE_ESCAPE.test(text.slice(at, at + 5)))
        throw new Fault("escape", at);
    }
    throw new Fault("open text", this.at);
  }

  /** Moves past a number, `true`, `false` or `null`. */
  skipWord(): void {
    const { text, at: start } = this;
    let end = this.endOfNumber(start);
    if (end === start) end += KEYWORDS.find((word) => text.startsWith(word, start))?.length ?? 0;
    if (end < text.length && ENDS_WORD[text.charCodeAt(end)] !== 1) throw new Fault("word", start);
    if (end === start) throw new Fault("value", start);
    this.at = end;
  }

  /** Where the line that holds `offset` ends, before its line break. */
  endOfLine(offset: number): number {
    const { text } = this;
    let at = offset;
    while (at < text.length && text.charCodeAt(at) !== Mark.Feed && text.charCodeAt(at) !== Mark.Return) at++;
    return at;
  }

  /** The end of as much of a number as is well formed. A pattern would take several times as long. */
  private endOfNumber(start: number): number {
    const { text } = this;
    const first = text.charCodeAt(start) === Mark.Minus ? start + 1 : start;
    let end = text.charCodeAt(first) === Mark.Zero ? first + 1 : this.endOfDigits(first, start);
    if (end === start) return start;
    if (text.charCodeAt(end) === Mark.Point) end = this.endOfDigits(end + 1, end);
    const power = text.charCodeAt(end);
    if (power !== Mark.SmallE && power !== Mark.CapitalE) return end;
    const sign = text.charCodeAt(end + 1);
    return this.endOfDigits(sign === Mark.Plus || sign === Mark.Minus ? end + 2 : end + 1, end);
  }

  private endOfDigits(start: number, ifNone: number): number {
    const { text } = this;
    let end = start;
    while (end < text.length && text.charCodeAt(end) >= Mark.Zero && text.charCodeAt(end) <= Mark.Nine) end++;
    return end > start ? end : ifNone;
  }

  /** `slash` itself, if no comment starts there. */
  private endOfComment(slash: number): number {
    const second = this.text.charCodeAt(slash + 1);
    if (second === Mark.Slash) return this.endOfLine(slash);
    if (second !== Mark.Star) return slash;
    const close = this.text.indexOf("*/", slash + 2);
    if (close < 0) throw new Fault("open comment", slash);
    return close + 2;
  }
}
