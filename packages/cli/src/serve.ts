import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS, type Speed, speedSchema } from "@formicary/protocol";
import { DEFAULT_MAP, SERVER_DEFAULTS } from "@formicary/server/defaults";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BadInput } from "./bad-input.ts";
import { numberOf, parseSeed } from "./flags.ts";
import { openMap, SHIPPED_MAPS } from "./open-map.ts";
import { printResult } from "./terminal.ts";

interface Flags {
  port: number;
  host: string;
  data: string;
  map: string;
  maps?: string;
  seed?: number;
  speed: Speed;
  workers: number;
  headless?: boolean;
}

const MOST_WORKERS = 256;
const EXAMPLES = `
Examples:
  formicary serve                             watch and play at http://127.0.0.1:3000
  formicary serve --host 0.0.0.0              let friends on your network in
  formicary serve --map my-map.json --seed 7
  formicary serve --headless --speed max      log each colony's figures once a game day`;

export function addServeCommand(program: Command): void {
  const command = program.command("serve").description("run the server, and the page that plays on it");
  const options = [
    new Option("--port <N>", "the port, or 0 for any free one")
      .default(3000)
      .argParser(wholeNumber(0, 65_535)),
    new Option("--host <ADDRESS>", "the address to listen on").default("127.0.0.1").argParser(someText),
    new Option("--data <DIR>", "the folder to keep results in").default("./data").argParser(someText),
    new Option("--map <MAP>", "the home match's map: a file or a name").default(DEFAULT_MAP),
    new Option("--maps <DIR>", "a folder of more maps to offer").argParser(someText),
    new Option("--seed <N>", "the home match's first seed (default: the map's)").argParser(parseSeed),
    new Option("--speed <X|max>", "the home match's speed").default(1).argParser(parseSpeed),
    new Option("--workers <N>", "the most threads to run matches on")
      .default(SERVER_DEFAULTS.workers)
      .argParser(wholeNumber(1, MOST_WORKERS)),
    new Option("--headless", "serve no page, and log each colony's figures once a game day"),
  ];
  for (const option of options) command.addOption(option.env(`FORMICARY_${option.name().toUpperCase()}`));
  // As in a Compose file, where a variable that was never set arrives empty.
  program.hook("preSubcommand", () => {
    for (const { envVar = "" } of options) if (process.env[envVar] === "") delete process.env[envVar];
  });
  command.addHelpText("after", EXAMPLES).action((flags: Flags) => {
    // Commander takes any value of a switch's variable for yes, even "false".
    const fromVariable = command.getOptionValueSource("headless") === "env";
    return serve({
      ...flags,
      headless: fromVariable ? switchVariable("FORMICARY_HEADLESS") : flags.headless,
    });
  });
}

async function serve({
  port,
  host,
  data,
  maps,
  seed,
  speed,
  workers,
  headless,
  ...flags
}: Flags): Promise<void> {
  if (maps !== undefined && !(existsSync(maps) && statSync(maps).isDirectory())) {
    throw new BadInput(`error: There is no folder ${maps}. Make it, or give --maps another.`);
  }
  // Loaded only now, so that the other commands start without them.
  const { MapShelf, StartError, startServer } = await import("@formicary/server");
  const { createLog } = await import("./serve-log.ts");
  const ownMaps = maps === undefined ? [] : [resolve(maps)];
  const isFile = existsSync(flags.map) && !statSync(flags.map).isDirectory();
  const ownMap = isFile ? undefined : (await new MapShelf(ownMaps).files()).get(flags.map);
  const map = await openMap(ownMap ?? flags.map);

  const log = createLog();
  const stopped = firstSignal();
  const server = await startServer({
    port,
    host,
    workers,
    log,
    dataFolder: resolve(data),
    mapFolders: [SHIPPED_MAPS, ...ownMaps],
    // The command always runs built, from `dist/`.
    pageFolder: headless ? undefined : fileURLToPath(new URL("client", import.meta.url)),
    workerFile: new URL("worker.js", import.meta.url),
    home: { game: map.game, map, seed: seed ?? map.seed, speed },
  }).catch((error) => {
    throw error instanceof StartError ? new BadInput(`error: ${error.message}`) : error;
  });
  printResult(`Formicary is running at ${server.url}`, `Its data is in ${resolve(data)}`);

  log.info({ signal: await stopped }, "Shutting down");
  await server.close();
}

/** Later ones are ignored: under `npm start`, one Ctrl-C arrives twice. */
function firstSignal(): Promise<NodeJS.Signals> {
  return new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const number = numberOf(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

function parseSpeed(text: string): Speed {
  const speed = speedSchema.safeParse(text.trim() === "max" ? "max" : numberOf(text));
  if (speed.success) return speed.data;
  throw new InvalidArgumentError(
    `Use a number from ${LIMITS.slowestSpeed} to ${LIMITS.fastestSpeed}, or max.`,
  );
}

/** An empty host would mean every address, and an empty folder this one. */
function someText(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

function switchVariable(name: string): boolean {
  const text = process.env[name]?.trim() ?? "";
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new BadInput(`error: ${name} is "${text}". Set it to true or false.`);
}
