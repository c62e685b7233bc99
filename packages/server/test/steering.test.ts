import { expect, test } from "vitest";
import { add, bench, refusal, slowLog } from "./fixtures/bench.ts";
import { MemoryLog } from "./fixtures/memory-log.ts";
import { rig } from "./fixtures/rig.ts";

const batches = (log) => log.lines.map((line) => JSON.parse(line));
const total = async (person) => (await person.ask("inspect", { question: "total" })).answer;

test("however fast steering comes, each person's latest is logged and applied before the next tick", async () => {
  const log = new MemoryLog();
  const { clock, seated } = bench({ log });
  const [red, blue] = [await seated("red"), await seated("blue")];
  await clock.pass(301);
  log.lines.length = 0;
  blue.send("steer", { command: add(100) });
  for (let amount = 1; amount <= 9; amount++) {
    red.send("steer", { command: add(amount) });
    await clock.pass(7);
  }
  expect(await total(red)).toBe(0);
  await clock.pass(500);
  expect(batches(log)).toEqual([
    {
      tick: 3,
      commands: [
        { person: blue.person, seat: "blue", host: false, command: add(100) },
        { person: red.person, seat: "red", host: true, command: add(9) },
      ],
    },
  ]);
  expect(await total(red)).toBe(109);
});

test("steering keeps its place among commands, and what comes while the log is busy is not lost", async () => {
  const log = slowLog();
  const { appends } = log;
  const { clock, seated } = bench({ log });
  const red = await seated();
  red.send("steer", { command: add(1) });
  red.send("command", { number: 1, command: add(10) });
  red.send("steer", { command: add(100) });
  red.send("command", { number: 2, command: add(1000) });
  await clock.pass(0);
  red.send("steer", { command: add(10_000) });
  appends[0].finish();
  await clock.pass(200);
  appends[1].finish();
  await clock.pass(0);
  const amounts = appends.map(({ batch }) => batch.commands.map(({ command }) => command.amount));
  expect(amounts).toEqual([[10, 100, 1000], [10_000]]);
  expect(await total(red)).toBe(11_110);
});

test("a game without ticks takes steering at once, and one without steering takes none", async () => {
  const turnBased = await bench({ game: { ticksPerSecond: 0 } }).seated();
  await turnBased.ask("steer", { command: add(2) });
  expect(await total(turnBased)).toBe(2);
  const plain = await bench({ game: { isSteering: undefined } }).seated();
  expect(await plain.ask("steer", { command: add(2) })).toMatchObject(refusal("not-steering"));
});

test("over a socket, steering needs a seat and a steering command, and waits for a step", async () => {
  const server = await rig();
  const player = await server.seated();
  await player.pace({ paused: true });
  const socket = server.socket();
  const steer = (command) => socket.emitWithAck("steer", { command });
  expect(await steer(add(1))).toMatchObject(refusal("not-joined"));
  const { person } = await socket.emitWithAck("join");
  expect(await steer(add(1))).toMatchObject(refusal("no-seat"));
  await socket.emitWithAck("sit", { seat: "blue" });
  await player.admit(person, true);
  expect(await steer(add("many"))).toMatchObject(refusal("bad-command"));
  expect(await steer({ type: "throw" })).toMatchObject(refusal("not-steering"));
  expect(await steer(add(-1))).toEqual({ ok: true });

  player.steer(add(1));
  player.steer(add(20));
  expect((await player.inspect("total")).answer).toBe(0);
  await player.step();
  expect((await player.inspect("total")).answer).toBe(20);
  expect(await player.command(add(-1))).toMatchObject(refusal("negative"));
});
