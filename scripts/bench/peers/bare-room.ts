import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as rest } from "node:timers/promises";
import type { Frame } from "@formicary/protocol";
import { Server } from "socket.io";
import { cpuMsHere } from "../kit/serving.ts";

/** Frames, each with the time after the start at which it came. */
export type Tape = { atMs: number; frame: Frame }[];

export interface BareRoom {
  url: string;
  /** Gives the milliseconds of CPU that it took. */
  broadcast(tape: Tape): Promise<number>;
  close(): void;
}

/** The peer: Socket.IO alone, in a process of its own. That runs this program again, which must then `serveBareRoom`. */
export async function startBareRoom(): Promise<BareRoom> {
  const child = fork(process.argv[1]);
  const [port] = await once(child, "message");
  return {
    url: `http://127.0.0.1:${port}`,
    async broadcast(tape: Tape): Promise<number> {
      child.send(tape);
      return (await once(child, "message"))[0];
    },
    close: (): void => child.disconnect(),
  };
}

export function serveBareRoom(): void {
  const http = createServer();
  const io = new Server(http).on("connection", (socket) => socket.join("room"));
  http.listen(0, "127.0.0.1", () => process.send?.((http.address() as AddressInfo).port));
  process.on("disconnect", () => process.exit());
  process.on("message", async (tape: Tape) => {
    const [startMs, cpuBefore] = [performance.now(), cpuMsHere()];
    for (const { atMs, frame } of tape) {
      const earlyMs = startMs + atMs - performance.now();
      if (earlyMs > 0) await rest(earlyMs);
      io.to("room").emit("frame", frame);
    }
    // For what is still queued.
    await rest(500);
    process.send?.(cpuMsHere() - cpuBefore);
  });
}
