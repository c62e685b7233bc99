import { readCommandFile, simulate, type TimedCommand } from "@formicary/lab";
import type { Problem } from "@formicary/protocol";
import { type ColonyMap, TICKS_PER_MINUTE, TIMELINES } from "@formicary/protocol/colony";
import { type Command, Option } from "commander";
import { BadInput, problemLines } from "./bad-input.ts";
import { collectTimeline, parseMinutes, parseSeed, parseTicks, type TimelineRate } from "./flags.ts";
import { acceptMap, checkMapArgument } from "./open-map.ts";
import { readInput } from "./read-file.ts";
import { summaryLines } from "./summary-lines.ts";
import { printJson, printNote, printResult } from "./terminal.ts";

const EXAMPLES = `
Examples:
  formicary simulate meadow --minutes 10
  formicary simulate my-map.json --seed 7 --ticks 6000 --json
  formicary simulate meadow --minutes 5 --timeline hunger=0 --timeline movement=2
  formicary simulate meadow --minutes 5 --autopilot off --commands orders.jsonl

Each line of a command file is like this:
  { "tick": 0, "player": "red", "command": { "type": "dig", "colony": 0, "x": 20, "y": 12 } }

Ctrl-C stops the run and prints the summary so far.`;

interface Flags {
  seed?: number;
  ticks?: number;
  minutes?: number;
  timeline?: TimelineRate[];
  autopilot: "on" | "off";
  commands?: string;
  check?: boolean;
  json?: boolean;
  timing?: boolean;
}

export function addSimulateCommand(program: Command): void {
  const ticks = new Option("--ticks <N>", "how many ticks to take; ten are a game second");
  const autopilot = new Option("--autopilot <on|off>", "whether colonies make their own plans");
  program
    .command("simulate")
    .description("play a map headless, flat out, and print a summary")
    .argument("<MAP>", "a map file, or the name of a shipped map")
    .option("--seed <N>", "the seed, in place of the map's", parseSeed)
    .addOption(ticks.argParser(parseTicks).conflicts("minutes"))
    .option("--minutes <M>", "how many game minutes to play", parseMinutes)
    .option("--timeline <NAME=RATE>", `set the rate of ${TIMELINES.join(", ")}; repeatable`, collectTimeline)
    .addOption(autopilot.choices(["on", "off"]).default("on"))
    .option("--commands <FILE>", "apply the commands in a JSON Lines file")
    .option("--check", "test the world's invariants on every tick")
    .option("--json", "print the summary as JSON")
    .option("--timing", "add the time spent ticking")
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(argument: string, flags: Flags): Promise<void> {
  const { seed, check, timing, timeline: timelines } = flags;
  const checked = await checkMapArgument(argument);
  const file =
    flags.commands === undefined
      ? undefined
      : { path: flags.commands, input: await readInput(flags.commands) };

  // Until here a read may wait on the keyboard, and Ctrl-C must simply end it. The listener is for every
  // signal, not only the first: under npm, one Ctrl-C arrives both from the terminal and from npm.
  const stop = new AbortController();
  process.on("SIGINT", () => stop.abort());

  const map = acceptMap(argument, checked);
  const commands = file ? acceptCommands(file.path, file.input, map) : [];
  const ticks = lengthOf(flags);
  const autopilot = flags.autopilot === "on";
  const summary = await simulate(
    { map, seed, ticks, timelines, autopilot, commands, check, timing },
    stop.signal,
  );

  if (stop.signal.aborted) printNote(`Stopped at tick ${summary.tick} of ${ticks}.`);
  if (file) warnOfUnreached(file.path, commands, summary.tick);
  if (flags.json) printJson(summary);
  else printResult(...summaryLines(summary));
}

function lengthOf({ ticks, minutes }: Flags): number {
  if (ticks !== undefined) return ticks;
  if (minutes !== undefined) return Math.round(minutes * TICKS_PER_MINUTE);
  throw new BadInput("error: The run has no length. Add --minutes M or --ticks N, such as --minutes 10.");
}

function acceptCommands(path: string, input: Uint8Array | Problem, map: ColonyMap): TimedCommand[] {
  if (!(input instanceof Uint8Array)) throw new BadInput(...problemLines(path, "error", [input]));
  const { commands, errors, warnings } = readCommandFile(input, map);
  printNote(...problemLines(path, "warning", warnings));
  if (errors.length > 0) throw new BadInput(...problemLines(path, "error", errors));
  return commands;
}

function warnOfUnreached(path: string, commands: TimedCommand[], lastTick: number): void {
  const problems = commands
    .filter(({ tick }) => tick > lastTick)
    .map(({ line, tick }) => {
      const cause = `The run ended at tick ${lastTick}, so this command for tick ${tick} was not applied.`;
      return { path: "tick", line, message: `${cause} Run for longer, or send it sooner.` };
    });
  for (const line of problemLines(path, "warning", problems)) printNote(line);
}
