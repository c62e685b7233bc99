import { LIMITS, type Programme, type Reel, type Refusal, type View } from "@formicary/protocol";
import { Listeners } from "../listeners.ts";
import { RefusedError } from "../refused-error.ts";
import { type PlaybackClock, WALL_CLOCK } from "./clock.ts";
import { damaged, Projector } from "./projector.ts";
import { ReelShelf } from "./reel-shelf.ts";

const BEAT_MS = 50;
/** After a longer silence, as in a hidden tab, it goes on from where it was. */
const LONGEST_BEAT_MS = 500;
/** From this speed, a reel lasts too short a time for one ahead to be enough. */
const HASTY = 8;

export interface PlaybackOptions {
  programme: Programme;
  /** By its place in the programme's `reels`. */
  fetchReel(place: number): Promise<Reel>;
  /** Whether a view is fit to be shown. A recording may be a stranger's, and only its game knows what belongs in one. */
  isSound?(layer: string, view: View): boolean;
  clock?: PlaybackClock;
}

export interface PlaybackEvents {
  /** The views have changed. `cut`: by a seek, so that they do not follow on from the last. */
  frame: { cut: boolean };
  /** Any of `tick`, `playing`, `waiting`, `speed` and `audience` has changed. */
  change: undefined;
  /** It has paused, because a reel cannot be had or is damaged. */
  failed: Refusal;
}

/** Plays a recording of any game from its frames alone. It starts paused, and has no views until the first `seek`. */
export class Playback<Layers = Record<string, unknown>> {
  readonly programme: Programme;
  audience: string;
  playing = false;
  /** For a reel to come. Meanwhile the views stay as they were. */
  waiting = false;
  speed = 1;

  /** In ticks, with a fraction. */
  private position: number;
  private showing?: { place: number; projector: Projector };
  /** What is showing, if anything, is not what is at `position`. */
  private lost = true;
  /** Counts the waits for a reel, so that only the latest is acted on. */
  private waits = 0;
  private stopBeat?: () => void;
  private readonly shelf: ReelShelf;
  private readonly clock: PlaybackClock;
  private readonly listeners = new Listeners<PlaybackEvents>();

  constructor(private readonly options: PlaybackOptions) {
    this.programme = options.programme;
    this.audience = this.programme.spectators;
    this.position = this.programme.firstTick;
    this.shelf = new ReelShelf(this.programme.reels, options.fetchReel);
    this.clock = options.clock ?? WALL_CLOCK;
  }

  get tick(): number {
    return Math.floor(this.position);
  }

  get ended(): boolean {
    return this.position >= this.programme.lastTick;
  }

  view<Layer extends keyof Layers & string>(layer: Layer): Layers[Layer] | undefined {
    return this.showing?.projector.view(layer) as Layers[Layer] | undefined;
  }

  /** Settles once the moment is shown, a later seek has overtaken it, or it has `failed`. */
  seek(tick: number, audience: string = this.audience): Promise<void> {
    const { firstTick, lastTick, reels } = this.programme;
    this.position = Math.max(firstTick, Math.min(lastTick, Math.floor(tick) || 0));
    this.audience = audience;
    this.playing &&= !this.ended;
    return this.waitFor(
      () => this.shelf.placeAt(audience, this.position),
      (place, reel) => {
        this.position = Math.max(this.position, Math.min(lastTick, reels[place].firstTick));
        this.show(place, new Projector(reel), this.tick, true);
      },
    );
  }

  /** The same moment, as another audience saw it. */
  turnTo(audience: string): Promise<void> {
    return this.seek(this.tick, audience);
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.playing) return;
    this.playing = true;
    if (this.ended) this.seek(this.programme.firstTick);
    else if (this.lost) this.seek(this.tick);
    else this.goOn();
  }

  pause(): void {
    this.playing = false;
    this.goOn();
  }

  setSpeed(speed: number): void {
    this.speed = Math.max(LIMITS.slowestSpeed, Math.min(LIMITS.fastestSpeed, speed || 1));
    this.listeners.tell("change", undefined);
  }

  close(): void {
    this.waits++;
    this.waiting = false;
    this.pause();
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof PlaybackEvents>(
    name: Name,
    listener: (value: PlaybackEvents[Name]) => void,
  ): () => void {
    return this.listeners.add(name, listener);
  }

  private goOn(since: number = this.clock.now()): void {
    this.stopBeat?.();
    if (this.playing && !this.waiting) {
      this.stopBeat = this.clock.after(BEAT_MS, () => {
        const now = this.clock.now();
        // A game without ticks is shown at a turn a second.
        const perMs = (this.speed * (this.programme.ticksPerSecond || 1)) / 1000;
        const ticks = Math.min(LONGEST_BEAT_MS, now - since) * perMs;
        try {
          this.advance(Math.min(this.programme.lastTick, this.position + ticks));
        } catch (error) {
          this.fail(error);
        }
        this.goOn(now);
      });
    }
    this.listeners.tell("change", undefined);
  }

  private advance(goal: number): void {
    if (!this.showing) return;
    const { place, projector } = this.showing;
    const next = this.shelf.placeAfter(place);
    const seam = next === undefined ? Number.POSITIVE_INFINITY : this.programme.reels[next].firstTick;
    this.position = Math.max(this.position, Math.min(goal, seam));
    this.playing &&= !this.ended;
    this.show(place, projector, this.tick, false);
    if (next === undefined || goal < seam) return;
    // The keyframes are shown by themselves, so that a watcher can tell who is who across the seam.
    const change = (_: number, reel: Reel): void => this.show(next, new Projector(reel), this.tick, false);
    const reel = this.shelf.peek(next);
    if (reel) change(next, reel);
    else this.waitFor(() => next, change);
  }

  private async waitFor(find: () => number, take: (place: number, reel: Reel) => void): Promise<void> {
    const wait = ++this.waits;
    this.waiting = true;
    this.goOn();
    try {
      const place = find();
      const reel = await this.shelf.fetch(place);
      if (wait === this.waits) take(place, reel);
    } catch (error) {
      if (wait === this.waits) this.fail(error);
    }
    if (wait !== this.waits) return;
    this.waiting = false;
    this.goOn();
  }

  private show(place: number, projector: Projector, tick: number, cut: boolean): void {
    const fresh = projector !== this.showing?.projector;
    // Or a view that is refused could still be read.
    if (!fresh) this.showing = undefined;
    const changed = projector.runTo(tick);
    for (const layer of changed) {
      if (this.options.isSound?.(layer, projector.view(layer) as View) === false)
        throw damaged("a frame holds what its game never shows");
    }
    this.showing = { place, projector };
    this.lost = false;
    if (fresh || changed.size > 0) this.listeners.tell("frame", { cut });
    if (fresh) this.shelf.readAhead(place, this.speed < HASTY ? 1 : 2);
  }

  private fail(error: unknown): void {
    this.playing = false;
    this.lost = true;
    if (!(error instanceof RefusedError)) throw error;
    this.listeners.tell("failed", error.refusal);
  }
}
