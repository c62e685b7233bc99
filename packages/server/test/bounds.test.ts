// What strangers can pile up on a server stays bounded.
import { statSync } from "node:fs";
import { join } from "node:path";
import { createMatch, listMatches } from "@formicary/sdk";
import { expect, test } from "vitest";
import { z } from "zod";
import { noteConduct } from "../src/match/ranking.ts";
import { malformed } from "../src/refusals.ts";
import { metric } from "./door/callers.ts";
import { add, bench } from "./fixtures/bench.ts";
import { rig, scratchFolder, until } from "./fixtures/rig.ts";

test("a match knows the latest thousand who have left, and forgets those before them", async () => {
  const table = bench();
  const gone = [];
  for (let count = 0; count < 1001; count++) {
    gone.push(await table.join());
    await gone.at(-1).leave();
  }
  const [first, second] = gone;
  expect((await table.join({ token: second.token })).person).toBe(second.person);
  expect((await table.join({ token: first.token })).person).not.toBe(first.person);
});

test("a person's latest 64 series are remembered", async () => {
  const table = bench();
  const player = await table.seated("red", { series: "first" });
  await player.ask("command", { number: 1, command: add(1) });
  const { token } = player;
  const lastAfter = async (others: number, name: string) => {
    for (let count = 0; count < others; count++) await table.join({ token, series: `${name} ${count}` });
    return (await table.join({ token, series: "first" })).lastCommand;
  };
  expect([await lastAfter(63, "some"), await lastAfter(64, "more")]).toEqual([1, 0]);
});

test("the list of matches has at most 100 more than may be in play", async () => {
  const server = await rig({ mostMatches: 2, sleepAfterMs: 0 });
  for (let count = 1; count <= 103; count++) {
    await createMatch({}, server.url);
    await until(async () => expect(await metric(server, 'matches{state="asleep"}')).toBe(count));
  }
  expect(await listMatches(server.url)).toHaveLength(102);
});

test("a result names at most 16 players", () => {
  const conduct = { teams: [], players: {} };
  const match = { lineup: [{ seat: "red", team: 0 }], game: { isForHost: () => false } };
  const commands = Array.from({ length: 17 }, (_, person) => ({ person, seat: "red", command: add(1) }));
  noteConduct(conduct, match, { commands }, (person) => `Player ${person}`);
  expect(Object.keys(conduct.players)).toHaveLength(16);
});

test("a refusal quotes at most 300 characters of what was sent", () => {
  const { error } = z.strictObject({}).safeParse({ ["x".repeat(5000)]: 1 });
  expect(malformed("bad-request", error).message).toHaveLength(300);
});

test.skipIf(process.platform === "win32")("a new data folder is its owner's alone", async () => {
  const dataFolder = join(scratchFolder(), "data");
  await rig({ dataFolder });
  expect(statSync(dataFolder).mode & 0o777).toBe(0o700);
});
