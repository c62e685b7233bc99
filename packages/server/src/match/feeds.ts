import { type Refusal, refuse, type View } from "@formicary/protocol";
import type { Delivery } from "../messages.ts";
import type { Backlog } from "./backlog.ts";
import { Channel } from "./channel.ts";

/** Where views come from. */
export interface Scene {
  readonly tick: number;
  view(audience: string, layer: string): View | undefined;
}

interface Watcher {
  readonly socket: string;
  readonly backlog: Backlog;
  /** None in the lobby, or while they are barred. Their layers are remembered meanwhile. */
  audience?: string;
  layers: string[];
  /** The channels that they are off, longest first, each with the last frame that they have of it. */
  readonly waiting: Map<Channel, number | undefined>;
  /** They have been sent frames as this audience. */
  hasViews: boolean;
}

/** A match's feeds. Each exists only while somebody watches it, and sends nobody more than they have room for. */
export class Feeds {
  /** By room. */
  private readonly channels = new Map<string, Channel>();
  private readonly watchers = new Map<string, Watcher>();
  /** By audience, or one side could count the feeds that another has opened. */
  private readonly epochs = new Map<string, number>();

  constructor(
    private readonly id: string,
    private readonly scene: Scene,
    private readonly deliver: (delivery: Delivery) => void,
  ) {}

  /** Whether `publish` has anything to look at. */
  get due(): boolean {
    return [...this.channels.values()].some(({ due }) => due);
  }

  arrive(socket: string, backlog: Backlog): void {
    this.watchers.set(socket, { socket, backlog, layers: [], waiting: new Map(), hasViews: false });
  }

  leave(socket: string): void {
    this.watch(socket, []);
    this.watchers.delete(socket);
  }

  barToLayers(audience: string, layers: string[]): Refusal | undefined {
    const missing = [...new Set(layers)].find(
      (layer) => !this.channels.has(this.room(audience, layer)) && !this.scene.view(audience, layer),
    );
    if (missing === undefined) return undefined;
    return refuse("no-such-layer", `There is no layer ${JSON.stringify(missing)} to watch.`);
  }

  watch(socket: string, layers: string[]): void {
    const watcher = this.watcherAt(socket);
    watcher.layers = [...new Set(layers)];
    this.tune(watcher);
  }

  /** Moves a socket to another audience's feeds of the same layers. */
  follow(socket: string, audience: string | undefined): void {
    const watcher = this.watcherAt(socket);
    if (watcher.audience === audience) return;
    if (watcher.hasViews) this.deliver({ type: "emit", to: socket, event: "blank", payload: {} });
    watcher.hasViews = false;
    watcher.audience = audience;
    this.tune(watcher);
  }

  refresh(socket: string, layer: string): Refusal | undefined {
    const watcher = this.watcherAt(socket);
    const channel = this.channels.get(this.room(watcher.audience, layer));
    if (!channel?.watchers.has(socket)) return refuse("not-watching", "Watch that layer first.");
    this.takeOff(watcher, channel, undefined);
    this.catchUp(socket);
    return undefined;
  }

  /** Puts a socket back on the feeds that it is off, as far as it has room for their keyframes. */
  catchUp(socket: string): void {
    const watcher = this.watcherAt(socket);
    if (watcher.backlog.stalled) return;
    for (const [channel, lastFrame] of watcher.waiting) {
      if (lastFrame !== channel.number) {
        const { frame, json, parcel } = channel.keyframe;
        if (!watcher.backlog.hasRoomFor(parcel)) return;
        this.deliver({ type: "emit", to: socket, event: "frame", payload: frame, json });
        watcher.backlog.add(parcel);
        watcher.hasViews = true;
      }
      watcher.waiting.delete(channel);
      channel.live.add(socket);
      this.deliver({ type: "enter", socket, room: channel.room });
    }
  }

  markStale(): void {
    for (const channel of this.channels.values()) channel.stale = true;
  }

  publish(nowMs: number): void {
    for (const channel of [...this.channels.values()].filter(({ due }) => due))
      this.publishOn(channel, nowMs);
  }

  private publishOn(channel: Channel, nowMs: number): void {
    const lastFrame = channel.number;
    const reading: Watcher[] = [];
    for (const socket of channel.live) {
      const watcher = this.watcherAt(socket);
      if (watcher.backlog.stalled) this.takeOff(watcher, channel, lastFrame);
      else reading.push(watcher);
    }
    if (!channel.due) return;
    const diff = channel.diff(this.scene.view(channel.audience, channel.layer), this.scene.tick);
    if (!diff) return;
    const full = new Set(reading.filter(({ backlog }) => !backlog.hasRoomFor(diff.parcel)));
    for (const watcher of full) this.takeOff(watcher, channel, lastFrame);
    this.deliver({ type: "emit", to: channel.room, event: "frame", payload: diff.frame, json: diff.json });
    for (const watcher of reading) if (!full.has(watcher)) watcher.backlog.add(diff.parcel, nowMs);
    // A diff may be too large for any backlog, and then a keyframe is the only way on.
    for (const { socket } of full) this.catchUp(socket);
  }

  private room(audience: string | undefined, layer: string): string {
    return JSON.stringify([this.id, audience, layer]);
  }

  private watcherAt(socket: string): Watcher {
    const watcher = this.watchers.get(socket);
    if (!watcher) throw new Error("A socket that has not arrived cannot be fed");
    return watcher;
  }

  private tune(watcher: Watcher): void {
    const { socket, audience, layers } = watcher;
    const wanted = layers.flatMap((layer) => this.channelOf(audience, layer) ?? []);
    for (const channel of wanted) {
      if (!channel.watchers.has(socket)) watcher.waiting.set(channel, undefined);
      channel.watchers.add(socket);
    }
    for (const channel of this.channels.values()) {
      if (wanted.includes(channel) || !channel.watchers.delete(socket)) continue;
      this.takeOff(watcher, channel, undefined);
      watcher.waiting.delete(channel);
      if (channel.watchers.size === 0) this.channels.delete(channel.room);
    }
    this.catchUp(socket);
  }

  private channelOf(audience: string | undefined, layer: string): Channel | undefined {
    const room = this.room(audience, layer);
    if (audience === undefined || this.channels.has(room)) return this.channels.get(room);
    const view = this.scene.view(audience, layer);
    if (!view) return undefined;
    const epoch = (this.epochs.get(audience) ?? 0) + 1;
    this.epochs.set(audience, epoch);
    const channel = new Channel(room, audience, layer, { epoch, view, tick: this.scene.tick });
    this.channels.set(room, channel);
    return channel;
  }

  private takeOff({ socket, waiting }: Watcher, channel: Channel, lastFrame: number | undefined): void {
    waiting.set(channel, lastFrame);
    if (channel.live.delete(socket)) this.deliver({ type: "exit", socket, room: channel.room });
  }
}
