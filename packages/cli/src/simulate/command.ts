import { readSave } from "@formicary/archive";
import { colonyGame } from "@formicary/games";
import { Curve, checkMapArgument, firstOpenTick, playRun, Run, readInput } from "@formicary/lab";
import { TICKS_PER_MINUTE, TIMELINES } from "@formicary/protocol/colony";
import { type Command, Option } from "commander";
import { BadInput } from "../bad-input.ts";
import { collectTimeline, parseMinutes, parseSeed, parseTicks, type TimelineRate } from "../flags.ts";
import { acceptMap } from "../open-map.ts";
import type { Progress } from "../progress.ts";
import { useStored } from "../stored-files.ts";
import { summaryLines } from "../summary-lines.ts";
import { printJson, printNote, printResult } from "../terminal.ts";
import { acceptCommands, warnOfUnapplied } from "./command-file.ts";
import { checkOutputs, type FileFlags, writeOutputs } from "./outputs.ts";

const EXAMPLES = `
Examples:
  formicary simulate meadow --minutes 10
  formicary simulate my-map.json --seed 7 --ticks 6000 --json
  formicary simulate meadow --minutes 5 --timeline hunger=0 --timeline movement=2
  formicary simulate meadow --minutes 5 --autopilot off --commands orders.jsonl
  formicary simulate meadow --minutes 10 --save hill.save --csv hill.csv
  formicary simulate --resume hill.save --minutes 5 --record hill.replay

Each line of a command file is like this:
  { "tick": 0, "player": "red", "command": { "type": "dig", "colony": 0, "x": 20, "y": 12 } }

Ctrl-C stops the run, prints the summary so far, and writes --save, --record and --csv.`;

interface Flags extends FileFlags {
  seed?: number;
  ticks?: number;
  minutes?: number;
  timeline?: TimelineRate[];
  autopilot?: "on" | "off";
  check?: boolean;
  json?: boolean;
  timing?: boolean;
}

export function addSimulateCommand(program: Command): void {
  const ticks = new Option("--ticks <N>", "how many ticks to take; ten are a game second");
  const autopilot = new Option(
    "--autopilot <on|off>",
    "whether colonies make their own plans (in a new game, on)",
  );
  program
    .command("simulate")
    .description("play a map headless, flat out, and print a summary")
    .argument("[MAP]", "a map file, or the name of a shipped map")
    .option("--seed <N>", "the seed, in place of the map's", parseSeed)
    .addOption(ticks.argParser(parseTicks).conflicts("minutes"))
    .option("--minutes <M>", "how many game minutes to play", parseMinutes)
    .option("--timeline <NAME=RATE>", `set the rate of ${TIMELINES.join(", ")}; repeatable`, collectTimeline)
    .addOption(autopilot.choices(["on", "off"]))
    .option("--commands <FILE>", "apply the commands in a JSON Lines file")
    .addOption(new Option("--resume <FILE>", "go on from a save, in place of MAP").conflicts("seed"))
    .option("--save <FILE>", "save the game where the run stops")
    .option("--record <FILE>", "write a recording of the run")
    .option("--csv <FILE>", "write the colonies' figures over time")
    .option("--check", "test the world's invariants on every tick")
    .option("--json", "print the summary as JSON")
    .option("--timing", "add the time spent ticking")
    .addHelpText("after", EXAMPLES)
    .action(simulate);
}

async function simulate(argument: string | undefined, flags: Flags): Promise<void> {
  const { check, timing, timeline: timelines } = flags;
  const open = await opener(argument, flags);
  const file =
    flags.commands === undefined
      ? undefined
      : { path: flags.commands, input: await readInput(flags.commands) };

  // Until here a read may wait on the keyboard, and Ctrl-C must simply end it. The listener is for every
  // signal, not only the first: under npm, one Ctrl-C arrives both from the terminal and from npm.
  const stop = new AbortController();
  process.on("SIGINT", () => stop.abort());

  const run = open();
  const commands = file ? acceptCommands(file.path, file.input, run.match.seats) : [];
  const ticks = lengthOf(flags);
  const curve = flags.csv === undefined ? undefined : new Curve();
  await checkOutputs(argument, flags);
  const [firstTick, lastTick] = [firstOpenTick(run), run.match.tick + ticks];
  const autopilot = flags.autopilot && flags.autopilot === "on";
  if (flags.record !== undefined) run.record();
  const progress = await progressOf(ticks);
  const plan = { ticks, timelines, autopilot, commands, check, timing, curve, onProgress: progress?.reach };
  const summary = await playRun(run, plan, stop.signal).finally(progress?.stop);

  if (stop.signal.aborted) printNote(`Stopped at tick ${summary.tick} of ${lastTick}.`);
  if (file) warnOfUnapplied(file.path, commands, firstTick, summary.tick);
  await writeOutputs(flags, run, summary, curve);
  if (flags.json) printJson(summary);
  else printResult(...summaryLines(summary));
}

/** Does the reading now, and leaves the rest until Ctrl-C is being listened for. */
async function opener(argument: string | undefined, { resume, seed }: Flags): Promise<() => Run> {
  if (argument !== undefined && resume === undefined) {
    const checked = await checkMapArgument(argument, colonyGame.id);
    return (): Run => Run.start(acceptMap(argument, checked), seed);
  }
  if (argument !== undefined)
    throw new BadInput("error: A save brings its own map. Give MAP or --resume, not both.");
  if (resume === undefined)
    throw new BadInput("error: There is no MAP. Name one, such as meadow, or use --resume FILE.");
  const run = await useStored(resume, (file) => Run.resume(readSave(file)));
  const { id } = run.match.game;
  if (id !== colonyGame.id)
    throw new BadInput(`${resume}: error: This is a save of the game "${id}". Load it from a server's menu.`);
  if (run.match.outcome)
    printNote(`${resume}: warning: This game is over, so there is nothing left to play.`);
  return (): Run => run;
}

/** A script that calls the command many times over has no use for a bar, and need not wait for its library. */
async function progressOf(ticks: number): Promise<Progress | undefined> {
  if (!process.stderr.isTTY || ticks === 0) return undefined;
  return (await import("../progress.ts")).showProgress(ticks, "ticks");
}

function lengthOf({ ticks, minutes }: Flags): number {
  if (ticks !== undefined) return ticks;
  if (minutes !== undefined) return Math.round(minutes * TICKS_PER_MINUTE);
  throw new BadInput("error: The run has no length. Add --minutes M or --ticks N, such as --minutes 10.");
}
