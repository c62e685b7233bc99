import type { RaidSummary } from "@formicary/games";
import { Run } from "@formicary/lab";
import { counted } from "@formicary/mapkit";
import type { RaidMap } from "@formicary/protocol/raid";
import type { Command } from "commander";
import { BadInput } from "./bad-input.ts";
import { parseSeed, wholeNumber } from "./flags.ts";
import { openMap } from "./open-map.ts";
import { checkOutput, writeOrComplain } from "./stored-files.ts";
import { printJson, printResult } from "./terminal.ts";

const EXAMPLES = `
Examples:
  formicary raid                        the whole campaign
  formicary raid --level 3 --seed 7 --json
  formicary raid --map my-fortress.json --record fortress.replay`;

interface Flags {
  level?: number;
  seed?: number;
  map: string;
  record?: string;
  json?: boolean;
}

export function addRaidCommand(program: Command): void {
  program
    .command("raid")
    .description("have the bot raid the termites, headless")
    .option("--level <N>", "play only this level, counting from 1", wholeNumber(1, 12))
    .option("--seed <N>", "the seed of the bot's choices, in place of the map's", parseSeed)
    .option("--map <MAP>", "a raid's file, or the name of a shipped one", "raid")
    .option("--record <FILE>", "write a recording of the raid")
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .action(raid);
}

async function raid({ level, seed, map: argument, record, json }: Flags): Promise<void> {
  const whole = (await openMap(argument, "raid")) as RaidMap;
  const map = level === undefined ? whole : levelOf(whole, level);
  const run = Run.start(map, seed);
  if (record !== undefined) {
    await checkOutput("--record", record, [argument]);
    run.record();
  }
  const { match } = run;
  // Each level has a time limit, and the bot gives up a level that it has lost.
  while (!match.outcome) run.step();

  if (record !== undefined) await writeOrComplain(record, run.recordingFile());
  const summary = match.game.summary(match.state) as RaidSummary;
  const { won, destroyed, buildings, stars, seconds } = summary;
  if (json) printJson({ ...summary, hash: match.hash() });
  else {
    printResult(
      `${map.name}: ${won ? "won" : "lost"} after ${seconds} s of battle, with ${counted(stars, "star")}.`,
      `Destroyed: ${destroyed} of ${counted(buildings, "building")}`,
      `Hash: ${match.hash()}`,
    );
  }
}

function levelOf(map: RaidMap, number: number): RaidMap {
  const level = map.levels[number - 1];
  if (level) return { ...map, name: level.name ?? map.name, retries: false, levels: [level] };
  throw new BadInput(
    `error: --level is ${number}, but ${map.name} has ${counted(map.levels.length, "level")}.`,
  );
}
