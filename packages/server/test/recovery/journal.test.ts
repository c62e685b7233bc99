import { refuse } from "@formicary/protocol";
import { expect, test } from "vitest";
import { Arrears } from "../../src/match/arrears.ts";
import { staggerAmong } from "../../src/recovery/stagger.ts";
import {
  add,
  bench,
  COVER_AFTER_MS,
  duel,
  GRACE_MS,
  lobby,
  personIn,
  refusal,
  SLEEP_AFTER_MS,
} from "../fixtures/bench.ts";
import { MemoryLog } from "../fixtures/memory-log.ts";
import { tallyGame } from "../fixtures/tally-game.ts";

const FULL = refuse("not-stored", "The disk is full.");
const LOBBY = { home: false, lobby: true, hostToken: "host" };
const total = async (person) => (await person.ask("inspect", { question: "total" })).answer;
const checkpointTicks = ({ noticed }) =>
  noticed("keep").flatMap(({ keeping }) => keeping.checkpoint?.save.tick ?? []);

test("a crash at any moment loses at most a second of play", async () => {
  const before = bench();
  for (let moment = 0; moment < 100; moment++) {
    await before.clock.pass(730);
    const lost = (await before.tick()) - (await bench({ recovery: before.wreck() }).tick());
    expect(lost).toBeGreaterThanOrEqual(0);
    expect(lost).toBeLessThanOrEqual(10);
  }
});

test("a checkpoint comes within each minute, after three seconds of work, and at a shutdown", async () => {
  const table = bench();
  await table.clock.pass(130_000);
  expect(checkpointTicks(table)).toEqual([0, 589, 1179]);
  await table.order({ type: "close", reason: refuse("shutting-down", "") });
  expect(checkpointTicks(table).at(-1)).toBe(1300);

  const busy = bench({ tickCostMs: 50 });
  await busy.clock.pass(13_000);
  expect(checkpointTicks(busy)).toEqual([0, 60, 120]);
});

test("a match that starts among many takes one early checkpoint, and stays out of step with them", async () => {
  const table = bench({ plan: { staggerMs: 10_000 } });
  await table.clock.pass(130_000);
  expect(checkpointTicks(table)).toEqual([0, 99, 689, 1279]);
  const seconds = Array.from({ length: 100 }, (_, place) => Math.floor(staggerAmong(8 + place) / 1000));
  expect(new Set(seconds).size).toBe(30);
  expect(staggerAmong(2)).toBeUndefined();
});

test("on a tick node, a thread's matches owe a second of work besides the largest debt", async () => {
  const arrears = new Arrears();
  const tables = [20, 10, 10, 5, 5, 0].map((tickCostMs) => bench({ tickCostMs, arrears }));
  const owedBy = async (table) => ((await table.tick()) - checkpointTicks(table).at(-1)) * table.cost.tickMs;
  const owed = [];
  for (let moment = 0; moment < 200; moment++) {
    for (const table of tables) await table.clock.pass(100);
    const debts = await Promise.all(tables.map(owedBy));
    owed.push(debts.reduce((total, debt) => total + debt) - Math.max(...debts));
  }
  expect(Math.max(...owed)).toBeGreaterThan(900);
  expect(Math.max(...owed)).toBeLessThan(1100);
  expect(checkpointTicks(tables.at(-1))).toEqual([0]);
});

test("a paused match's debt is called in, a closed one's is forgotten, and a match alone keeps its own times", async () => {
  const arrears = new Arrears();
  const [paused, closed] = [bench({ tickCostMs: 50, arrears }), bench({ tickCostMs: 50, arrears })];
  await paused.clock.pass(4000);
  await (await paused.seated()).ask("pace", { paused: true });
  await paused.clock.pass(2000);
  expect(checkpointTicks(paused)).toEqual([0]);
  await closed.clock.pass(3000);
  await paused.clock.pass(0);
  expect(checkpointTicks(paused)).toEqual([0, await paused.tick()]);

  await closed.order({ type: "close", reason: refuse("ended", "") });
  const alone = bench({ tickCostMs: 50, arrears });
  await alone.clock.pass(13_000);
  expect(checkpointTicks(alone)).toEqual([0, 60, 120]);
});

test("a match that is recovered among many leaves its checkpoint for later, unless it was slow to recover", async () => {
  const before = bench();
  await before.clock.pass(5000);
  const [recovery, plan] = [before.wreck(), { staggerMs: 10_000 }];
  const { tick } = recovery.tail.at(-1);
  const quick = bench({ plan, recovery });
  await quick.clock.pass(11_000);
  expect(checkpointTicks(quick)).toEqual([tick + 99]);
  for (const other of [{}, { plan, tickCostMs: 50 }, { plan, game: { rulesVersion: 2 } }])
    expect(checkpointTicks(bench({ recovery, ...other }))).toEqual([tick]);
});

test("a shutdown leaves no log to play, though the match was only just recovered and has never ticked", async () => {
  const before = bench();
  const host = await before.seated();
  await host.ask("pace", { paused: true });
  await host.ask("command", { number: 1, command: add(5) });
  const after = bench({ plan: { staggerMs: 10_000 }, recovery: before.wreck() });
  await after.order({ type: "close", reason: refuse("shutting-down", "") });
  expect(after.wreck().tail).toEqual([]);
  expect(await total(await bench({ recovery: after.wreck() }).join({ token: host.token }))).toBe(5);
});

