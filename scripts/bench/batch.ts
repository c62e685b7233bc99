// How much sooner the real command finishes a batch on two cores than on one, start-up and report included.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { note, percentile, timed, verdict } from "./kit/figures.ts";

/** Each worker compiles the game anew, which weighs more in a short batch. */
const RUNS = [24, 96];
const ROUNDS = 3;
const TARGET = 1.7;

/** It is pinned, or one worker would still compile and collect garbage on a second core. */
function play(batch: string, cores: number): { seconds: number; printed: string } {
  // A new folder each time, or the finished runs would be found and not played.
  const folder = mkdtempSync(join(tmpdir(), "formicary-bench-"));
  const command = [process.execPath, "bin/formicary.js", ...batch.split(" "), "--json", "--out", folder];
  const words = ["-c", `0-${cores - 1}`, ...command, "--workers", `${cores}`];
  let printed = "";
  try {
    const ms = timed(() => {
      printed = execFileSync("taskset", words, { encoding: "utf8", stdio: "pipe" });
    });
    return { seconds: ms / 1000, printed };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const runs of RUNS) {
  const batch = `batch meadow --seeds 1..${runs} --minutes 20`;
  note(`formicary ${batch}`);
  // In turns, so that a busy spell on the machine falls on both.
  const gains = Array.from({ length: ROUNDS }, () => {
    const [one, two] = [play(batch, 1), play(batch, 2)];
    if (one.printed !== two.printed) throw new Error("The same batch gave different results");
    note(`One core ${one.seconds.toFixed(1)} s, two cores ${two.seconds.toFixed(1)} s`);
    return one.seconds / two.seconds;
  });
  const gain = percentile(gains, 50);
  verdict(
    gain >= TARGET,
    `${runs} runs are ${TARGET} times as fast on two cores`,
    `${gain.toFixed(2)} times`,
  );
}
