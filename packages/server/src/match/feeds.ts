import type { Match } from "@formicary/engine";
import {
  Feed,
  FRAME_WINDOW,
  FRAMES_PER_ACK,
  type Frame,
  type Refusal,
  type Request,
  refuse,
} from "@formicary/protocol";
import type { Delivery } from "../messages.ts";

interface Watcher {
  acknowledged: number;
  /** The last frame that they were sent before they were taken off the feed. */
  droppedAt?: number;
}

/** One audience's feed of one layer, and who gets it. */
interface Channel {
  readonly audience: string;
  readonly room: string;
  readonly feed: Feed;
  /** By socket. */
  readonly watchers: Map<string, Watcher>;
  number: number;
  /** The match has changed since the feed last looked. */
  stale: boolean;
  /** Shared by all who join before the next diff. */
  keyframe?: Frame;
}

/** A match's feeds. Each exists only while somebody watches it. */
export class Feeds {
  /** By room. */
  private readonly channels = new Map<string, Channel>();
  private readonly sockets = new Map<string, { audience: string; layers: string[] }>();
  private lastEpoch = 0;

  constructor(
    private readonly id: string,
    private readonly match: Match,
    private readonly deliver: (delivery: Delivery) => void,
  ) {}

  /** Whether `publish` has anything to look at. */
  get due(): boolean {
    return [...this.channels.values()].some(isDue);
  }

  watch(socket: string, audience: string, layers: string[]): Refusal | undefined {
    const missing = layers.find(
      (layer) => !this.channels.has(this.room(audience, layer)) && !this.match.view(audience, layer),
    );
    if (missing !== undefined) {
      return refuse("no-such-layer", `There is no layer ${JSON.stringify(missing)} to watch.`);
    }
    this.tune(socket, audience, layers);
    return undefined;
  }

  /** Moves a socket to another audience's feeds of the same layers. */
  follow(socket: string, audience: string): void {
    const watching = this.sockets.get(socket);
    if (watching && watching.audience !== audience) this.tune(socket, audience, watching.layers);
  }

  leave(socket: string): void {
    this.tune(socket, "", []);
    this.sockets.delete(socket);
  }

  acknowledge(socket: string, { frames }: Request<"ack">): void {
    for (const { layer, epoch, number } of frames) {
      const channel = this.channelOf(socket, layer);
      const watcher = channel?.watchers.get(socket);
      if (!watcher || channel?.feed.epoch !== epoch || number > channel.number) continue;
      watcher.acknowledged = Math.max(watcher.acknowledged, number);
      // Not before they have read nearly all that was sent, or their backlog could still grow.
      if (watcher.droppedAt !== undefined && watcher.droppedAt - number < FRAMES_PER_ACK) {
        this.start(socket, channel);
      }
    }
  }

  refresh(socket: string, layer: string): Refusal | undefined {
    const channel = this.channelOf(socket, layer);
    if (!channel) return refuse("not-watching", "Watch that layer first.");
    this.start(socket, channel);
    return undefined;
  }

  markStale(): void {
    for (const channel of this.channels.values()) channel.stale = true;
  }

  publish(): void {
    for (const channel of [...this.channels.values()].filter(isDue)) {
      channel.stale = false;
      const view = this.match.view(channel.audience, channel.feed.layer);
      const frame = view && channel.feed.diff(view, this.match.tick);
      if (!frame) continue;
      channel.number = frame.number;
      channel.keyframe = undefined;
      this.deliver({ type: "emit", to: channel.room, event: "frame", payload: frame });
      for (const [socket, watcher] of channel.watchers) {
        if (watcher.droppedAt !== undefined || frame.number - watcher.acknowledged < FRAME_WINDOW) continue;
        watcher.droppedAt = frame.number;
        this.deliver({ type: "exit", socket, room: channel.room });
      }
    }
  }

  private room(audience: string, layer: string): string {
    return JSON.stringify([this.id, audience, layer]);
  }

  private channelOf(socket: string, layer: string): Channel | undefined {
    const watching = this.sockets.get(socket);
    const channel = watching && this.channels.get(this.room(watching.audience, layer));
    return channel?.watchers.has(socket) ? channel : undefined;
  }

  private tune(socket: string, audience: string, layers: string[]): void {
    this.sockets.set(socket, { audience, layers });
    const rooms = layers.map((layer) => this.room(audience, layer));
    for (const [room, { watchers }] of this.channels) {
      if (rooms.includes(room) || !watchers.delete(socket)) continue;
      this.deliver({ type: "exit", socket, room });
      if (watchers.size === 0) this.channels.delete(room);
    }
    for (const layer of layers) {
      const channel = this.channels.get(this.room(audience, layer)) ?? this.open(audience, layer);
      if (channel && !channel.watchers.has(socket)) this.start(socket, channel);
    }
  }

  private open(audience: string, layer: string): Channel | undefined {
    const view = this.match.view(audience, layer);
    if (!view) return undefined;
    const room = this.room(audience, layer);
    const feed = new Feed(layer, ++this.lastEpoch, view, this.match.tick);
    const channel: Channel = { audience, room, feed, watchers: new Map(), number: 0, stale: false };
    this.channels.set(room, channel);
    return channel;
  }

  private start(socket: string, channel: Channel): void {
    channel.watchers.set(socket, { acknowledged: channel.number });
    channel.keyframe ??= channel.feed.keyframe();
    this.deliver({ type: "emit", to: socket, event: "frame", payload: channel.keyframe });
    this.deliver({ type: "enter", socket, room: channel.room });
  }
}

function isDue({ stale, watchers }: Channel): boolean {
  return stale && [...watchers.values()].some(({ droppedAt }) => droppedAt === undefined);
}
