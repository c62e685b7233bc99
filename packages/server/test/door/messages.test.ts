import { MOST_PAINTED_CELLS } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { SERVER_DEFAULTS } from "../../src/defaults.ts";
import { add, refusal } from "../fixtures/bench.ts";
import { next, rig, until } from "../fixtures/rig.ts";
import { metric, naming, stopClock } from "./callers.ts";

async function seatedSocket(server, transport = "websocket") {
  const socket = server.socket({ transports: [transport] });
  await socket.emitWithAck("join");
  await socket.emitWithAck("sit", { seat: "red" });
  return socket;
}

const times = (count, send) => Promise.all(Array.from({ length: count }, (_, at) => send(at)));
const total = async (socket) => (await socket.emitWithAck("inspect", { question: "total" })).answer;

test.each(["websocket", "polling"])(
  "over %s, a message that is too large, too deep or binary is refused, and the socket goes on",
  async (transport) => {
    const socket = await seatedSocket(await rig({ messageBytes: 2000 }), transport);
    const ask = async (question) => (await socket.emitWithAck("inspect", { question })).refusal;
    const room = 2000 - JSON.stringify(["inspect", { question: "" }]).length;
    expect(await ask("x".repeat(room))).toMatchObject({ code: "bad-question" });
    for (const question of ["x".repeat(room + 1), "é".repeat(room / 2 + 1), "x".repeat(3_000_000)]) {
      expect(await ask(question)).toMatchObject(naming("too-large", "max-message-bytes"));
    }
    expect((await ask(JSON.parse("[".repeat(900) + "]".repeat(900)))).message).toContain("16 deep");
    expect((await ask([new Uint8Array(100_000), new Uint8Array(1)])).message).toContain("binary");
    expect(await total(socket)).toBe(0);
  },
);

test("a message far past the limit, or a packet that is no message, closes that socket alone", async () => {
  const server = await rig();
  const bystander = await server.seated("blue");
  for (const packet of [
    `2["chat","${"x".repeat(5 * 2 ** 20)}"]`,
    "",
    "9",
    "31[]",
    "0/other,",
    "0",
    new Uint8Array(4),
  ]) {
    const socket = server.socket({ transports: ["websocket"] });
    await next(socket, "connect");
    socket.io.engine.write(packet);
    await next(socket, "disconnect");
  }
  expect(await bystander.command(add(1))).toMatchObject({ ok: true });
  expect(server.logged.filter(({ level }) => level >= 40)).toEqual([]);
});

test("commands past the rate are refused, and each is applied once when it is sent again", async () => {
  const socket = await seatedSocket(await rig({ commandRate: 2 }));
  const wait = stopClock();
  const send = (at) => socket.emitWithAck("command", { number: at + 1, command: add(1) });
  const answers = await times(15, send);
  expect(answers.map(({ ok }) => ok)).toEqual(answers.map((_, at) => at < 10));
  expect(answers[10].refusal).toMatchObject(naming("too-fast", "max-command-rate"));
  expect(await total(socket)).toBe(10);
  wait(5);
  expect((await times(7, (at) => send(at + 8))).filter(({ ok }) => !ok)).toEqual([]);
  expect(await total(socket)).toBe(15);
});

