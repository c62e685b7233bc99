import { gzipSync } from "node:zlib";
import { programmeOf, readRecording, readReel, writeRecording } from "@formicary/archive";
import {
  deleteReplay,
  describeReplay,
  downloadReplay,
  endMatch,
  fetchProgramme,
  fetchReel,
  listReplays,
  pinReplay,
  takeOverReplay,
  uploadReplay,
} from "@formicary/sdk";
import { expect, test } from "vitest";
import { until } from "../fixtures/rig.ts";
import { ANN, BEN, mapOf, recordingOf, refusedAs, studio } from "./studio.ts";

const { recording, file, hashes } = recordingOf({ ticks: 40 });

test("an upload comes back as it went, is listed for its owner, and only they can delete it", async () => {
  const { url } = await studio({ keptReplays: 2 });
  await expect(uploadReplay(file, url)).rejects.toMatchObject(refusedAs("key-needed"));
  const first = await uploadReplay(file, url, ANN);
  expect(first).toMatchObject({
    map: "Yard",
    seconds: 4,
    uploaded: true,
    kept: true,
    ranked: false,
    deletable: true,
  });
  expect(readRecording(await downloadReplay(first.id, url))).toEqual(readRecording(file));
  const second = await uploadReplay(file, url, ANN);
  await expect(uploadReplay(file, url, ANN)).rejects.toMatchObject(refusedAs("too-many-replays"));

  expect(await listReplays({}, url, BEN)).toEqual([]);
  expect(await listReplays({ limit: 1 }, url, ANN)).toEqual([second]);
  expect(await listReplays({ after: second.id }, url, ANN)).toEqual([first]);
  await expect(deleteReplay(first.id, url, BEN)).rejects.toMatchObject(refusedAs("not-owner"));
  await deleteReplay(first.id, url, ANN);
  expect(await listReplays({}, url, ANN)).toEqual([second]);
});

test("an upload that is damaged, too large or unpacks to too much is refused", async () => {
  const { url } = await studio({ replayBytes: 200_000, replayUnpackedBytes: 4_000_000 });
  const withReels = (bytes, count) =>
    writeRecording({
      ...recording,
      parts: [...recording.parts, ...Array(count).fill({ kind: "reel", firstTick: 40, lastTick: 40, bytes })],
    });
  const roomy = gzipSync(`[${" ".repeat(1_000_000)}]`);
  const understated = Buffer.concat([roomy, gzipSync(" ")]);
  const cases = [
    [file.subarray(0, -5), "damaged", "cut short"],
    [Buffer.from("{}"), "wrong-file", "not a Formicary recording"],
    [new Uint8Array(200_001), "too-large", "--max-replay-bytes"],
    [withReels(roomy, 5), "too-large", "--max-replay-unpacked-bytes"],
    [withReels(understated, 5), "too-large", "unpacks to more"],
    [withReels(gzipSync("[7]"), 1), "damaged", "other than frames"],
  ];
  for (const [bytes, code, words] of cases) {
    const refusal = { code, message: expect.stringContaining(words) };
    await expect(uploadReplay(bytes, url, ANN)).rejects.toMatchObject({ refusal });
  }
  expect(await listReplays({}, url, ANN)).toEqual([]);
});

test("taking over starts an unranked match at that very tick, and counts as a creation", async () => {
  const server = await studio({ creations: 1 });
  const { id } = await uploadReplay(file, server.url, ANN);
  await expect(takeOverReplay(id, { tick: 41 }, server.url)).rejects.toMatchObject(refusedAs("bad-request"));
  const taken = await takeOverReplay(id, { tick: 20, speed: 0.25 }, server.url);
  expect(taken).toMatchObject({ tick: 20, rulesDiffer: false });
  await expect(takeOverReplay(id, { tick: 20 }, server.url)).rejects.toMatchObject(refusedAs("too-fast"));

  const host = await server.visit({ match: taken.id, hostToken: taken.hostToken });
  expect(host.roster.ranked).toBe(false);
  let { tick } = await host.step();
  while (tick % 10 !== 0) ({ tick } = await host.step());
  await endMatch(taken.id, server.operatorKey, server.url);
  await until(() => expect(server.summaries()).toMatchObject([{ tick, hash: hashes[tick] }]));
});

test("taking over an upload is held to the limits on uploaded maps", async () => {
  const { url } = await studio({ mapSide: 40 });
  const { id } = await uploadReplay(file, url, ANN);
  await expect(takeOverReplay(id, { tick: 20 }, url)).rejects.toMatchObject(refusedAs("map-too-large"));
});

test("a recording made under other rules is still served whole", async () => {
  const { url } = await studio();
  const other = { ...recording, rulesVersion: recording.rulesVersion + 1 };
  const { id } = await uploadReplay(writeRecording(other), url, ANN);
  expect(await fetchProgramme(id, url)).toEqual(programmeOf(other));
  for (const [place, reel] of other.parts.filter(({ kind }) => kind === "reel").entries())
    expect(await fetchReel(id, place, url)).toEqual(readReel(reel));
  await expect(takeOverReplay(id, { tick: 20 }, url)).rejects.toMatchObject(refusedAs("newer-version"));
});

test("the oldest go first when the budget is spent, but never an upload, a pin or a ranked game", async () => {
  const budget = 150_000;
  const server = await studio({ replayDiskBytes: budget });
  const { url } = server;
  const giveUp = async (map = "errand") => {
    const host = await server.host({ map });
    await host.command({ type: "surrender" });
    await until(() => expect(host.roster.ended).toBe(true));
    return (await server.stored(host.roster.recording.id)).id;
  };
  const upload = (await uploadReplay(file, url, ANN)).id;
  const ranked = await server.host({ map: "sprint", ranked: true });
  await ranked.command({ type: "dig", colony: 0, x: 20, y: 12 });
  const entry = await server.playOut(ranked);
  expect(entry).toMatchObject({ ranked: true, kept: true });
  const pinned = await giveUp();
  expect(await pinReplay(pinned, true, url, ANN)).toMatchObject({ pinned: true, kept: true });

  const others = [];
  const listed = async () => (await listReplays({ limit: 200 }, url, ANN)).map(({ id }) => id).reverse();
  do others.push(await giveUp());
  while ((await listed()).includes(others[1] ?? others[0]));
  const left = await listed();
  expect(left).toEqual([upload, entry.id, pinned, ...others.slice(3 - left.length)]);
  const listings = await listReplays({ limit: 200 }, url, ANN);
  expect(listings.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(budget);

  await pinReplay(pinned, false, url, ANN);
  await giveUp();
  await giveUp();
  await expect(describeReplay(pinned, url)).rejects.toMatchObject(refusedAs("no-such-replay"));
  const fill = async () => {
    for (let count = 0; count < 19; count++) await uploadReplay(file, url, BEN);
  };
  await expect(fill()).rejects.toMatchObject(refusedAs("replays-full"));
});

test("of the home matches that nobody played, only the latest three are kept", async () => {
  const home = { game: "colony", map: mapOf("sprint"), seed: 1, speed: "max" };
  const server = await studio({ home, homeIntervalMs: 1 });
  await until(() => expect(server.summaries().length).toBeGreaterThan(6));
  await until(async () =>
    expect((await listReplays({}, server.url)).filter(({ live }) => !live)).toHaveLength(3),
  );
});
