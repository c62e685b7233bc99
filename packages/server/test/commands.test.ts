import { expect, test } from "vitest";
import { add, bench, refusal, slowLog } from "./fixtures/bench.ts";

const total = async (person) => (await person.ask("inspect", { question: "total" })).answer;

test("commands are logged in one batch, then applied, then answered, and nothing ticks meanwhile", async () => {
  const log = slowLog();
  const { clock, tick, seated } = bench({ log });
  const [red, blue] = [await seated("red"), await seated("blue")];
  await clock.pass(301);
  const answers = [
    red.send("command", { number: 1, command: add(1) }),
    blue.send("command", { number: 1, command: add(-1) }),
  ];
  await clock.pass(200);
  const late = red.send("command", { number: 2, command: add(10) });
  await clock.pass(200);
  expect(log.appends.map(({ batch }) => batch)).toMatchObject([
    {
      tick: 3,
      commands: [
        { person: red.person, seat: "red", host: true, number: 1, command: add(1) },
        { person: blue.person, seat: "blue", host: false, number: 1, command: add(-1) },
      ],
    },
  ]);
  expect([await tick(), await total(red)]).toEqual([3, 0]);

  log.appends[0].finish();
  expect(await Promise.all(answers)).toMatchObject([{ ok: true, tick: 3 }, refusal("negative")]);
  await clock.pass(0);
  log.appends[1].finish();
  expect(await late).toEqual({ ok: true, tick: 7 });
  expect(await total(red)).toBe(11);
});

test("a log that fails ends the match, and its commands are refused", async () => {
  const log = slowLog();
  const { clock, seated, noticed } = bench({ log });
  const answer = (await seated()).send("command", { number: 1, command: add(1) });
  await clock.pass(0);
  log.appends[0].fail(new Error("No room"));
  expect(await answer).toMatchObject(refusal("match-failed"));
  expect(noticed("closed")).toMatchObject([{ error: { message: "No room" } }]);
});

test("a paused match applies commands, and shows what they did", async () => {
  const { clock, seated } = bench();
  const host = await seated();
  await host.ask("pace", { paused: true });
  await host.ask("watch", { layers: ["board"] });
  expect(await host.ask("command", { number: 1, command: add(4) })).toEqual({ ok: true, tick: 0 });
  await clock.pass(100);
  expect(host.frames.at(-1).facts).toEqual({ total: 4 });
});

test("a malformed command or question is refused by the name of its field", async () => {
  const host = await bench().seated();
  const { refusal: reason } = await host.ask("command", { number: 1, command: add("many") });
  expect(reason).toEqual({ code: "bad-command", message: expect.stringMatching(/^amount: /) });
  expect(await host.ask("inspect", { question: 7 })).toMatchObject(refusal("bad-question"));
});

test("fault 29: a resent command gets its first answer, while it waits, later, and after a rejoin", async () => {
  const { clock, join, seated } = bench();
  const host = await seated();
  const request = { number: 1, command: add(5) };
  const answers = [host.send("command", request), host.send("command", request)];
  await clock.pass(1000);
  await host.leave();
  const back = await join({ token: host.token });
  answers.push(back.ask("command", request));
  expect(await Promise.all(answers)).toEqual(Array(3).fill({ ok: true, tick: 0 }));
  expect(back.lastCommand).toBe(1);
  expect(await total(back)).toBe(5);
});

test("a number that is used again for another command, or too long after, is refused", async () => {
  const host = await bench().seated();
  for (let number = 1; number < 600; number++) host.send("command", { number, command: add(1) });
  expect(await host.ask("command", { number: 599, command: add(2) })).toMatchObject(refusal("number-used"));
  expect(await host.ask("command", { number: 1, command: add(1) })).toMatchObject(refusal("number-used"));
  expect(await total(host)).toBe(599);
});

test("past the queue's limit each command is refused, and none is dropped", async () => {
  const { clock, seated } = bench();
  const host = await seated();
  const sent = Array.from({ length: 4100 }, (_, at) =>
    host.send("command", { number: at + 1, command: add(1) }),
  );
  await clock.pass(0);
  expect((await Promise.all(sent)).filter(({ ok }) => !ok)).toMatchObject(Array(4).fill(refusal("busy")));
  expect(await total(host)).toBe(4096);
});

test("an ended match is summarised once, and takes no more commands", async () => {
  const { clock, order, seated, noticed } = bench();
  const host = await seated();
  await host.ask("command", { number: 1, command: { type: "win" } });
  await clock.pass(1000);
  expect(host.latest().ended).toBe(true);
  expect(await host.ask("command", { number: 2, command: add(1) })).toMatchObject(refusal("match-over"));
  expect(await host.ask("step")).toMatchObject(refusal("match-over"));
  await order({ type: "close", reason: { code: "done", message: "" } });
  expect(noticed("summary")).toMatchObject([
    { summary: { tick: 0, outcome: { winners: ["red"] }, total: 0 } },
  ]);
});