test("a match in which nothing happens stores nothing", async () => {
  const table = bench();
  await (await table.seated()).ask("pace", { paused: true });
  await table.clock.pass(120_000);
  const count = () => table.noticed("keep").length + table.noticed("log").length;
  const before = count();
  await table.clock.pass(600_000);
  expect(count()).toBe(before);
});

test("a command is applied once, whether a checkpoint or the log holds it, however often it is resent", async () => {
  const before = bench();
  const host = await before.seated("red", { series: "tab" });
  const first = await host.ask("command", { number: 1, command: add(1) });
  await before.clock.pass(61_000);
  const second = await host.ask("command", { number: 2, command: add(10) });

  const back = await bench({ recovery: before.wreck() }).join({ token: host.token, series: "tab" });
  expect(back.lastCommand).toBe(2);
  expect(await back.ask("command", { number: 1, command: add(1) })).toEqual(first);
  expect(await back.ask("command", { number: 2, command: add(10) })).toEqual(second);
  expect(await total(back)).toBe(11);
});

test("a contest comes back with its sides, its host and its pace, and strangers still see nothing", async () => {
  const before = await duel();
  await before.host.ask("pace", { speed: 4, paused: true });
  const after = bench({ plan: LOBBY, recovery: before.wreck() });
  const [stranger, rival] = [await after.join(), await after.join({ token: before.rival.token })];
  expect(rival.roster).toMatchObject({
    competitive: true,
    host: before.host.person,
    pace: { speed: 4, paused: true },
  });
  expect(personIn(rival.roster, before.rival)).toMatchObject({ name: "Rival", seat: "blue" });
  expect([before.host.person, before.rival.person]).not.toContain(stranger.person);
  expect(await stranger.ask("watch", { layers: ["board"] })).toMatchObject({ ok: false });
  expect(await rival.ask("sit", { seat: "red" })).toMatchObject(refusal("other-side"));

  await after.clock.pass(COVER_AFTER_MS + GRACE_MS);
  expect(rival.latest().lineup).toMatchObject([{ covered: true }, { covered: false }]);
  expect(personIn(rival.latest(), before.host).seat).toBe("red");
});

test("a lobby comes back as it was arranged", async () => {
  const before = await lobby();
  await before.host.ask("arrange", { seat: "blue", strength: "hard" });
  const back = await bench({ plan: LOBBY, recovery: before.wreck() }).join({ token: before.host.token });
  expect(back.roster).toMatchObject({ lobby: true, host: back.person, lineup: [{}, { strength: "hard" }] });
  expect(await back.ask("start")).toEqual({ ok: true });
});

test("under changed rules, what can be applied is, the rest is reported, and the match is unranked", async () => {
  const plan = { home: false, ranked: true };
  const before = bench({ plan });
  const host = await before.seated();
  for (const [number, amount] of [
    [1, 5],
    [2, 500],
    [3, 7],
  ])
    await host.ask("command", { number, command: add(amount) });
  const same = await bench({ plan, recovery: before.wreck() }).join({ token: host.token });
  expect(same.roster).toMatchObject({ ranked: true, rulesChanged: undefined });

  const apply = (state, seat, command) =>
    command.amount > 100 ? refuse("too-much", "No more than 100.") : tallyGame.apply(state, seat, command);
  const after = bench({ plan, recovery: before.wreck(), game: { rulesVersion: 2, apply } });
  const back = await after.join({ token: host.token });
  expect(await total(back)).toBe(12);
  expect(back.roster).toMatchObject({ ranked: false, rulesChanged: { unapplied: 1 } });
  const unapplied = [{ command: add(500), reason: "No more than 100." }];
  expect(after.noticed("recovered")).toMatchObject([{ rulesChange: { from: 1, to: 2, unapplied } }]);
});

test("a match that cannot be stored stands still, says why, and loses no ruling", async () => {
  const memory = new MemoryLog();
  let trouble: unknown;
  const table = bench({
    log: { lines: memory.lines, append: async (batch) => trouble ?? memory.append(batch) },
  });
  const host = await table.join();
  trouble = FULL;
  await host.ask("sit", { seat: "red" });
  await table.order({ type: "hold", reason: FULL });
  const tick = await table.tick();
  await table.clock.pass(10_000);
  expect(await host.ask("command", { number: 1, command: add(1) })).toEqual({ ok: false, refusal: FULL });
  expect([await table.tick(), await total(host), host.latest().held]).toEqual([tick, 0, FULL]);

  trouble = undefined;
  await table.order({ type: "hold" });
  await table.clock.pass(1000);
  expect(table.rulings()).toEqual([{ tick, type: "cover", seat: "red", covered: false }]);
  expect([await table.tick(), host.latest().held]).toEqual([tick + 10, undefined]);
});

test("a match that is set to keep running does not sleep, before a restart or after", async () => {
  const plan = { home: false };
  const before = bench({ plan });
  const host = await before.seated();
  await host.ask("open", { keepRunning: true });
  await host.leave();
  for (const table of [before, bench({ plan, recovery: before.wreck() })]) {
    await table.clock.pass(SLEEP_AFTER_MS * 2);
    expect([table.noticed("asleep"), await table.tick()]).toEqual([[], SLEEP_AFTER_MS / 50]);
  }
});

test("a match that was asleep stays so until somebody joins", async () => {
  const before = bench({ plan: { home: false } });
  await before.clock.pass(SLEEP_AFTER_MS + 1000);
  const after = bench({ plan: { home: false }, recovery: before.wreck() });
  await after.clock.pass(5000);
  expect(await after.tick()).toBe(await before.tick());
  await after.join();
  await after.clock.pass(1000);
  expect(await after.tick()).toBe((await before.tick()) + 10);
});
