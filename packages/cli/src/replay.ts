import { readRecording, type Verdict, verify } from "@formicary/archive";
import { findGame } from "@formicary/games";
import type { Command } from "commander";
import { useStored } from "./stored-files.ts";
import { printJson, printResult } from "./terminal.ts";

const EXAMPLES = `
Examples:
  formicary simulate duel --minutes 25 --record duel.replay
  formicary replay verify duel.replay

The exit status is 0 if it is verified, 1 if it is not, and 2 if the file cannot be read.`;

export function addReplayCommands(program: Command): void {
  program
    .command("replay")
    .description("work with recordings")
    .addHelpText("after", EXAMPLES)
    .command("verify")
    .description("play a recording's commands again, and compare every hash")
    .argument("<FILE>", "a recording")
    .option("--json", "print the verdict as JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (path: string, { json }: { json?: boolean }) => {
      const verdict = await useStored(path, (file) => verify(readRecording(file), findGame));
      if (json) printJson(verdict);
      else printResult(`${path}: ${inWords(verdict)}`);
      if (verdict.verdict !== "verified") process.exitCode = 1;
    });
}

function inWords(verdict: Verdict): string {
  if (verdict.verdict === "rules-differ") {
    const cause = `It was played under version ${verdict.recorded}, and this Formicary has ${verdict.current}.`;
    return `The rules differ. ${cause} It can be watched, but not verified.`;
  }
  const stretch = `from tick ${verdict.firstTick} to ${verdict.lastTick}`;
  return verdict.verdict === "verified"
    ? `Verified ${stretch}. The hash is ${verdict.hash}.`
    : `Not verified. Its commands do not lead to what it says happened ${stretch}.`;
}
