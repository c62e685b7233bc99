import { setTimeout as rest } from "node:timers/promises";
import { FRAMES_PER_ACK, type Frame } from "@formicary/protocol";
import { io, type Socket } from "socket.io-client";
import { must, pageLayers } from "./player.ts";

const ARRIVAL_MS = 5;

/** Sockets that count the frames they get. They keep no views, or one process could not be a thousand pages. */
export class Crowd {
  readonly sockets: Socket[] = [];
  frames = 0;

  async gather(url: string, size: number, enter?: (socket: Socket) => Promise<void>): Promise<void> {
    const arrive = async (): Promise<void> => {
      const socket = io(url, { forceNew: true, transports: ["websocket"], reconnection: false });
      this.sockets.push(socket);
      socket.on("frame", () => this.frames++);
      await new Promise<void>((resolve, reject) => socket.on("connect", resolve).on("connect_error", reject));
      await enter?.(socket);
    };
    await Promise.all(Array.from({ length: size }, (_, place) => rest(place * ARRIVAL_MS).then(arrive)));
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }
}

/** Watches what a page does, and acknowledges as the SDK does. */
export async function spectate(socket: Socket, match: string): Promise<void> {
  const unacknowledged = new Map<string, { layer: string; epoch: number; number: number; count: number }>();
  socket.on("probe", ({ number }) => socket.emit("ack", { frames: [], probe: number }));
  socket.on("frame", ({ layer, epoch, number }: Frame) => {
    const count = (unacknowledged.get(layer)?.count ?? 0) + 1;
    unacknowledged.set(layer, { layer, epoch, number, count });
    if (count < FRAMES_PER_ACK) return;
    socket.emit("ack", { frames: [...unacknowledged.values()].map(({ count, ...latest }) => latest) });
    unacknowledged.clear();
  });
  must(await socket.emitWithAck("join", { match }));
  socket.emit("ack", { frames: [], probe: 0 });
  must(await socket.emitWithAck("watch", { layers: pageLayers(0) }));
}
