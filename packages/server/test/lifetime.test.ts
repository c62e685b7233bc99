import { createMatch, listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { add, refusal } from "./fixtures/bench.ts";
import { next, rig, until } from "./fixtures/rig.ts";

test("when the home match ends, its summary is kept and the next seed starts", async () => {
  const home = { game: "colony", map: { name: "Slate" }, seed: 0xffff_ffff, speed: 1 };
  const server = await rig({ home, homeIntervalMs: 0 });
  const host = await server.seated();
  const closed = next(host, "closed");
  await host.command(add(2));
  await host.command({ type: "win" });
  expect(await closed).toMatchObject({ code: "match-over" });
  expect((await server.visit()).roster).toMatchObject({ home: true, seed: 0, ended: false });

  const summary = { match: host.roster.match, seed: home.seed, total: 2, outcome: { winners: ["red"] } };
  await until(() => expect(server.summaries()).toMatchObject([summary]));
  expect(server.logged.filter((line) => line.summary)).toMatchObject([{ summary }]);
  expect(await listMatches(server.url)).toHaveLength(1);
});

test("watchers see the end of the home match before it is replaced", async () => {
  const server = await rig({ homeIntervalMs: 600_000 });
  const host = await server.seated();
  await host.command({ type: "win" });
  await until(() => expect(host.roster.ended).toBe(true));
  expect((await server.visit()).roster).toMatchObject({ match: host.roster.match, ended: true });
});

test.each(["throw", "throwOnTick"])("an error in one match (%s) ends only that match", async (type) => {
  const server = await rig();
  const { id } = await createMatch({}, server.url);
  const [victim, neighbour] = [await server.seated("red", { match: id }), await server.seated()];
  const closed = next(victim, "closed");
  await victim.command({ type });
  expect(await closed).toMatchObject({ code: "match-failed" });
  expect(await neighbour.command(add(1))).toMatchObject({ ok: true });
  await expect(server.visit({ match: id })).rejects.toMatchObject({ refusal: { code: "match-failed" } });
  expect(server.logged.filter(({ err }) => err)).toMatchObject([
    { match: id, err: { stack: expect.stringContaining("broke") } },
  ]);
});

test("a thread that dies takes only its own matches, and the home match starts again", async () => {
  const server = await rig({ workers: 2, homeIntervalMs: 0 });
  const { id } = await createMatch({}, server.url);
  const [victim, neighbour] = [await server.seated(), await server.seated("red", { match: id })];
  expect(await victim.command({ type: "exitThread" })).toMatchObject(refusal("match-failed"));
  expect(await neighbour.command(add(1))).toMatchObject({ ok: true });
  await until(async () => expect((await server.visit()).roster.seed).toBe(2));
});

test("a match at full speed starves neither its own commands nor its thread's other matches", async () => {
  const server = await rig();
  const { id } = await createMatch({ speed: "max" }, server.url);
  const [racer, neighbour] = [await server.seated("red", { match: id }), await server.seated()];
  expect(await racer.command(add(1))).toMatchObject({ ok: true });
  const { tick } = await neighbour.command(add(1));
  await neighbour.watch(["board"]);
  await until(() => expect(neighbour.tick).toBeGreaterThan(tick + 2));
});

test("past the limit of matches in play, a new one is refused, however many ask at once", async () => {
  const server = await rig({ mostMatches: 2 });
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => createMatch({}, server.url)));
  const full = { reason: { code: "too-many-matches", message: expect.stringContaining("2 matches") } };
  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([full, full]);
  expect(await listMatches(server.url)).toHaveLength(3);
});

test("a shutdown keeps each match's summary, and leaves clients trying to come back", async () => {
  const server = await rig();
  const { id } = await createMatch({ seed: 9 }, server.url);
  const status = next(await server.visit({ match: id }), "status");
  await server.close();
  expect(await status).toBe("reconnecting");
  expect(server.summaries()).toMatchObject([{ seed: 1 }, { match: id, seed: 9, outcome: null }]);
  await expect(listMatches(server.url)).rejects.toMatchObject({ code: "unreachable" });
});
