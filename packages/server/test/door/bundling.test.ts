import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { io } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { bundleWrites } from "../../src/door/bundling.ts";

test("what a socket is sent in one turn leaves in one write, in order, and a goodbye does not overtake it", async () => {
  const http = createServer().listen(0, "127.0.0.1");
  await once(http, "listening");
  const server = new Server(http);
  onTestFinished(() => server.close());
  server.engine.on("connection", bundleWrites);
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ["websocket"] });
  const [[wire], [socket]] = await Promise.all([once(http, "connection"), once(server, "connection")]);
  await once(client, "connect");
  const heard = [];
  client.on("frame", (number) => heard.push(number));
  const writes = [vi.spyOn(wire, "_write"), vi.spyOn(wire, "_writev")];

  for (const number of [1, 2, 3]) server.emit("frame", number);
  await expect.poll(() => heard).toEqual([1, 2, 3]);
  expect(writes.flatMap(({ mock }) => mock.calls)).toHaveLength(1);

  socket.emit("frame", 4);
  socket.disconnect(true);
  await once(client, "disconnect");
  expect(heard).toEqual([1, 2, 3, 4]);
});
