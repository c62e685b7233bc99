import { expect, test } from "vitest";
import { add, bench, GRACE_MS, refusal, SLEEP_AFTER_MS } from "./fixtures/bench.ts";

test.each([0.25, 1, 3, 64])("at %dx, eight seconds hold 80 times that many ticks", async (speed) => {
  const { clock, tick } = bench({ plan: { speed } });
  await clock.pass(8001);
  expect(await tick()).toBe(80 * speed);
});

test("a pause stops the ticks, a step takes one, and the paused time is not made up", async () => {
  const { clock, tick, seated } = bench();
  const host = await seated();
  await clock.pass(1001);
  expect(await host.ask("step")).toEqual({ ok: true, tick: 11 });
  expect(host.latest().pace).toEqual({ speed: 1, paused: true, slowed: false });
  await clock.pass(60_000);
  expect(await tick()).toBe(11);
  await host.ask("pace", { paused: false, speed: 2 });
  await clock.pass(1001);
  expect(await tick()).toBe(31);
});

test("only the host sets the pace", async () => {
  const { seated } = bench();
  await seated("red");
  const guest = await seated("blue");
  expect(await guest.ask("pace", { paused: true })).toMatchObject(refusal("not-host"));
  expect(await guest.ask("step")).toMatchObject(refusal("not-host"));
  expect(guest.latest().pace.paused).toBe(false);
});

test("a match that cannot keep up says so, skips no tick, and does not rush afterwards", async () => {
  const { clock, cost, tick, seated } = bench({ plan: { speed: 8 }, tickCostMs: 50 });
  const host = await seated();
  await clock.pass(5000);
  expect(host.latest().pace.slowed).toBe(true);
  await host.ask("watch", { layers: ["board"] });
  expect(host.frames[0].facts.ticks).toBe(host.frames[0].tick);

  const before = await tick();
  cost.tickMs = 0;
  await clock.pass(3000);
  expect(host.latest().pace.slowed).toBe(false);
  expect((await tick()) - before).toBeLessThan(80 * 3.6);
});

test("flat out, commands are still answered", async () => {
  const { tick, seated } = bench({ plan: { speed: "max" }, tickCostMs: 1 });
  const host = await seated();
  const before = await tick();
  expect(await host.ask("command", { number: 1, command: add(1) })).toEqual({ ok: true, tick: before });
  expect(await tick()).toBeGreaterThan(before);
});

test("a game without ticks advances only on commands", async () => {
  const { clock, tick, seated } = bench({ game: { ticksPerSecond: 0 } });
  const host = await seated();
  await clock.pass(5000);
  expect(await host.ask("step")).toMatchObject(refusal("no-ticks"));
  expect(await host.ask("command", { number: 1, command: add(1) })).toEqual({ ok: true, tick: 0 });
  expect(await tick()).toBe(0);
});

test("a created match plays at once, sleeps when it is left alone, and wakes on a join", async () => {
  const { clock, tick, join, noticed } = bench({ plan: { home: false } });
  await clock.pass(SLEEP_AFTER_MS * 2);
  const slept = await tick();
  expect(slept).toBeCloseTo(SLEEP_AFTER_MS / 100, -1);

  const visitor = await join();
  await clock.pass(SLEEP_AFTER_MS * 2);
  expect(await tick()).toBeCloseTo(slept * 3, -1);
  await visitor.leave();
  await clock.pass(SLEEP_AFTER_MS * 2);
  expect(await tick()).toBeCloseTo(slept * 4, -1);
  expect(noticed("asleep").map(({ asleep }) => asleep)).toEqual([true, false, true]);
});

test("a match says that it is awake before it welcomes whoever woke it", async () => {
  const { clock, join, noticed } = bench({ plan: { home: false } });
  await clock.pass(SLEEP_AFTER_MS);
  await join();
  expect(noticed("asleep").map(({ asleep }) => asleep)).toEqual([true, false]);
});

test("refused joins do not keep a match awake", async () => {
  const { clock, join, noticed } = bench({ plan: { home: false, hostToken: "right" } });
  await clock.pass(SLEEP_AFTER_MS - 1);
  expect(await join({ hostToken: "wrong" })).toMatchObject(refusal("wrong-host-token"));
  await clock.pass(1);
  expect(noticed("asleep")).toHaveLength(1);
});

test("the home match never sleeps, even if its host pauses it and walks away", async () => {
  const { clock, tick, seated } = bench();
  const host = await seated();
  await host.ask("pace", { paused: true, speed: 8 });
  await host.leave();
  await clock.pass(GRACE_MS + SLEEP_AFTER_MS * 2 + 1);
  expect(await tick()).toBe((SLEEP_AFTER_MS * 2) / 100);
});

test("figures are reported once a period, whatever the speed", async () => {
  const { clock, noticed } = bench({ plan: { speed: 64, reports: true } });
  await clock.pass(500);
  expect(noticed("report").map(({ tick }) => tick)).toEqual([0, 100, 200, 300]);
});
