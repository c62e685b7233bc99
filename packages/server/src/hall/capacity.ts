import { type Refusal, refuse } from "@formicary/protocol";
import { type Limits, stated } from "./door/limits.ts";

/** Holds the matches in play, the home match aside, to the limits on their number and on their ants. */
export class Capacity {
  readonly matches = new Set<string>();

  constructor(
    private readonly limits: Limits,
    private readonly sizeOf: (match: string) => number,
    private readonly putAway: (match: string) => void,
  ) {}

  /** Counts a match in, or says why not. As few of the `sleepers` as will do give way to it, from the first. */
  claim(id: string, size: number, sleepers: Iterable<string>): Refusal | undefined {
    const { limits, matches } = this;
    const others = [...matches].filter((match) => match !== id);
    let places = limits.mostMatches - others.length;
    let room = others.reduce((left, match) => left - this.sizeOf(match), limits.allAnts);
    const ousted: string[] = [];
    for (const sleeper of sleepers) {
      if (places > 0 && room >= size) break;
      if (!others.includes(sleeper)) continue;
      ousted.push(sleeper);
      places++;
      room += this.sizeOf(sleeper);
    }
    if (places <= 0) {
      const message = `This server is at its limit of ${limits.mostMatches} matches in play (--max-matches). Try again later.`;
      return refuse("too-many-matches", message);
    }
    if (room < size) {
      const advice = size > limits.allAnts ? "Choose a smaller map." : "Try a smaller map, or again later.";
      const sizes = `This match counts as ${size}, and there is room for ${Math.max(0, room)}.`;
      return refuse("too-many-ants", `${stated(limits, "allAnts")} ${sizes} ${advice}`);
    }
    matches.add(id);
    for (const sleeper of ousted) {
      matches.delete(sleeper);
      this.putAway(sleeper);
    }
    return undefined;
  }
}
