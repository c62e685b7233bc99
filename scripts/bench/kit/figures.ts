export const MB = 1_000_000;

/** Milliseconds. */
export function timed(work: () => unknown): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The least value that this percentage of them do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)];
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function note(text: string): void {
  console.log(`        ${text}`);
}

/** A timing depends on the machine, so a miss is printed and fails nothing. */
export function verdict(isMet: boolean, target: string, measured: string): void {
  console.log(`${isMet ? "met   " : "MISSED"}  ${target}: ${measured}`);
}
