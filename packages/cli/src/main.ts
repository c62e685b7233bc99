import { BrokenInvariant } from "@formicary/lab";
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { BadInput } from "./bad-input.ts";
import { addBatchCommand } from "./batch/command.ts";
import { addBotCommand } from "./bot.ts";
import { addCopyDataCommand } from "./copy-data.ts";
import { addMapCommands } from "./map/commands.ts";
import { addPillbugCommands } from "./pillbug.ts";
import { addRaidCommand } from "./raid.ts";
import { addReplayCommands } from "./replay.ts";
import { addScentbreakerCommands } from "./scentbreaker/commands.ts";
import { addServeCommand } from "./serve.ts";
import { addSimulateCommand } from "./simulate/command.ts";
import { harmless, printNote } from "./terminal.ts";
import { addTournamentCommand } from "./tournament/command.ts";

const EXAMPLES = `
Examples:
  formicary serve                          play in the browser
  formicary simulate meadow --minutes 10   play without one, and see how the colony did
  formicary map check my-map.json          find what is wrong with a map`;

const program = new Command("formicary")
  .description("An ant colony game to watch, command, or run headless.")
  .version(version)
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("Add --help to see the usage.")
  .configureOutput({ outputError: (text, write) => write(text.split("\n").map(harmless).join("\n")) })
  .exitOverride();

addServeCommand(program);
addCopyDataCommand(program);
addSimulateCommand(program);
addTournamentCommand(program);
addBotCommand(program);
addBatchCommand(program);
addReplayCommands(program);
addMapCommands(program);
addRaidCommand(program);
addPillbugCommands(program);
addScentbreakerCommands(program);

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  printNote(`error: The output could not be written: ${error.message}`);
  process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

/** Tells why the command failed, and gives its exit status. */
function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof BadInput) {
    printNote(...error.lines);
    return 2;
  }
  if (error instanceof BrokenInvariant) printNote(`error: ${error.message}`);
  else printNote(...String(error instanceof Error ? error.stack : error).split("\n"));
  return 1;
}
