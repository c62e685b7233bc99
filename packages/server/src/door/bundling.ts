import type { Writable } from "node:stream";
import type { Link } from "./send-queue.ts";

/** The links that have been sent something in this turn. */
const held: Link[] = [];

/**
 * Has all that a WebSocket is sent in one turn leave in one write. A tick makes a frame for each layer, and a write
 * costs more than everything else that is done for a spectator.
 */
export function bundleWrites(link: Link): void {
  link.on("packetCreate", () => {
    const { transport } = link;
    if (!transport.writable || transport.name !== "websocket") return;
    // Engine.IO queues for a transport that is not writable, and sends the queue when it is `ready`.
    transport.writable = false;
    if (held.push(link) === 1) queueMicrotask(release);
  });
}

function release(): void {
  for (const { transport } of held.splice(0)) {
    if (transport.readyState === "closed") continue;
    const wire = (transport as unknown as { socket: { _socket?: Writable } }).socket._socket;
    transport.writable = true;
    wire?.cork();
    transport.emit("ready");
    wire?.uncork();
  }
}
