import type { Socket } from "socket.io";

export type Link = Socket["conn"];

interface Load {
  bytes: number;
  largest: number;
}

/** Calls back when what waits to go down a link, less its largest message, is over `mostBytes`. */
export function watchQueue(link: Link, mostBytes: number, onOverflow: () => void): void {
  let waiting: Load = { bytes: 0, largest: 0 };
  /** Handed to the transport, which takes no more until the kernel has all of it. */
  let leaving: Load | undefined;
  link.on("flush", () => {
    leaving = waiting;
    waiting = { bytes: 0, largest: 0 };
  });
  link.on("packetCreate", ({ data }: { data?: string }) => {
    if (link.transport.writable) leaving = undefined;
    const bytes = data?.length ?? 0;
    waiting.bytes += bytes;
    waiting.largest = Math.max(waiting.largest, bytes);
    const queued = waiting.bytes + (leaving?.bytes ?? 0);
    if (queued - Math.max(waiting.largest, leaving?.largest ?? 0) > mostBytes) onOverflow();
  });
}

/** Frees a link's queue now. A polite close would wait for the very reader that has stopped. */
export function cut(link: Link): void {
  const { socket } = link.transport as unknown as { socket?: { terminate?(): void } };
  link.close(true);
  socket?.terminate?.();
}
