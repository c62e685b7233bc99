import { Feed, type Frame, type Mark } from "@formicary/protocol";
import type { Snapshot } from "./game.ts";
import type { Batch, Match } from "./match.ts";

export const PASSAGE_SECONDS = 30;
const PASSAGES_PER_CHECKPOINT = 10;

/** A stretch of a match, as it leaves the match's thread: not yet hashed or compressed. */
export interface Passage {
  firstTick: number;
  lastTick: number;
  batches: Batch[];
  marks: Mark[];
  /** By audience, as JSON. */
  reels: Map<string, string>;
  /** After its batches and its ticks. */
  state: Snapshot;
  /** Whether the state is worth keeping, and not only its hash. */
  isCheckpoint: boolean;
}

interface Track {
  feeds: Map<string, Feed>;
  frames: string[];
}

/** Samples every audience's view by tick, so that a recording is the same at any speed. */
export class Recorder {
  private tracks = new Map<string, Track>();
  private batches: Batch[] = [];
  private marks: Mark[] = [];
  private firstTick: number;
  private sinceCheckpoint = 0;

  /** The first passage, handed over at once, is empty and holds the state that the rest follow from. */
  constructor(
    private readonly match: Match,
    private readonly onPassage: (passage: Passage) => void,
  ) {
    this.firstTick = match.tick;
    this.handOver(true);
  }

  /** Call it once the batch has been applied. */
  noteBatch(batch: Batch): void {
    this.batches.push(batch);
    if (this.match.game.ticksPerSecond === 0) this.sample(true);
  }

  noteTick(): void {
    const { game, state, tick } = this.match;
    this.marks.push(...(game.marks?.(state, tick) ?? []));
    if (tick - this.firstTick >= PASSAGE_SECONDS * game.ticksPerSecond) this.flush();
    else this.sample(false);
  }

  /** Ends the passage here, as at the end of the match. Recording can go on afterwards. */
  flush(): void {
    if (this.match.tick === this.firstTick && this.batches.length === 0) return;
    this.sample(true);
    this.handOver(++this.sinceCheckpoint === PASSAGES_PER_CHECKPOINT);
  }

  private handOver(isCheckpoint: boolean): void {
    const { firstTick, batches, marks, tracks } = this;
    const { tick, state } = this.match.save();
    const reels = new Map([...tracks].map(([audience, { frames }]) => [audience, `[${frames.join(",")}]`]));
    [this.firstTick, this.batches, this.marks, this.tracks] = [tick, [], [], new Map()];
    if (isCheckpoint) this.sinceCheckpoint = 0;
    this.sample(true);
    this.onPassage({ firstTick, lastTick: tick, batches, marks, reels, state, isCheckpoint });
  }

  private sample(everything: boolean): void {
    const { match } = this;
    for (const audience of new Set([undefined, ...match.seats].map((seat) => match.audience(seat)))) {
      const track: Track = this.tracks.get(audience) ?? { feeds: new Map(), frames: [] };
      this.tracks.set(audience, track);
      for (const { layer, everyTicks } of match.game.recordedLayers(match.state, audience)) {
        const frame =
          everything || match.tick % everyTicks === 0 ? this.frameOf(track, audience, layer) : undefined;
        if (frame) track.frames.push(JSON.stringify(frame));
      }
    }
  }

  private frameOf({ feeds }: Track, audience: string, layer: string): Frame | undefined {
    const { tick } = this.match;
    const view = this.match.view(audience, layer);
    if (!view) return undefined;
    const feed = feeds.get(layer);
    if (feed) return feed.diff(view, tick);
    const fresh = new Feed(layer, 1, view, tick);
    feeds.set(layer, fresh);
    return fresh.keyframe();
  }
}
