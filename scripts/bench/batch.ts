// How much sooner the real command finishes a batch with two workers than with one, start-up and report included.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { note, percentile, timed, verdict } from "./kit/figures.ts";

const BATCH = "batch meadow --seeds 1..24 --minutes 20";
const ROUNDS = 3;
const TARGET = 1.7;

const printed = new Set<string>();

function secondsWith(workers: number): number {
  // A new folder each time, or the finished runs would be found and not played.
  const folder = mkdtempSync(join(tmpdir(), "formicary-bench-"));
  const words = [
    "bin/formicary.js",
    ...BATCH.split(" "),
    "--json",
    "--workers",
    `${workers}`,
    "--out",
    folder,
  ];
  try {
    const play = (): string => execFileSync(process.execPath, words, { encoding: "utf8", stdio: "pipe" });
    return timed(() => printed.add(play())) / 1000;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

note(`formicary ${BATCH}`);
if (availableParallelism() < 2) note("There is only one core, so two workers cannot be faster.");
// In turns, so that a busy spell on the machine falls on both.
const gains = Array.from({ length: ROUNDS }, () => {
  const [one, two] = [secondsWith(1), secondsWith(2)];
  note(`One worker ${one.toFixed(1)} s, two workers ${two.toFixed(1)} s`);
  return one / two;
});
const gain = percentile(gains, 50);
verdict(gain >= TARGET, `Two workers are ${TARGET} times as fast as one`, `${gain.toFixed(2)} times`);
if (printed.size > 1) throw new Error("The same batch gave different results");
