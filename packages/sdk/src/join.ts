import { type Answer, type Request, refuse, type Welcome, WIRE_VERSION } from "@formicary/protocol";
import type { Socket } from "socket.io-client";

const OTHER_WIRE = refuse(
  "wire-version",
  "The server speaks another version of the protocol. Reload or update.",
);

/**
 * Every join checks the wire version, since a server may be upgraded between two. It takes a callback, because the
 * events that follow a welcome can be delivered before a promise would resolve.
 */
export function sendJoin(
  socket: Socket,
  request: Request<"join">,
  take: (answer: Answer<Welcome>) => void,
): void {
  socket.emit("join", request, (answer: Answer<Welcome>) => {
    take(answer.ok && answer.wire !== WIRE_VERSION ? { ok: false, refusal: OTHER_WIRE } : answer);
  });
}
