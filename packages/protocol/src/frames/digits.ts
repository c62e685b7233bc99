/** The 92 printable characters, from `!` to `~`, that JSON does not escape. */
export const CODES = Uint8Array.from({ length: 94 }, (_, offset) => 33 + offset).filter(
  (code) => code !== 34 && code !== 92,
);
export const DIGITS = new Uint8Array(128);
CODES.forEach((code, digit) => {
  DIGITS[code] = digit;
});

/** A digit below this ends a number; one above says that more follow. */
const BASE = 46;
const ASCII = new TextDecoder();

/** Writes whole numbers into a string that JSON carries unescaped. */
export class DigitWriter {
  private codes = new Uint8Array(64);
  private length = 0;

  digit(digit: number): void {
    if (this.length === this.codes.length) {
      const longer = new Uint8Array(this.length * 4);
      longer.set(this.codes);
      this.codes = longer;
    }
    this.codes[this.length++] = CODES[digit];
  }

  number(value: number): void {
    let rest = value;
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) this.digit(BASE + (rest % BASE));
    this.digit(rest);
  }

  /** Undefined when nothing was written, so that JSON leaves the field out. The writer is then empty again. */
  text(): string | undefined {
    const { codes, length } = this;
    this.length = 0;
    return textOf(codes, length);
  }
}

export function textOf(codes: Uint8Array, length: number): string | undefined {
  return length > 0 ? ASCII.decode(codes.subarray(0, length)) : undefined;
}

export class DigitReader {
  private place = 0;

  constructor(private readonly text: string = "") {}

  get done(): boolean {
    return this.place >= this.text.length;
  }

  digit(): number {
    if (this.done) throw new RangeError("A frame's column ends in the middle of a record");
    return DIGITS[this.text.charCodeAt(this.place++)];
  }

  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= BASE) {
      const digit = this.digit();
      if (digit < BASE) return value + digit * weight;
      value += (digit - BASE) * weight;
    }
  }
}

/** Writes ascending places in a list as the gaps between them, which are shorter. */
export class PlaceWriter extends DigitWriter {
  private next = 0;

  place(place: number): void {
    this.number(place - this.next);
    this.next = place + 1;
  }

  override text(): string | undefined {
    this.next = 0;
    return super.text();
  }
}

/** Calls `visit` with each place that a `PlaceWriter` wrote. It reads the rest of that record. */
export function readPlaces(
  text: string | undefined,
  visit: (place: number, reader: DigitReader) => void,
): void {
  const reader = new DigitReader(text);
  for (let place = 0; !reader.done; place++) {
    place += reader.number();
    visit(place, reader);
  }
}
