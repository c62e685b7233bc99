import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { watchQueue } from "../../src/door/send-queue.ts";

test("the queue may hold its limit besides its largest message, and what has left does not count", () => {
  const link = Object.assign(new EventEmitter(), { transport: { writable: true } });
  let overflows = 0;
  watchQueue(link, 100, () => overflows++);
  const send = (bytes) => {
    link.emit("packetCreate", { data: "x".repeat(bytes) });
    if (link.transport.writable) link.emit("flush");
    link.transport.writable = false;
  };
  for (let sent = 0; sent < 10; sent++) {
    send(5000);
    link.transport.writable = true;
  }
  for (const bytes of [60, 5000, 40]) send(bytes);
  expect(overflows).toBe(0);
  send(1);
  expect(overflows).toBe(1);
});
