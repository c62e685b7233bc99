import { Feed, type Frame, type View } from "@formicary/protocol";
import { type Parcel, parcelOfFrame } from "./backlog.ts";

interface Measured {
  frame: Frame;
  json: string;
  parcel: Parcel;
}

/** One audience's feed of one layer, and the room that it goes to. */
export class Channel {
  /** The sockets that want it, and those of them that are in its room. */
  readonly watchers = new Set<string>();
  readonly live = new Set<string>();
  /** Of the last frame. */
  number = 0;
  /** The match has changed since the feed last looked. */
  stale = false;
  private readonly feed: Feed;
  /** Shared by all who join before the next diff. */
  private lastKeyframe?: Measured;

  constructor(
    readonly room: string,
    readonly audience: string,
    readonly layer: string,
    first: { epoch: number; view: View; tick: number },
  ) {
    this.feed = new Feed(layer, first.epoch, first.view, first.tick);
  }

  get due(): boolean {
    return this.stale && this.live.size > 0;
  }

  get keyframe(): Measured {
    this.lastKeyframe ??= measured(this.feed.keyframe());
    return this.lastKeyframe;
  }

  diff(view: View | undefined, tick: number): Measured | undefined {
    this.stale = false;
    const frame = view && this.feed.diff(view, tick);
    if (!frame) return undefined;
    this.number = frame.number;
    this.lastKeyframe = undefined;
    return measured(frame);
  }
}

function measured(frame: Frame): Measured {
  const json = JSON.stringify(frame);
  return { frame, json, parcel: parcelOfFrame(frame, json) };
}
