import type { FinishedRun } from "@formicary/lab";

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The standard deviation of a sample, which one value does not have. */
export function deviation(values: number[]): number | undefined {
  if (values.length < 2) return undefined;
  const middle = mean(values);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - middle) ** 2, 0) / (values.length - 1));
}

/** The value that this share of them lie below, read between its two neighbours. */
export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** The mean change and its standard error. Seed is set against seed, so a lucky world counts on both sides. */
export function pairedChange(
  from: FinishedRun[],
  to: FinishedRun[],
  figureOf: (run: FinishedRun) => number,
): { change: number; error?: number } | undefined {
  const before = new Map(from.map((run) => [run.seed, figureOf(run)]));
  const changes = to.flatMap((run) => {
    const earlier = before.get(run.seed);
    return earlier === undefined ? [] : [figureOf(run) - earlier];
  });
  if (changes.length === 0) return undefined;
  const spread = deviation(changes);
  return { change: mean(changes), error: spread && spread / Math.sqrt(changes.length) };
}

/** With a decimal only where it is small enough for one to matter. */
export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });
}

export function giveOrTake(value: number, spread: number | undefined): string {
  return spread === undefined ? rounded(value) : `${rounded(value)} ± ${rounded(spread)}`;
}
