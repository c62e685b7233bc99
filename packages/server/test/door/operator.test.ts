import { createMatch, endMatch, listAllMatches, listMatches } from "@formicary/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { SERVER_DEFAULTS } from "../../src/defaults.ts";
import { add, refusal } from "../fixtures/bench.ts";
import { next, rig, until } from "../fixtures/rig.ts";
import { call, metric } from "./callers.ts";

test("the operator's key lists every match and ends one, and nothing else does", async () => {
  const access = { password: "friends" };
  const server = await rig(access);
  const { url, operatorKey } = server;
  const { id, hostToken } = await createMatch({ listed: false }, url, access);
  const closed = next(await server.visit({ match: id, ...access }), "closed");
  for (const key of ["", "friends", hostToken, operatorKey.slice(1)]) {
    await expect(listAllMatches(key, url)).rejects.toMatchObject({ code: "not-operator" });
    await expect(endMatch(id, key, url)).rejects.toMatchObject({ code: "not-operator" });
  }
  expect(await listMatches(url, access)).toHaveLength(1);
  expect(await listAllMatches(operatorKey, url)).toMatchObject([
    { home: true },
    { id, listed: false, people: 1 },
  ]);

  await endMatch(id, operatorKey, url);
  expect(await closed).toMatchObject({ code: "ended-by-operator" });
  expect(await listAllMatches(operatorKey, url)).toHaveLength(1);
  await expect(endMatch(id, operatorKey, url)).rejects.toMatchObject({ code: "no-such-match" });
  await until(() => expect(server.summaries()).toMatchObject([{ match: id }]));
});

test("/metrics gives tick time, lag, clients, bytes, matches and refusals, and names no match", async () => {
  const server = await rig();
  const { id } = await createMatch({ listed: false, speed: 64 }, server.url);
  await createMatch({ lobby: true }, server.url);
  const player = await server.seated("red", { match: id });
  await player.watch(["board"]);
  await player.command(add(-1));
  await until(async () => expect(await metric(server, "ticks_total")).toBeGreaterThan(100));
  for (const name of [
    "tick_seconds_total",
    "longest_tick_seconds_count",
    "sent_bytes_total",
    "received_bytes_total",
  ]) {
    expect([name, (await metric(server, name)) > 0]).toEqual([name, true]);
  }
  expect(await metric(server, "lag_seconds")).toBeGreaterThanOrEqual(0);
  expect(await metric(server, 'matches{state="awake"}')).toBe(3);
  expect(await metric(server, 'refusals_total{code="negative"}')).toBe(1);
  expect(await metric(server, "clients")).toBe(1);
  expect((await call(server, "/metrics")).text).not.toContain(id);
  player.close();
  await until(async () => expect(await metric(server, "clients")).toBe(0));
});

test.each(["exitThread", "hang"])(
  "by default, a match that takes its thread down (%s) ends alone",
  async (type) => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const server = await rig({ workers: SERVER_DEFAULTS.workers, sleepAfterMs: 0 });
    const sleeper = await createMatch({}, server.url);
    await until(async () => expect(await metric(server, 'matches{state="asleep"}')).toBe(1));
    const { id } = await createMatch({}, server.url);
    const [victim, neighbour] = [await server.seated("red", { match: id }), await server.seated()];
    const doomed = victim.command({ type });
    // Each second that is made to pass, the other two threads are heard from.
    let answered = false;
    doomed.then(() => (answered = true));
    while (!answered) {
      vi.advanceTimersByTime(1000);
      expect(await neighbour.command(add(1))).toMatchObject({ ok: true });
      expect((await call(server, `/api/matches/${sleeper.id}`)).status).toBe(200);
    }
    expect(await doomed).toMatchObject(refusal("match-failed"));
    expect((await listMatches(server.url)).map((match) => match.id)).toEqual([
      neighbour.roster.match,
      sleeper.id,
    ]);
    expect(server.logged.filter(({ err }) => err)).toMatchObject([{ match: id }]);
    expect(await metric(server, "match_failures_total")).toBe(1);
  },
);

test("a match can still be made after the spare threads have been let go", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await rig({ workers: 2, stallSeconds: 1000 });
  await endMatch((await createMatch({}, server.url)).id, server.operatorKey, server.url);
  const watchdogs = vi.getTimerCount();
  vi.advanceTimersByTime(60_000);
  await until(() => expect(vi.getTimerCount()).toBe(watchdogs - 1));
  await createMatch({}, server.url);
  expect(await listMatches(server.url)).toHaveLength(2);
  expect(server.logged.filter(({ err }) => err)).toEqual([]);
});
