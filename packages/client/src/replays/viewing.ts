import type { Mark, Programme, ReplayListing } from "@formicary/protocol";
import type { Playback } from "@formicary/sdk";
import { batch, computed, type Signal, signal } from "@preact/signals";
import { clock } from "../page/numbers.ts";

const RUN_UP_SECONDS = 5;

export interface ViewingProps {
  viewing: Viewing;
}

/** A mark, as its game tells of it. */
export interface Moment extends Pick<Mark, "tick" | "seat"> {
  text: string;
  /** Where there is no room for all, the weightier are shown. */
  weight: number;
  /** Turns the views to its place. */
  look(): void;
}

/** Somebody's watching of a replay of any game, as signals. */
export class Viewing<Layers = unknown> {
  readonly programme: Programme;
  readonly listing: Signal<ReplayListing>;
  readonly tick = signal(0);
  readonly playing = signal(false);
  readonly waiting = signal(false);
  readonly speed = signal(1);
  readonly audience = signal("");
  readonly ended = computed(() => this.tick.value >= this.programme.lastTick);
  /** A game without ticks is shown at a turn a second. */
  readonly ticksPerSecond: number;

  /** Where a dragged thumb has got to while a reel was on its way. */
  private dragged?: number;

  constructor(
    readonly playback: Playback<Layers>,
    listing: ReplayListing,
  ) {
    this.programme = playback.programme;
    this.ticksPerSecond = this.programme.ticksPerSecond || 1;
    this.listing = signal(listing);
    playback.on("change", () => this.read());
    this.read();
  }

  clockAt(tick: number): string {
    return clock(tick / this.ticksPerSecond);
  }

  toggle(): void {
    if (this.playback.playing) this.playback.pause();
    else this.playback.play();
  }

  /** One seek at a time, so that a drag across the scrubber does not fetch every reel that it passes. */
  scrubTo(tick: number): void {
    if (this.playback.waiting) this.dragged = this.tick.value = Math.max(this.programme.firstTick, tick);
    else this.playback.seek(tick);
  }

  /** One side's fog may hide another's moment, so the view changes sides if it must. */
  async goTo({ tick, seat, look }: Moment): Promise<void> {
    const { playback, programme } = this;
    const own = programme.seats.find((each) => each.seat === seat)?.audience;
    this.dragged = undefined;
    // The result would cover a moment at the very end.
    const shown = Math.min(tick, programme.lastTick - RUN_UP_SECONDS * this.ticksPerSecond);
    await playback.seek(shown, playback.audience === programme.spectators ? undefined : own);
    if (!playback.waiting) look();
  }

  private read(): void {
    const { playback, dragged } = this;
    if (dragged !== undefined && !playback.waiting) {
      this.dragged = undefined;
      playback.seek(dragged);
      return;
    }
    batch(() => {
      this.tick.value = dragged ?? playback.tick;
      this.playing.value = playback.playing;
      this.waiting.value = playback.waiting;
      this.speed.value = playback.speed;
      this.audience.value = playback.audience;
    });
  }
}
