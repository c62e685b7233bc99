import { availableParallelism } from "node:os";
import { BadBatch, type Sweep, sweepOf } from "@formicary/lab";
import { type Command, InvalidArgumentError } from "commander";
import { numberOf, parseMinutes, parseSeeds, parseWorkers } from "../flags.ts";
import type { BatchFlags } from "./run.ts";

const SWITCHES = new Map([
  ["true", true],
  ["on", true],
  ["false", false],
  ["off", false],
]);

const EXAMPLES = `
Examples:
  formicary batch meadow --seeds 1..20 --minutes 10
  formicary batch meadow --seeds 1..20 --minutes 10 --vary scent=on,off --out scent
  formicary batch duel --seeds 1..8 --minutes 15 --vary hunger=1,2 --vary warriorCost=10,15,20

It writes report.html, summaries.json, colonies.csv and curves.csv.
If it is interrupted, the same command keeps the finished runs and plays the rest.`;

export function addBatchCommand(program: Command): void {
  program
    .command("batch")
    .description("play a map with many seeds and settings, on all cores, and write a report")
    .argument("<MAP>", "a map file, or the name of a shipped map")
    .requiredOption("--seeds <A..B>", "the seeds to play, with both ends included", parseSeeds)
    .requiredOption("--minutes <M>", "how many game minutes each run lasts", parseMinutes)
    .option("--vary <NAME=V1,V2>", "try these values of a rule or timeline; repeatable", collectSweep)
    .option("--out <DIR>", "the folder for the results (default: one under batches/)")
    .option("--workers <N>", "how many runs to play at once", parseWorkers, availableParallelism())
    .option("--json", "print every run's summary as JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (argument: string, flags: BatchFlags) => {
      const { runBatch } = await import("./run.ts");
      await runBatch(argument, flags, new URL("batch-worker.js", import.meta.url));
    });
}

function collectSweep(text: string, earlier: Sweep[] = []): Sweep[] {
  const [name, list = "", ...rest] = text.split("=");
  const words = list.split(",").map((word) => word.trim());
  if (rest.length > 0 || words.includes("")) {
    throw new InvalidArgumentError(
      "Write one NAME=V1,V2, such as hunger=0.5,1,2, and repeat the flag for more.",
    );
  }
  try {
    return [...earlier, sweepOf(name, words.map(valueMeant))];
  } catch (error) {
    throw error instanceof BadBatch ? new InvalidArgumentError(error.message) : error;
  }
}

function valueMeant(word: string): Sweep["values"][number] {
  const number = numberOf(word);
  return Number.isFinite(number) ? number : (SWITCHES.get(word.toLowerCase()) ?? word);
}
