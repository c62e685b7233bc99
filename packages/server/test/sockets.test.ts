import { listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { add, refusal } from "./fixtures/bench.ts";
import { next, rig, until } from "./fixtures/rig.ts";

test("a plain Socket.IO client can join, sit, watch and command", async () => {
  const socket = (await rig()).socket();
  const frames = [];
  socket.on("frame", (frame) => frames.push(frame));
  expect(await socket.emitWithAck("stand")).toMatchObject(refusal("not-joined"));
  expect(await socket.emitWithAck("join", { match: "nowhere" })).toMatchObject(refusal("no-such-match"));
  expect(await socket.emitWithAck("join", { hostToken: "guess" })).toMatchObject(refusal("wrong-host-token"));
  expect(await socket.emitWithAck("join")).toMatchObject({
    ok: true,
    lastCommand: 0,
    roster: { home: true },
  });
  expect(await socket.emitWithAck("join")).toMatchObject(refusal("already-joined"));
  await socket.emitWithAck("sit", { seat: "red" });
  await socket.emitWithAck("watch", { layers: ["board"] });
  expect(frames[0]).toMatchObject({ keyframe: true, facts: { total: 0 } });
  expect(await socket.emitWithAck("command", { number: 1, command: add(3) })).toMatchObject({ ok: true });
  await until(() => expect(frames.map(({ facts }) => facts.total)).toContain(3));
});

test("fault 22: whatever stands where the callback should, the server goes on", async () => {
  const server = await rig();
  const socket = server.socket();
  await socket.emitWithAck("join");
  for (const event of ["join", "sit", "watch", "ack", "command", "step", "constructor", "__proto__", 7]) {
    for (const parts of [[], [null], [{}, "extra"], [{}, {}, 3], ["text"], [[]], [new Uint8Array(2)]]) {
      socket.emit(event, ...parts);
    }
  }
  expect(await socket.emitWithAck("sit", { seat: "red" }, "extra")).toMatchObject(refusal("bad-request"));
  expect(await socket.emitWithAck("toString", {})).toMatchObject(refusal("unknown-event"));
  expect(await socket.emitWithAck("pace", { speed: 65 })).toMatchObject(refusal("bad-request"));
  expect(await socket.emitWithAck("sit", { seat: "red" })).toEqual({ ok: true, seated: true });
  expect(server.logged.filter(({ level }) => level >= 40)).toEqual([]);
});

test("fault 24: a socket that drops while joining leaves nobody behind", async () => {
  const server = await rig();
  const hasty = server.socket({ transports: ["websocket"] });
  await next(hasty, "connect");
  hasty.emit("join").close();
  let witnesses = 0;
  await until(async () => {
    const witness = await server.visit();
    witness.close();
    // People are numbered as they come, so this shows that the hasty join did reach the match.
    expect(witness.person).toBe(`p${++witnesses + 1}`);
    expect(witness.roster.people.map(({ id }) => id)).toEqual([witness.person]);
  });
});

test("fault 28: simultaneous commands from two seats, and two tabs of one, are all applied", async () => {
  const server = await rig();
  const [red, blue] = [await server.seated("red"), await server.seated("blue")];
  const tabs = [red, blue, await server.visit({ token: red.token })];
  const sent = Array.from({ length: 300 }, (_, at) => tabs[at % 3].command(add(1)));
  expect((await Promise.all(sent)).filter(({ ok }) => !ok)).toEqual([]);
  expect(await red.inspect("total")).toEqual({ ok: true, answer: 300 });
});

test("after a reload, commands count from 1 again and are not taken for resends", async () => {
  const server = await rig();
  const before = await server.seated();
  await before.command(add(1));
  before.close();
  const after = await server.visit({ token: before.token });
  await after.command(add(1));
  expect(await after.inspect("total")).toEqual({ ok: true, answer: 2 });
});

test.each(["websocket", "polling"])("over %s, only the server's own page may connect", async (transport) => {
  const server = await rig();
  const from = (origin) => server.socket({ transports: [transport], extraHeaders: { origin } });
  const outcome = (socket) =>
    Promise.race(["connect", "connect_error"].map((event) => next(socket, event).then(() => event)));
  expect(await outcome(from(server.url))).toBe("connect");
  for (const origin of ["https://elsewhere.example", "http://127.0.0.1:1", "null"]) {
    expect(await outcome(from(origin))).toBe("connect_error");
  }
  expect(await listMatches(server.url)).toMatchObject([{ people: 0 }]);
});
