import type { Server } from "node:http";
import type { Socket } from "node:net";
import { householdOf } from "./address.ts";
import type { Door } from "./door.ts";
import { Headcount } from "./headcount.ts";

/** A browser opens up to six for a page, besides its WebSocket. */
const PER_SOCKET = 7;
const SPARE = 256;
/** Longer than a poll waits for the server's ping. */
const SILENCE_MS = 60_000;

/** Bounds the TCP connections under HTTP and the sockets, far above what either needs. Returns a way to cut them all. */
export function boundConnections(http: Server, { limits, trustedProxies }: Door): () => void {
  const open = new Set<Socket>();
  const count = new Headcount();
  // Behind a proxy they all come from one address.
  const mostFromOne =
    trustedProxies > 0 ? Number.POSITIVE_INFINITY : limits.addressConnections * PER_SOCKET + SPARE;
  http.maxConnections = limits.connections * PER_SOCKET + 2 * SPARE;
  http.timeout = SILENCE_MS;
  http.on("connection", (socket: Socket) => {
    const address = householdOf(socket.remoteAddress ?? "");
    if (count.from(address) >= mostFromOne) return void socket.destroy();
    open.add(socket.once("close", count.add(address)).once("close", () => open.delete(socket)));
  });
  return (): void => {
    for (const socket of open) socket.destroy();
  };
}
