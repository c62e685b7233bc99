import { join, parse } from "node:path";
import {
  BadBatch,
  type Batch,
  planBatch,
  playBatch,
  readMapArgument,
  type Sweep,
  settingName,
} from "@formicary/lab";
import { counted, readDraft, readMap } from "@formicary/mapkit";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { acceptInput, BadInput } from "../bad-input.ts";
import { acceptMap } from "../open-map.ts";
import { showProgress } from "../progress.ts";
import { printJson, printNote, printResult } from "../terminal.ts";
import { comparisonLines } from "./comparison-lines.ts";
import { defaultFolder, JOURNAL, openFolder, writeResults } from "./folder.ts";
import { resultsOf, summariesOf } from "./results.ts";

export interface BatchFlags {
  seeds: number[];
  minutes: number;
  vary?: Sweep[];
  out?: string;
  workers: number;
  json?: boolean;
}

export async function runBatch(argument: string, flags: BatchFlags, workerFile: URL): Promise<void> {
  const batch = await openBatch(argument, flags);
  const folder = flags.out ?? defaultFolder(batch);
  const journal = await openFolder(folder, batch);
  const total = batch.runs.length;
  let done = batch.runs.filter((run) => journal.find(run)).length;

  // For every signal, not only the first: under npm, one Ctrl-C arrives both from the terminal and from npm.
  const stop = new AbortController();
  process.on("SIGINT", () => stop.abort());

  if (done < total && journal.damaged > 0)
    printNote(`${join(folder, JOURNAL)}: warning: Passed over ${counted(journal.damaged, "damaged line")}.`);
  if (done > 0) printNote(`Found ${done} of ${counted(total, "run")} already played in ${folder}.`);

  const progress = showProgress(total, "runs", done);
  const crew = { workers: flags.workers, workerFile, stop: stop.signal };
  const failures = await playBatch(batch, journal, { ...crew, onRun: () => progress.reach(++done) })
    .finally(progress.stop)
    .catch((error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error;
      printNote(`${join(folder, JOURNAL)}: error: A run could not be kept. ${error.message}`);
      return [];
    });
  for (const { seed, setting, message } of failures) {
    const run = [`seed ${seed}`, settingName(setting)].filter(Boolean).join(", ");
    printNote(`error: The run with ${run} failed: ${message}`);
  }

  const results = resultsOf(batch, journal);
  const finished = results.runs.length;
  if (flags.json) printJson(summariesOf(results));
  else if (finished > 0) printResult(...comparisonLines(results), "");
  if (finished > 0) await writeResults(folder, results);
  if (finished === total) return;
  printNote(`Finished ${finished} of ${counted(total, "run")}. Run the same command to play the rest.`);
  process.exitCode = 1;
}

async function openBatch(argument: string, { seeds, minutes, vary = [] }: BatchFlags): Promise<Batch> {
  // Settings are laid over the map's file, so its bytes are needed. They are read once, as it may be a pipe.
  const source = acceptInput(argument, await readMapArgument(argument));
  const map = acceptMap(argument, readMap(source, parse(argument).name));
  const { draft: file } = readDraft(source);
  if (!file) throw new Error("A map that passed its checks has no draft");
  try {
    const batch = planBatch({
      file,
      map,
      seeds,
      sweeps: vary,
      ticks: Math.round(minutes * TICKS_PER_MINUTE),
    });
    printNote(...batch.warnings.map((warning) => `${argument}: warning: ${warning}`));
    return batch;
  } catch (error) {
    throw error instanceof BadBatch ? new BadInput(`${argument}: error: ${error.message}`) : error;
  }
}
