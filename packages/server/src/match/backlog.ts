import { FRAME_WINDOW, FRAMES_PER_ACK, type Frame, type Request } from "@formicary/protocol";
import { type Clock, NEVER } from "./clock.ts";

/**
 * What a socket may have unread, besides its largest keyframe, once a message of each kind is added. Further
 * keyframes leave room for diffs, frames leave room for news, and news for answers: all within 1 MB.
 */
const MOST_BYTES = { keyframe: 384_000, diff: 768_000, news: 896_000 };
/** For the event's name, and what Socket.IO and the WebSocket put round it. */
const ENVELOPE_BYTES = 32;
const PROBE_AFTER_BYTES = 128_000;
/** A probe follows whatever stays unread this long, and must be answered within the rest of 2 s. */
const PROBE_AFTER_MS = 750;
const ANSWER_WITHIN_MS = 1250;
/** In case the answer was lost, or turned away by a rate limit. */
const PROBE_AGAIN_MS = 2000;

/** A message, measured once however many it goes to. */
export interface Parcel {
  kind: keyof typeof MOST_BYTES;
  bytes: number;
  layer?: string;
  epoch?: number;
  number?: number;
}

export function parcelOfNews(json: string): Parcel {
  return { kind: "news", bytes: Buffer.byteLength(json) + ENVELOPE_BYTES };
}

export type FrameMark = Pick<Frame, "keyframe" | "layer" | "epoch" | "number">;

export function parcelOfFrame(frame: FrameMark, json: string): Parcel {
  const { keyframe, layer, epoch, number } = frame;
  return { kind: keyframe ? "keyframe" : "diff", bytes: parcelOfNews(json).bytes, layer, epoch, number };
}

/** What one socket has been sent and has not acknowledged. It reads in order, so any ack stands for all before. */
export class Backlog {
  /** It has stopped reading, and gets no frames until it has nearly caught up. */
  stalled = false;
  /** It has left a probe unanswered, so it may be dead, though the transport will not say so for a while. */
  silent = false;
  private readonly unread: Parcel[] = [];
  /** When each of those was sent. */
  private readonly sentAtMs: number[] = [];
  private bytes = 0;
  private keyframeBytes = 0;
  /** Unread diffs, by layer. */
  private readonly diffs = new Map<string | undefined, number>();
  /** Parcels sent and read, ever. A probe's number is the first of these as it was sent. */
  private sent = 0;
  private read = 0;
  private probed = { number: 0, atMs: Number.NEGATIVE_INFINITY };
  private unprobed = { bytes: 0, sinceMs: NEVER };
  /** When the oldest probe that is still unanswered went out. */
  private waitingSinceMs = NEVER;
  /** A client shows this by acknowledging probe 0 as it joins. Others are held only to the counts. */
  private answersProbes = false;

  constructor(
    private readonly clock: Clock,
    private readonly sendProbe: (number: number) => void,
  ) {}

  /** If there is no room, it asks for an acknowledgement, so that there will be. */
  hasRoomFor({ kind, bytes }: Parcel): boolean {
    const exempt = Math.max(this.keyframeBytes, kind === "keyframe" ? bytes : 0);
    if (this.bytes + bytes - exempt <= MOST_BYTES[kind]) return true;
    if (this.probed.number < this.sent) this.probe();
    return false;
  }

  /** Called once the parcel is on its way. */
  add(parcel: Parcel, nowMs: number = this.clock.now()): void {
    this.sentAtMs.push(nowMs);
    this.unread.push(parcel);
    this.sent++;
    this.count(parcel);
    this.unprobed.bytes += parcel.bytes;
    this.unprobed.sinceMs = Math.min(this.unprobed.sinceMs, nowMs);
    if (parcel.kind === "diff" && this.diffs.get(parcel.layer) === FRAME_WINDOW) this.stalled = true;
    if (this.unprobed.bytes >= PROBE_AFTER_BYTES) this.probe();
  }

  acknowledge({ frames, probe }: Request<"ack">): void {
    const answered = probe !== undefined && probe >= 0 && probe <= this.probed.number;
    this.answersProbes ||= answered;
    const ends = frames.map(
      ({ layer, epoch, number }) =>
        this.unread.findIndex(
          (sent) => sent.layer === layer && sent.epoch === epoch && sent.number === number,
        ) + 1,
    );
    const newlyRead = Math.max(0, answered ? probe - this.read : 0, ...ends);
    this.read += newlyRead;
    this.unread.splice(0, newlyRead);
    this.sentAtMs.splice(0, newlyRead);
    this.recount();

    // Whoever keeps up is never probed, though there is always a frame or two on its way to them.
    if (this.read >= this.probed.number) {
      this.unprobed = { bytes: this.bytes, sinceMs: this.sentAtMs[0] ?? NEVER };
    }
    if (this.read >= this.probed.number) this.waitingSinceMs = NEVER;
    else if (newlyRead > 0) this.waitingSinceMs = this.clock.now();
    if (newlyRead > 0) this.silent = false;
    // Not before it has read nearly all that was sent, or its backlog could still grow.
    if (newlyRead > 0 && Math.max(0, ...this.diffs.values()) < FRAMES_PER_ACK) this.stalled = false;
  }

  private probe(): void {
    const atMs = this.clock.now();
    this.probed = { number: this.sent, atMs };
    this.unprobed = { bytes: 0, sinceMs: NEVER };
    if (this.unread.length > 0) this.waitingSinceMs = Math.min(this.waitingSinceMs, atMs);
    this.sendProbe(this.sent);
  }

  /** Probes, or gives the socket up as stalled, if it is time to. Gives the time at which to call again. */
  check(now: number): number {
    if (!this.answersProbes || this.unread.length === 0) return NEVER;
    if (now >= this.probeAt) this.probe();
    this.silent ||= now >= this.waitingSinceMs + ANSWER_WITHIN_MS;
    this.stalled ||= this.silent;
    return this.silent ? this.probeAt : Math.min(this.probeAt, this.waitingSinceMs + ANSWER_WITHIN_MS);
  }

  private get probeAt(): number {
    return Math.min(
      this.unprobed.sinceMs + PROBE_AFTER_MS,
      this.read < this.probed.number ? this.probed.atMs + PROBE_AGAIN_MS : NEVER,
    );
  }

  private recount(): void {
    this.bytes = 0;
    this.keyframeBytes = 0;
    this.diffs.clear();
    for (const parcel of this.unread) this.count(parcel);
  }

  private count({ kind, bytes, layer }: Parcel): void {
    this.bytes += bytes;
    if (kind === "keyframe") this.keyframeBytes = Math.max(this.keyframeBytes, bytes);
    if (kind === "diff") this.diffs.set(layer, (this.diffs.get(layer) ?? 0) + 1);
  }
}

/** Stands in for the backlog of a socket whose gateway keeps the real one. */
export class RelayedBacklog extends Backlog {
  override hasRoomFor(): boolean {
    return true;
  }

  override add(): void {
    // Nothing is counted here.
  }
}
