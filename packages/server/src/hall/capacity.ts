import { type Refusal, refuse } from "@formicary/protocol";
import { type Limits, stated } from "../door/limits.ts";
import type { Scales } from "./scales.ts";

/** Holds the matches in play, the home match aside, to the limits on their number and on their ants. */
export class Capacity {
  readonly matches = new Set<string>();

  constructor(
    private readonly limits: Limits,
    private readonly scales: Scales,
    private readonly putAway: (match: string) => void,
  ) {}

  barToStoring(putAway: number): Refusal | undefined {
    if (this.matches.size + putAway < this.limits.storedMatches) return undefined;
    return noRoomToStore(this.limits);
  }

  /** Counts a match in, or says why not. Those that have slept longest give way to it, as few as will do. */
  claim(id: string, size: number): Refusal | undefined {
    const { limits, matches, scales } = this;
    const others = [...matches].filter((match) => match !== id);
    let places = limits.mostMatches - others.length;
    let room = others.reduce((left, match) => left - scales.sizeOf(match), limits.allAnts);
    const ousted: string[] = [];
    for (const sleeper of scales.asleep) {
      if (places > 0 && room >= size) break;
      if (!others.includes(sleeper)) continue;
      ousted.push(sleeper);
      places++;
      room += scales.sizeOf(sleeper);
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

export function noRoomToStore(limits: Limits): Refusal {
  return refuse("too-many-matches", `${stated(limits, "storedMatches")} Ask its operator for room.`);
}
