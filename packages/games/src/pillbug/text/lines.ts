import {
  BRICK_LEGEND,
  FURTHEST_AIM,
  MODES,
  RANGES,
  RULESETS,
  STATUSES,
  TICKS_PER_SECOND,
} from "@formicary/protocol/pillbug";

/** An hour's play. */
export const MOST_TICKS = 3600 * TICKS_PER_SECOND;

export class Mistake extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** A whole number in a range, one of some words, or a row of bricks. */
type Value = { range: readonly [number, number] } | { words: readonly string[] } | "bricks";

const place: Value = { range: [0, FURTHEST_AIM] };
const velocity: Value = { range: [-RANGES.speed[1], RANGES.speed[1]] };

/** What follows each first word, by the names that messages give the values. */
const FORMS = {
  mode: { MODE: { words: MODES } },
  ruleset: { RULESET: { words: RULESETS } },
  court: { COLUMNS: { range: RANGES.columns }, ROWS: { range: RANGES.rows } },
  speed: { SPEED: { range: RANGES.speed } },
  width: { WIDTH: { range: RANGES.leafWidth } },
  tick: { TICK: { range: RANGES.count } },
  score: { SCORE: { range: RANGES.count } },
  status: { STATUS: { words: STATUSES } },
  leaf: { X: place },
  ball: { X: place, Y: place, VX: velocity, VY: velocity },
  row: { ROW: { range: [0, RANGES.rows[1] - 1] }, BRICKS: "bricks" },
  steer: { X: place },
  serve: {},
  run: { TICKS: { range: [0, MOST_TICKS] } },
} satisfies Record<string, Record<string, Value>>;

export type Word = keyof typeof FORMS;

export interface Line {
  number: number;
  word: Word;
  /** Each fits its form. `ball leaf` has none. */
  values: string[];
}

/** Those that say something. */
export function linesOf(text: string): Line[] {
  return text.split(/\r\n|\r|\n/).flatMap((whole, index) => {
    // Pasted text brings full-width digits, typographic minus signs and invisible marks.
    const plain = whole
      .normalize("NFKC")
      .replace(/[\u2212\u2013]/g, "-")
      .replace(/\p{Cf}|\cZ/gu, "");
    const [word, ...values] = plain.split("#", 1)[0].trim().toLowerCase().split(/\s+/);
    return word === "" ? [] : [checked(index + 1, word, values)];
  });
}

function checked(number: number, first: string, values: string[]): Line {
  if (!Object.hasOwn(FORMS, first)) {
    const words = Object.keys(FORMS).join(", ");
    throw new Mistake(
      number,
      `No line starts with ${quoted(first)}. Use one of ${words}, or # for a comment.`,
    );
  }
  const word = first as Word;
  if (word === "ball" && values.join() === "leaf") return { number, word, values: [] };
  const form = Object.entries<Value>(FORMS[word]);
  if (values.length !== form.length) {
    const usage = `"${[word, ...form.map(([name]) => name)].join(" ")}"${word === "ball" ? ' or "ball leaf"' : ""}`;
    const counts = `${form.length} ${form.length === 1 ? "value" : "values"}, not ${values.length}`;
    throw new Mistake(number, `"${word}" takes ${counts}. Write ${usage}.`);
  }
  for (const [index, [name, value]] of form.entries()) {
    const wanted = wantedInsteadOf(values[index], value);
    if (wanted) throw new Mistake(number, `${word}: ${name} is ${quoted(values[index])}. Use ${wanted}.`);
  }
  return { number, word, values };
}

function wantedInsteadOf(text: string, value: Value): string | undefined {
  if (value === "bricks") return /^[.1-6]+$/.test(text) ? undefined : BRICK_LEGEND;
  if ("words" in value) return value.words.includes(text) ? undefined : value.words.join(" or ");
  const [least, most] = value.range;
  const fits = /^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return fits ? undefined : `a whole number from ${least} to ${most}`;
}

function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
