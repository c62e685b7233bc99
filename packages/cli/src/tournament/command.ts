import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { BUILT_IN, FORMATS, type GameRecord, gameCount, playTournament, sidesOf } from "@formicary/lab";
import { counted } from "@formicary/mapkit";
import { saveFileName } from "@formicary/protocol";
import { type ColonyMap, TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { type Command, Option } from "commander";
import { BadInput } from "../bad-input.ts";
import { parseMinutes, parseSeeds, parseWorkers, wholeNumber } from "../flags.ts";
import { openMap } from "../open-map.ts";
import { checkWritable, writeOrComplain } from "../stored-files.ts";
import { printJson, printNote, printResult } from "../terminal.ts";
import { entrantsIn } from "./entrants.ts";
import { standingsLines } from "./standings-lines.ts";

const MOST_GAMES = 100_000;
const MOST_WARNINGS = 20;
/** For a map that has no time limit. */
const USUAL_MINUTES = 30;

const EXAMPLES = `
Examples:
  formicary tournament duel --bots rush,greed,defence --seeds 1..5
  formicary tournament duel --bots my-bot.mjs,easy,normal,hard --format knockout --json

A bot file is trusted code: it runs with all your rights. Run only one that you would run by itself.`;

interface Flags {
  bots: string;
  seeds: number[];
  format: (typeof FORMATS)[number];
  minutes?: number;
  thinkSeconds: number;
  workers: number;
  out?: string;
  replays: boolean;
  json?: boolean;
}

export function addTournamentCommand(program: Command): void {
  program
    .command("tournament")
    .description("play bots against each other, from both sides of a map")
    .argument("<MAP>", "a map with two sides: a file, or the name of a shipped one")
    .requiredOption("--bots <NAME_OR_FILE,...>", `bot files, or ${[...BUILT_IN.keys()].join(", ")}`)
    .addOption(
      new Option("--seeds <A..B>", "each pair plays each seed from both sides")
        .argParser(parseSeeds)
        .default([1, 2], "1..2"),
    )
    .addOption(new Option("--format <FORMAT>", "who meets whom").choices(FORMATS).default(FORMATS[0]))
    .option(
      "--minutes <M>",
      `game minutes until a draw (default: the map's limit, or ${USUAL_MINUTES})`,
      parseMinutes,
    )
    .option(
      "--think-seconds <N>",
      "how long a turn may take before the bot forfeits",
      wholeNumber(1, 3600),
      5,
    )
    .option("--workers <N>", "how many games to play at once", parseWorkers, availableParallelism())
    .option("--out <DIR>", "the folder for the results and the replays (default: a new tournament-N)")
    .option("--no-replays", "record nothing, and without --out write nothing")
    .option("--json", "print the results as JSON")
    .addHelpText("after", EXAMPLES)
    .action(tournament);
}

async function tournament(argument: string, flags: Flags): Promise<void> {
  const { format, seeds, thinkSeconds, workers, replays } = flags;
  const entrants = entrantsIn(flags.bots);
  const total = gameCount({ entrants, format, seeds });
  if (total > MOST_GAMES)
    throw new BadInput(
      `error: That is ${total} games, past the limit of ${MOST_GAMES}. Use fewer bots or seeds.`,
    );
  const map = (await openMap(argument, "colony")) as ColonyMap;
  const sides = sidesOf(map).length;
  if (sides !== 2)
    throw new BadInput(
      `${argument}: error: This map has ${counted(sides, "side")}. Choose one with two, such as duel.`,
    );
  const folder = replays || flags.out !== undefined ? await makeFolder(flags.out) : undefined;

  async function keep(name: string, bytes: Uint8Array): Promise<string | undefined> {
    return (await writeOrComplain(join(folder ?? "", name), bytes)) ? name : undefined;
  }
  const keepReplay = (
    number: number,
    { bots, seed }: GameRecord,
    bytes: Uint8Array,
  ): Promise<string | undefined> => {
    const words = `${String(number).padStart(`${total}`.length, "0")} ${bots.map((bot) => bot.slice(-40)).join(" v ")} seed ${seed}`;
    return keep(saveFileName(words).replaceAll(" ", "-").replace(/save$/, "replay"), bytes);
  };

  let played = 0;
  const warnings = new Set<string>();
  const { showProgress } = await import("../progress.ts");
  const progress = showProgress(total, "games");
  const result = await playTournament({
    ...{ map, entrants, format, seeds, thinkSeconds, workers },
    ticks: Math.round((flags.minutes ?? map.timeLimit ?? USUAL_MINUTES) * TICKS_PER_MINUTE),
    // The command always runs built, from `dist/`.
    workerFile: new URL("bout-worker.js", import.meta.url),
    keepReplay: replays ? keepReplay : undefined,
    onPrint: (text) => printNote(...text.trimEnd().split("\n")),
    onGame(earned): void {
      for (const warning of earned) warnings.add(warning);
      progress.reach(++played);
    },
  }).finally(progress.stop);
  printNote(...[...warnings].sort().slice(0, MOST_WARNINGS));

  const report = { map: map.name, format, seeds, ...result };
  if (folder !== undefined) {
    await keep("results.json", Buffer.from(`${JSON.stringify(report, null, 2)}\n`));
    printNote(`The results${replays ? " and the replays" : ""} are in ${folder}`);
  }
  if (flags.json) printJson(report);
  else printResult(`${map.name}, ${format}, ${counted(total, "game")}`, "", ...standingsLines(result));
}

async function makeFolder(named: string | undefined): Promise<string> {
  const folder = named ?? (await newFolder());
  // If this fails, so does the check, which can say why.
  await mkdir(folder, { recursive: true }).catch(() => undefined);
  await checkWritable(join(folder, "results.json"));
  return folder;
}

/** Making it is the test of whether it is new, so that two tournaments started at once do not share one. */
async function newFolder(): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = `tournament-${number}`;
    const failure = await mkdir(folder).catch((error: NodeJS.ErrnoException) => error.code);
    if (failure !== "EEXIST") return folder;
  }
}
