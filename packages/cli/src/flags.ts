import { didYouMean, spelt } from "@formicary/mapkit";
import { LIMITS, type Speed, seedSchema, speedSchema } from "@formicary/protocol";
import { rateSchema, TICKS_PER_MINUTE, TIMELINES, type TimelineName } from "@formicary/protocol/colony";
import { InvalidArgumentError } from "commander";

const MOST_SEEDS = 100_000;
const MOST_WORKERS = 256;

export interface TimelineRate {
  name: TimelineName;
  rate: number;
}

/** `Number` alone would read an empty text as 0, and "0x10" as 16. */
export function numberOf(text: string): number {
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const number = numberOf(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

/** The choice that is meant, in any spelling that a map would forgive. `plural` is what they are called. */
export function choiceIn<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  plural: string,
): Choice {
  const choice = spelt(typed, choices);
  if (choice) return choice;
  const fix = didYouMean(typed, choices) ?? "Use one of them.";
  throw new InvalidArgumentError(`The ${plural} are ${choices.join(", ")}. ${fix}`);
}

export const parseWorkers = wholeNumber(1, MOST_WORKERS);

export function parseSpeed(text: string): Speed {
  const speed = speedSchema.safeParse(text.trim() === "max" ? "max" : numberOf(text));
  if (speed.success) return speed.data;
  throw new InvalidArgumentError(
    `Use a number from ${LIMITS.slowestSpeed} to ${LIMITS.fastestSpeed}, or max.`,
  );
}

export function parseSeed(text: string): number {
  const seed = seedSchema.safeParse(numberOf(text));
  if (seed.success) return seed.data;
  throw new InvalidArgumentError(`Use a whole number from 0 to ${seedSchema.maxValue}.`);
}

export function parseTicks(text: string): number {
  const ticks = numberOf(text);
  if (Number.isSafeInteger(ticks)) return ticks;
  throw new InvalidArgumentError("Use a whole number, 0 or more, such as 6000.");
}

export function parseMinutes(text: string): number {
  const minutes = numberOf(text);
  if (Number.isSafeInteger(Math.round(minutes * TICKS_PER_MINUTE))) return minutes;
  throw new InvalidArgumentError("Use a number, 0 or more, such as 10 or 2.5.");
}

export function collectTimeline(text: string, earlier: TimelineRate[] = []): TimelineRate[] {
  const [typed, rateText, ...rest] = text.split("=");
  if (rateText === undefined || rest.length > 0) {
    throw new InvalidArgumentError("Write one NAME=RATE, such as hunger=0, and repeat the flag for more.");
  }
  const name = choiceIn(typed, TIMELINES, "timelines");
  const rate = rateSchema.safeParse(numberOf(rateText));
  if (!rate.success)
    throw new InvalidArgumentError(`Use a rate from 0 to ${LIMITS.timelineRate}, such as 0.5.`);
  return [...earlier, { name, rate: rate.data }];
}

/** From `A..B`, with both ends included, or from one seed. */
export function parseSeeds(text: string): number[] {
  const ends = text.split("..");
  const [first, last] = [ends[0], ends[ends.length - 1]].map(
    (end) => seedSchema.safeParse(numberOf(end)).data,
  );
  if (first === undefined || last === undefined || ends.length > 2 || last < first)
    throw new InvalidArgumentError(
      `Write two seeds from 0 to ${seedSchema.maxValue}, the lower first, as in 1..20.`,
    );
  if (last - first >= MOST_SEEDS)
    throw new InvalidArgumentError(`That is past the limit of ${MOST_SEEDS} seeds.`);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}
