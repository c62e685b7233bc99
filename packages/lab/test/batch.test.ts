import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readDraft, readMap } from "@formicary/mapkit";
import type { ColonyMap, MapFile } from "@formicary/protocol/colony";
import { expect, onTestFinished, test } from "vitest";
import { Curve, figuresOf, Journal, planBatch, playBatch } from "../src/index.ts";
import { simulate } from "../src/simulate.ts";

const TEXT = JSON.stringify({ name: "Plot", surface: { width: 24, height: 24 }, colonies: [{ x: 9, y: 9 }] });
const map = readMap(TEXT).map as ColonyMap;
const batchOf = (seeds: number[]) =>
  planBatch({ file: readDraft(TEXT).draft as MapFile, map, ticks: 10, seeds, sweeps: [] });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "formicary-batch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function finished(seed: number) {
  const curve = new Curve();
  const summary = await simulate({ map, seed, ticks: 10, curve });
  return { seed, setting: {}, summary, samples: curve.samples };
}

test("a sample holds what a run that stopped there would report, and sampling changes nothing", async () => {
  const curve = new Curve();
  const summary = await simulate({ map, ticks: 120, curve });
  const shorter = await simulate({ map, ticks: 100 });
  expect(summary).toEqual(await simulate({ map, ticks: 120 }));
  expect(curve.samples.map(({ tick }) => tick)).toEqual([0, 50, 100, 120]);
  expect(curve.samples[2].colonies).toEqual(shorter.colonies.map(figuresOf));
});

test("a long curve stays short and even", () => {
  const curve = new Curve();
  for (let tick = 0; tick < 100_000; tick++) if (curve.isDue(tick)) curve.add(tick, []);
  expect(curve.samples.map(({ tick }) => tick)).toEqual(Array.from({ length: 63 }, (_, n) => n * 1600));
});

test("a journal cut short anywhere keeps its whole runs, and takes more", async () => {
  const path = join(scratch(), "journal");
  const batch = batchOf([1, 2, 3]);
  const runs = await Promise.all([1, 2, 3].map(finished));
  const journal = await Journal.open(path, batch);
  journal.add(runs[0]);
  journal.add(runs[1]);
  const whole = readFileSync(path, "utf8");
  const [headingEnd, firstEnd] = [whole.indexOf("\n"), whole.lastIndexOf("\n")];
  for (const cut of [0, 9, headingEnd, headingEnd + 1, firstEnd - 1, firstEnd, whole.length - 1]) {
    writeFileSync(path, whole.slice(0, cut));
    (await Journal.open(path, batch)).add(runs[2]);
    const reopened = await Journal.open(path, batch);
    const kept = [cut >= firstEnd ? runs[0] : undefined, undefined, runs[2]];
    expect(batch.runs.map((run) => reopened.find(run))).toEqual(kept);
  }
});

test("an altered run is passed over, and other rules are refused", async () => {
  const path = join(scratch(), "journal");
  const batch = batchOf([1]);
  (await Journal.open(path, batch)).add(await finished(1));
  const whole = readFileSync(path, "utf8");
  writeFileSync(path, whole.replace('"ants":', '"ants":9'));
  const altered = await Journal.open(path, batch);
  expect([altered.damaged, altered.find(batch.runs[0])]).toEqual([1, undefined]);
  writeFileSync(path, whole.replace(/"rulesVersion":\d+/, '"rulesVersion":999'));
  await expect(Journal.open(path, batch)).rejects.toThrow(/version 999 of the rules/);
});

test.each([1, 2])(
  "with %i workers, a run that throws or kills its thread loses no other",
  async (workers) => {
    const folder = scratch();
    const worker = join(folder, "worker.mjs");
    writeFileSync(
      worker,
      `export default (run) => {
      if (run.seed === 2) throw new Error("No queen");
      if (run.seed === 3) process.exit(7);
      return run;
    };`,
    );
    const batch = batchOf([1, 2, 3, 4, 5]);
    const journal = await Journal.open(join(folder, "journal"), batch);
    const failures = await playBatch(batch, journal, { workers, workerFile: pathToFileURL(worker) });
    expect(failures).toMatchObject([
      { seed: 2, message: "No queen" },
      { seed: 3, message: expect.stringContaining("7") },
    ]);
    expect(batch.runs.filter((run) => journal.find(run)).map(({ seed }) => seed)).toEqual([1, 4, 5]);
  },
);
