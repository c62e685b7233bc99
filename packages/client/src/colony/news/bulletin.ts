import { type Story, Weight } from "./stories.ts";

export const MOST_LINES = 3;
export const LINE_MS = 9000;
/** How long a topic stays away once its line has gone. */
export const REST_MS: Record<Weight, number> = {
  [Weight.Routine]: 20_000,
  [Weight.Notable]: 4000,
  [Weight.Grave]: 0,
};

export interface Line<Source> {
  topic: string;
  weight: Weight;
  text: string;
  /** What the latest story on the line came from. */
  source: Source;
  count: number;
  since: number;
}

/** Keeps any flood of stories to a few lines that stay long enough to read. Times are real milliseconds. */
export class Bulletin<Source> {
  private lines: Line<Source>[] = [];
  private readonly restsUntil = new Map<string, number>();

  /** The oldest first. The same list is returned until it changes. */
  linesAt(now: number): readonly Line<Source>[] {
    const isFresh = ({ since }: Line<Source>): boolean => now < since + LINE_MS;
    if (!this.lines.every(isFresh)) this.lines = this.lines.filter(isFresh);
    return this.lines;
  }

  add({ topic, weight, text, several }: Story, source: Source, now: number): void {
    const lines = this.linesAt(now);
    const standing = lines.find((line) => line.topic === topic);
    if (standing) {
      const count = standing.count + 1;
      const updated = { ...standing, source, count, text: several?.(count) ?? text };
      this.lines = lines.map((line) => (line === standing ? updated : line));
      return;
    }
    if (now < (this.restsUntil.get(topic) ?? now)) return;
    const lightest = lines.length < MOST_LINES ? undefined : lines.toSorted((a, b) => a.weight - b.weight)[0];
    if (lightest && lightest.weight >= weight) return;
    const line = { topic, weight, text, source, count: 1, since: now };
    this.lines = [...lines.filter((other) => other !== lightest), line];
    this.restsUntil.set(topic, now + LINE_MS + REST_MS[weight]);
  }
}
