import { parse, resolve } from "node:path";
import { isFile, loadBot, warningOfSlips, wordsFor } from "@formicary/lab";
import { LIMITS, type Speed } from "@formicary/protocol";
import { type Command, Option } from "commander";
import { BadInput } from "./bad-input.ts";
import { parseSeed, parseSpeed } from "./flags.ts";
import { readServerLink } from "./server-link.ts";
import { printJson, printNote, printResult } from "./terminal.ts";

const EXAMPLES = `
Examples:
  formicary bot my-bot.mjs --map duel --speed 8              start a match, against the computer
  formicary bot my-bot.mjs --url http://127.0.0.1:3000/m/ID  take a seat at one

A bot file is trusted code: it runs here, with all your rights. The server never sees it.`;

interface Flags {
  url: string;
  map?: string;
  seed?: number;
  speed?: Speed;
  seat?: string;
  name?: string;
  password?: string;
  json?: boolean;
}

export function addBotCommand(program: Command): void {
  program
    .command("bot")
    .description("have a bot file play a match on a server, to its end")
    .argument("<FILE>", "a JavaScript module whose default export is the bot")
    .option("--url <URL>", "a server, or the link to a match on one", "http://127.0.0.1:3000")
    .option(
      "--map <NAME>",
      "start a match on this map of the server's (default: join the link's match, or the home match)",
    )
    .option("--seed <N>", "with --map, the seed, in place of the map's", parseSeed)
    .option("--speed <X|max>", "with --map, the match's speed", parseSpeed)
    .option("--seat <SEAT>", "the player to take (default: the first that is free)")
    .option("--name <NAME>", "what people see it as (default: the file's name)")
    .addOption(new Option("--password <TEXT>", "the server's, if it has one").env("FORMICARY_PASSWORD"))
    .option("--json", "print the seat and the outcome as JSON")
    .addHelpText("after", EXAMPLES)
    .action(play);
}

async function play(file: string, flags: Flags): Promise<void> {
  const { map, seed, speed, seat, password, name = parse(file).name.slice(0, LIMITS.nameLength) } = flags;
  const { url, match } = readServerLink(flags.url);
  if (map === undefined ? (seed ?? speed) !== undefined : match !== undefined)
    throw new BadInput(
      "error: Either start a match, with --map and any --seed and --speed, or join one. Not both.",
    );
  if (!isFile(file)) throw new BadInput(`${file}: error: There is no such file. Check the path.`);
  const bot = await loadBot(resolve(file)).catch((error) => {
    throw new BadInput(`${file}: error: It would not load. ${wordsFor(error, resolve(file))}`);
  });

  const { createMatch, RefusedError, runBot } = await import("@formicary/sdk");
  try {
    const made =
      map === undefined ? undefined : await createMatch({ map, seed, speed, lobby: true }, url, { password });
    const result = await runBot(warningOfSlips(name, bot, printNote), {
      ...{ url, match: made?.id ?? match, hostToken: made?.hostToken, seat, name, password },
      onSeated: ({ roster }, taken) => printNote(`Playing ${taken}, at ${url}/m/${roster.match}`),
    });
    const { winners, reason } = result.outcome;
    const verdict = winners.includes(result.seat) ? "Won" : `Lost. ${winners.join(" and ") || "Nobody"} won`;
    if (flags.json) printJson(result);
    else printResult(`${verdict}. ${reason}`);
  } catch (error) {
    throw error instanceof RefusedError ? new BadInput(`error: ${error.message}`) : error;
  }
}
