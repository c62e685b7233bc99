import { checkMapArgument } from "@formicary/lab";
import { contentsOf, counted } from "@formicary/mapkit";
import type { Command } from "commander";
import { problemLines } from "../bad-input.ts";
import { printJson, printNote, printResult } from "../terminal.ts";

const EXAMPLES = `
Examples:
  formicary map check my-map.json
  formicary map check meadow --json    see every default filled in`;

export function addCheckCommand(map: Command): void {
  map
    .command("check")
    .description("list all that is wrong with a map")
    .argument("<MAP>", "a map file, or the name of a shipped map")
    .option("--json", "print the errors, the warnings and the filled-in map as JSON")
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(argument: string, { json }: { json?: boolean }): Promise<void> {
  const { ok, errors, warnings, map } = await checkMapArgument(argument);
  printNote(...problemLines(argument, "error", errors), ...problemLines(argument, "warning", warnings));
  if (json) printJson({ ok, errors, warnings, map: map ?? null });
  else if (ok)
    printResult(
      `${argument} is a good map: "${map.name}", ${contentsOf(map).join(", ")}, ${counted(warnings.length, "warning")}.`,
    );
  if (!ok) process.exitCode = 2;
}