test.each([
  ["chatRate", "max-chat-rate", "chat", { text: "Hello" }],
  ["chatRate", "max-chat-rate", "ping", { layer: "board", x: 1, y: 1 }],
  ["watchRate", "max-watch-rate", "watch", { layers: ["board"] }],
  ["watchRate", "max-watch-rate", "refresh", { layer: "board" }],
  ["commandRate", "max-command-rate", "steer", { command: add(0) }],
  ["requestRate", "max-request-rate", "inspect", { question: "total" }],
  ["requestRate", "max-request-rate", "join", { match: "guess" }],
  ["requestRate", "max-request-rate", "nonsense", {}],
])("%s (--%s) holds for %s, on that socket and for that kind alone", async (limit, flag, event, request) => {
  const server = await rig({ [limit]: 1 });
  const [socket, other] = [await seatedSocket(server), await server.visit()];
  stopClock();
  const answers = await times(6, () => socket.emitWithAck(event, request));
  expect(answers[0].refusal?.code).not.toBe("too-fast");
  expect(answers[5].refusal).toMatchObject(naming("too-fast", flag));
  expect((await other.ask(event, request)).refusal?.code).not.toBe("too-fast");
  expect(await socket.emitWithAck("command", { number: 1, command: add(1) })).toMatchObject({ ok: true });
  expect(await socket.emitWithAck("ack", { frames: [] })).toEqual({ ok: true });
});

test("a large message counts for several, and another spelling of a name escapes no rate", async () => {
  const socket = await seatedSocket(await rig({ commandRate: 1 }));
  stopClock();
  const send = () => socket.emitWithAck("command", { number: 1, command: "x".repeat(10_000) });
  expect(await times(2, send)).toMatchObject([refusal("bad-command"), refusal("too-fast")]);
  socket.io.engine.write(`2["\\u0063ommand",${JSON.stringify({ number: 2, command: add(1) })}]`);
  await socket.emitWithAck("step");
  expect(await total(socket)).toBe(0);
});

test("the default rates let through five seconds of a player who holds down every key", async () => {
  const { commandRate, chatRate, watchRate, requestRate } = SERVER_DEFAULTS;
  const socket = await seatedSocket(await rig({ commandRate, chatRate, watchRate, requestRate }));
  stopClock();
  const cells = Array.from({ length: MOST_PAINTED_CELLS }, () => [255, 255]);
  const perSecond = [
    [30, "command", (at) => ({ number: at + 1, command: add(1) })],
    [1, "command", () => ({ number: 999, command: { type: "paint", colony: 63, brush: "nursery", cells } })],
    [30, "steer", () => ({ command: add(0) })],
    [30, "step"],
    [15, "inspect", () => ({ question: "total" })],
    [20, "ack", () => ({ frames: [] })],
    [10, "watch", () => ({ layers: ["board"] })],
    [4, "ping", () => ({ layer: "board", x: 1, y: 1 })],
    [1, "chat", () => ({ text: "Go!" })],
  ];
  const answers = await Promise.all(
    perSecond.map(([rate, event, request]) =>
      times(rate * 5, (at) => socket.emitWithAck(event, request?.(at))),
    ),
  );
  // The tally game has no brush.
  expect(answers.flat().flatMap(({ refusal }) => refusal?.code ?? [])).toEqual(Array(5).fill("bad-command"));
});

test("a socket that ignores its refusals is told so, and closed", async () => {
  const socket = await seatedSocket(await rig({ requestRate: 10 }));
  stopClock();
  const [closed, gone] = [next(socket, "closed"), next(socket, "disconnect")];
  for (let at = 0; at < 200; at++) socket.emit("inspect", { question: "x".repeat(200_000) });
  expect(await closed).toMatchObject({ code: "flooding" });
  await gone;
});

test("fault 23: a socket that asks and never reads is cut once its queue is over the limit", async () => {
  const server = await rig();
  const bystander = await server.seated("blue");
  const socket = await seatedSocket(server);
  const { ws } = socket.io.engine.transport;
  const gone = next(socket, "disconnect");
  ws.pause();
  // Answers are outside the frame window. The kernel takes the first few megabytes.
  await until(async () => {
    for (let at = 0; at < 2000; at++) ws.send(`42${at}["nonsense"]`);
    expect(await metric(server, 'refusals_total{code="not-reading"}')).toBe(1);
  });
  expect(await metric(server, "clients")).toBe(1);
  expect(await bystander.command(add(1))).toMatchObject({ ok: true });
  ws.resume();
  await gone;
});
