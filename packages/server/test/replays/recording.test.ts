import { programmeOf, readRecording, readReel, verify } from "@formicary/archive";
import { findGame } from "@formicary/games";
import {
  createMatch,
  deleteReplay,
  describeReplay,
  downloadReplay,
  endMatch,
  fetchProgramme,
  fetchReel,
  listReplays,
  pinReplay,
  takeOverReplay,
} from "@formicary/sdk";
import { expect, test } from "vitest";
import { bench } from "../fixtures/bench.ts";
import { until } from "../fixtures/rig.ts";
import { ANN, BEN, refusedAs, studio } from "./studio.ts";

test("a match with an end is recorded whole, and what is served is what is downloaded", async () => {
  const server = await studio();
  const host = await server.host({ map: "errand" });
  await host.command({ type: "dig", colony: 0, x: 20, y: 12 });
  expect(await host.ask("record", { on: false })).toMatchObject(refusedAs("always-recorded"));
  const { id } = await server.playOut(host);

  const listing = {
    id,
    map: "Errand",
    seconds: 60,
    outcome: { winners: ["red"] },
    ranked: false,
    kept: false,
  };
  expect(await listReplays({}, server.url)).toMatchObject([listing]);
  const recording = readRecording(await downloadReplay(id, server.url));
  const summary = await until(() => server.summaries()[0] ?? Promise.reject());
  expect(verify(recording, findGame)).toEqual({
    verdict: "verified",
    firstTick: 0,
    lastTick: 600,
    hash: summary.hash,
  });
  expect(await fetchProgramme(id, server.url)).toEqual(programmeOf(recording));
  const reels = recording.parts.filter(({ kind }) => kind === "reel");
  expect(await fetchReel(id, 2, server.url)).toEqual(readReel(reels[2]));
  await expect(fetchReel(id, reels.length, server.url)).rejects.toMatchObject(refusedAs("not-found"));

  const address = `${server.url}/api/replays/${id}/reels/2`;
  expect(Object.fromEntries((await fetch(address)).headers)).toMatchObject({
    "content-encoding": "gzip",
    "content-length": `${reels[2].bytes.length}`,
    "cache-control": "private, max-age=86400",
  });
  const plain = await fetch(address, { headers: { "accept-encoding": "identity" } });
  expect(await plain.json()).toEqual(readReel(reels[2]));
  await expect(deleteReplay(id, server.url, ANN)).rejects.toMatchObject(refusedAs("not-owner"));
  await deleteReplay(id, server.url, { key: server.operatorKey });
  await expect(fetchProgramme(id, server.url)).rejects.toMatchObject(refusedAs("no-such-replay"));
});

test("a fogged match's recording is closed until it ends, and an unlisted one is listed only for its maker", async () => {
  const server = await studio();
  const { url } = server;
  const host = await server.host({ map: "feud", listed: false }, { access: ANN });
  const { id, open } = host.roster.recording;
  expect(open).toBe(false);
  await until(() => expect(fetchProgramme(id, url)).rejects.toMatchObject(refusedAs("replay-closed")));
  for (const ask of [
    () => describeReplay(id, url, { key: server.operatorKey }),
    () => fetchReel(id, 0, url),
    () => downloadReplay(id, url),
    () => pinReplay(id, true, url, ANN),
    () => takeOverReplay(id, { tick: 0 }, url),
  ])
    await expect(ask()).rejects.toMatchObject(refusedAs("replay-closed"));
  expect(await listReplays({}, url, ANN)).toEqual([]);

  await server.playOut(host);
  expect(host.roster.recording).toEqual({ id, open: true });
  expect(await listReplays({}, url, BEN)).toEqual([]);
  expect(await listReplays({}, url, ANN)).toMatchObject([{ id }]);
  expect((await fetchProgramme(id, url)).lastTick).toBe(600);
});

test("the recording of a match that is closed unfinished is opened", async () => {
  const server = await studio();
  const host = await server.host({ map: "feud" });
  const { tick } = await host.step();
  await endMatch(host.roster.match, server.operatorKey, server.url);
  const { id } = await server.stored(host.roster.recording.id);
  const verdict = verify(readRecording(await downloadReplay(id, server.url)), findGame);
  expect(verdict).toMatchObject({ verdict: "verified", lastTick: tick });
});

test("a sandbox is recorded from when its host asks until they stop it", async () => {
  const server = await studio();
  const host = await server.host({ map: "yard" });
  const guest = await server.visit({ match: host.roster.match });
  expect(host.roster.recording).toBeUndefined();
  expect(await guest.ask("record", {})).toMatchObject(refusedAs("not-host"));
  const { tick } = await host.step();
  await host.ask("record", {});
  const { id } = await until(() => host.roster.recording ?? Promise.reject());
  await until(() =>
    expect(pinReplay(id, true, server.url, ANN)).rejects.toMatchObject(refusedAs("replay-live")),
  );
  await host.step();
  await host.ask("record", { on: false });
  await server.stored(id);
  expect(host.roster.recording).toBeUndefined();
  const verdict = verify(readRecording(await downloadReplay(id, server.url)), findGame);
  expect(verdict).toMatchObject({ verdict: "verified", firstTick: tick, lastTick: tick + 1 });
});

test("a match at full speed waits for its recording to be stored", async () => {
  const table = bench({ plan: { speed: "max" }, game: { hasEnd: () => true }, tickCostMs: 1 });
  await table.clock.pass(5000);
  expect(await table.tick()).toBe(600);
  const { id } = table.noticed("footage")[0].shipment.instalment;
  await table.order({ type: "shelved", id, goesOn: true });
  await table.clock.pass(5000);
  expect(await table.tick()).toBe(900);
});

test("a recording stops at an eighth of the budget, and its match goes on", async () => {
  const server = await studio({ replayDiskBytes: 8 * 20_000 });
  const { id } = await createMatch({ map: "errand", speed: "max" }, server.url);
  await until(() => expect(server.summaries()).toMatchObject([{ match: id, tick: 600 }]));
  await until(() => expect(server.logged.map(({ msg }) => msg).join()).toContain("an eighth of the budget"));
  const listings = await listReplays({}, server.url);
  expect(listings.filter(({ bytes, outcome }) => bytes > 20_000 || outcome)).toEqual([]);
});
