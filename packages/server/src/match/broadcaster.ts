import type { Roster } from "@formicary/protocol";
import { type Delivery, matchRoom } from "../messages.ts";
import type { Clock } from "./clock.ts";
import type { Feeds } from "./feeds.ts";

/** Holds what a match sends unasked to the game's frame rate, whatever its speed. */
export class Broadcaster {
  private nextFrameAt = Number.NEGATIVE_INFINITY;
  private rosterStale = false;
  private sentRoster = "";
  private slowed = false;
  private ended = false;

  constructor(
    private readonly clock: Clock,
    private readonly frameMs: number,
    private readonly feeds: Feeds,
    private readonly roster: () => Roster,
    private readonly deliver: (delivery: Delivery) => void,
  ) {}

  /** With the next frame, so that a crowd's arrival costs one roster and not one each. */
  sendRosterSoon(): void {
    this.rosterStale = true;
  }

  /** The parts of the roster that change without anybody's asking. */
  noteProgress(slowed: boolean, ended: boolean): void {
    if (slowed !== this.slowed || ended !== this.ended) this.sendRosterSoon();
    this.slowed = slowed;
    this.ended = ended;
  }

  sendRoster(): void {
    const roster = this.roster();
    const text = JSON.stringify(roster);
    // A joiner's welcome may have shown a state that the others never saw.
    if (text === this.sentRoster && !this.rosterStale) return;
    this.sentRoster = text;
    this.rosterStale = false;
    this.deliver({ type: "emit", to: matchRoom(roster.match), event: "roster", payload: roster });
  }

  /** Sends what is due. Gives the time at which to call again. */
  flush(): number {
    if (!this.rosterStale && !this.feeds.due) return Number.POSITIVE_INFINITY;
    const now = this.clock.now();
    if (now < this.nextFrameAt) return this.nextFrameAt;
    // A frame that is a little late keeps the beat, or the rate would sag and frames drift against ticks.
    const onBeat = now - this.nextFrameAt < this.frameMs / 4;
    this.nextFrameAt = (onBeat ? this.nextFrameAt : now) + this.frameMs;
    this.feeds.publish();
    if (this.rosterStale) this.sendRoster();
    return Number.POSITIVE_INFINITY;
  }
}
