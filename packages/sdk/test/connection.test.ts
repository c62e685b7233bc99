import { createServer as createHttpServer } from "node:http";
import { FRAME_WINDOW, WIRE_VERSION } from "@formicary/protocol";
import { Server } from "socket.io";
import { expect, onTestFinished, test } from "vitest";
import { add, refusal } from "../../server/test/fixtures/bench.ts";
import { next, rig, until } from "../../server/test/fixtures/rig.ts";
import { urlOf, wireTo } from "../../server/test/fixtures/wire.ts";
import { connect, listMaps } from "../src/index.ts";

test("fault 29: after a drop it rejoins, watches again, and each command is applied once", async () => {
  const server = await rig();
  const [wire, witness] = [await wireTo(server.url), await server.visit()];
  const player = await server.seated("red", { url: wire.url });
  const { person } = player;
  const statuses = [];
  player.on("status", (status) => statuses.push(status));
  await player.watch(["board"]);

  wire.stall();
  const [unheard, step] = [player.command(add(1)), player.step()];
  await until(async () => expect((await witness.inspect("total")).answer).toBe(1));
  wire.cut();
  await next(player, "status");
  const offline = player.command(add(10));

  expect(await step).toMatchObject(refusal("disconnected"));
  expect([await unheard, await offline]).toMatchObject([{ ok: true }, { ok: true }]);
  await until(() => expect(player.view("board").facts.total).toBe(11));
  expect(statuses).toEqual(["reconnecting", "connected"]);
  expect(player).toMatchObject({ person, roster: { host: person } });
});

test("commands that piled up during a drop are all applied, though they are past the rate at once", async () => {
  const server = await rig({ commandRate: 60 });
  const wire = await wireTo(server.url);
  const player = await server.seated("red", { url: wire.url });
  wire.cut();
  await next(player, "status");

  const answers = await Promise.all(Array.from({ length: 320 }, () => player.command(add(1))));
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  expect((await player.inspect("total")).answer).toBe(320);
});

test("it acknowledges frames, so it is never taken off a feed", async () => {
  const watcher = await (await rig()).visit();
  expect(watcher.view("board")).toBeUndefined();
  await watcher.watch(["board"]);
  let frames = 0;
  const stop = watcher.on("frame", () => frames++);
  await until(() => expect(frames).toBeGreaterThan(FRAME_WINDOW + 2));
  expect(watcher.tick).toBe(watcher.view("board").facts.ticks);
  stop();

  expect(await watcher.watch(["nothing"])).toMatchObject(refusal("no-such-layer"));
  expect(watcher.view("board")).toBeDefined();
  await watcher.watch([]);
  expect(watcher.view("board")).toBeUndefined();
});

test("a diff that does not follow on is dropped, and a keyframe is asked for once", async () => {
  const http = createHttpServer();
  const requests = [];
  const frame = (number, rest = {}) => ({
    layer: "a",
    epoch: 1,
    number,
    tick: number,
    facts: { number },
    ...rest,
  });
  new Server(http).on("connection", (socket) => {
    socket.on("join", (_request, reply) => reply({ ok: true, wire: 1, tick: 0, roster: {}, chat: [] }));
    socket.on("watch", () => {
      for (const sent of [frame(0, { keyframe: true }), frame(2), frame(3)]) socket.emit("frame", sent);
    });
    socket.on("refresh", (request) => {
      requests.push(request);
      for (const sent of [frame(4, { keyframe: true }), frame(5)]) socket.emit("frame", sent);
    });
    socket.on("stand", (_request, reply) => reply({ ok: true }));
  });
  const watcher = await connect({ url: await urlOf(http) });
  const seen = [];
  watcher.on("frame", (layer) => seen.push(watcher.view(layer).facts.number));
  watcher.watch(["a"]);
  await until(() => expect(seen).toEqual([0, 4, 5]));
  await watcher.stand();
  watcher.close();
  expect(requests).toEqual([{ layer: "a" }]);
});

test("it leaves a server of another wire version, on a rejoin as on the first join", async () => {
  const http = createHttpServer();
  const heard = [];
  let wire = WIRE_VERSION;
  const clients = new Server(http).on("connection", (socket) => {
    socket.on("join", (_request, reply) => {
      reply({ ok: true, wire, tick: 0, roster: { people: [], lineup: [] }, chat: [] });
    });
    socket.on("command", (request, reply) => {
      heard.push(request);
      reply({ ok: true });
    });
  });
  const url = await urlOf(http);
  const player = await connect({ url });
  onTestFinished(() => player.close());
  const reasons = [];
  player.on("closed", ({ code }) => reasons.push(code));

  wire++;
  for (const socket of clients.sockets.values()) socket.conn.close();
  await next(player, "status");
  expect(await player.command(add(1))).toMatchObject(refusal("wire-version"));
  expect([player.status, reasons, heard]).toEqual(["closed", ["wire-version"], []]);
  await expect(connect({ url })).rejects.toMatchObject({ code: "wire-version" });
});

test("once closed, every request is refused and none hangs", async () => {
  const player = await (await rig()).seated();
  const pending = player.command(add(1));
  player.close();
  expect([await pending, await player.stand()]).toMatchObject([refusal("closed"), refusal("closed")]);
  expect(player.status).toBe("closed");
});

test("something that is not a Formicary server gives an error that says so", async () => {
  const url = await urlOf(
    createHttpServer((_request, response) => response.writeHead(502).end("Bad gateway")),
  );
  await expect(connect({ url })).rejects.toMatchObject({ refusal: { code: "unreachable" } });
  await expect(listMaps(url)).rejects.toMatchObject({ code: "bad-answer" });
});

test("outside a browser, a missing url is named", async () => {
  for (const asked of [connect, listMaps]) await expect(asked()).rejects.toThrow("give the server's url");
});

test("the latest steering made during a drop is sent after the rejoin", async () => {
  const server = await rig();
  const wire = await wireTo(server.url);
  const player = await server.seated("red", { url: wire.url });
  wire.cut();
  await next(player, "status");
  player.steer(add(1));
  player.steer(add(10));
  await until(async () => expect((await player.inspect("total")).answer).toBe(10));
});
