import { createShardedAdapter } from "@socket.io/redis-adapter";
import { Server } from "socket.io";
import { PREFIX, type RedisLinks } from "./redis.ts";

interface Broadcast {
  data: { packet: { data: [event: "packet", bytes: Buffer] } };
}

interface Listener {
  onPacket(bytes: Buffer): void;
  /** Nobody heard what was posted there. */
  onAbsence(address: string): void;
}

/** A node's own room on Socket.IO's sharded Redis adapter, which gives each room a channel. */
export class Mailbox {
  private readonly io: Server;

  constructor(
    private readonly redis: RedisLinks,
    address: string,
    private readonly listener: Listener,
  ) {
    const publisher = { spublish: this.publish.bind(this) };
    const options = { channelPrefix: PREFIX };
    this.io = new Server({ adapter: createShardedAdapter(publisher, redis.subscriptions, options) });
    const { adapter } = this.io.sockets;
    // Left alone, it would hand frames straight to sockets, past the checks of their epoch and their window.
    Object.assign(adapter, { onMessage: ({ data }: Broadcast) => listener.onPacket(data.packet.data[1]) });
    adapter.addAll("node", new Set([address]));
  }

  /** Redis answers in order, so the adapter has subscribed by then. */
  async opened(): Promise<void> {
    await this.redis.subscriptions.ping();
  }

  post(address: string, bytes: Buffer): void {
    this.io.to(address).emit("packet", bytes);
  }

  /** The adapter drops the count of hearers, which shows a node's death long before its silence does. */
  private async publish(channel: string, bytes: Buffer): Promise<void> {
    const { commands } = this.redis;
    const hearers = await (commands.status === "ready"
      ? commands.spublish(channel, bytes).catch(() => 0)
      : 0);
    const [_prefix, _namespace, address] = channel.split("#");
    if (hearers === 0) this.listener.onAbsence(address);
  }
}
