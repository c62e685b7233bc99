import type { Speed } from "@formicary/protocol";
import {
  DEFAULT_MAP,
  LIMIT_TABLE,
  type Limit,
  type Limits,
  type Role,
  SERVER_DEFAULTS,
} from "@formicary/server/defaults";
import { type Command, InvalidArgumentError, Option } from "commander";
import { BadInput } from "./bad-input.ts";
import { checkCluster, clusterOptions } from "./cluster-flags.ts";
import { parseSeed, parseSpeed, parseWorkers, wholeNumber } from "./flags.ts";

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  map: string;
  maps?: string;
  seed?: number;
  speed: Speed;
  workers: number;
  headless?: boolean;
  publicUrl?: string;
  password?: string;
  trustProxy: number;
  publishedPort?: number;
  role?: Role;
  redis?: string;
  database?: string;
  limits: Limits;
}

const MOST_PROXIES = 16;
const HIGHEST_PORT = 65_535;
const HIGHEST_LIMIT = 1_000_000_000;
const LONGEST_PASSWORD = 1000;

/** Gives `serve` its flags, each with a variable. Returns the way to read them once they are parsed. */
export function addServeFlags(program: Command, command: Command): () => ServeFlags {
  const limits = Object.entries(LIMIT_TABLE).map(([name, limit]) => ({ name, option: limitOption(limit) }));
  const options = [
    ...gameOptions(),
    ...hostingOptions(),
    ...clusterOptions(),
    ...limits.map(({ option }) => option),
  ];
  for (const option of options) {
    command.addOption(option.env(`FORMICARY_${option.name().toUpperCase().replaceAll("-", "_")}`));
  }
  // As in a Compose file, where a variable that was never set arrives empty.
  program.hook("preSubcommand", () => {
    for (const { envVar = "" } of options) if (process.env[envVar] === "") delete process.env[envVar];
  });

  return (): ServeFlags => {
    const flags = command.opts<ServeFlags>();
    checkCluster(flags);
    // Commander takes any value of a switch's variable for yes, even "false".
    const fromVariable = command.getOptionValueSource("headless") === "env";
    const values = limits.map(({ name, option }) => [name, command.getOptionValue(option.attributeName())]);
    return {
      ...flags,
      headless: fromVariable ? switchVariable("FORMICARY_HEADLESS") : flags.headless,
      password: checkedPassword(flags.password),
      limits: Object.fromEntries(values),
    };
  };
}

function gameOptions(): Option[] {
  return [
    new Option("--port <N>", "the port, or 0 for any free one")
      .default(3000)
      .argParser(wholeNumber(0, HIGHEST_PORT)),
    new Option("--host <ADDRESS>", "the address to listen on").default("127.0.0.1").argParser(someText),
    new Option("--data <DIR>", "the folder for matches, saves and replays")
      .default("./data")
      .argParser(someText),
    new Option("--map <MAP>", "the home match's map: a file or a name").default(DEFAULT_MAP),
    new Option("--maps <DIR>", "a folder of more maps to offer").argParser(someText),
    new Option("--seed <N>", "the home match's first seed (default: the map's)").argParser(parseSeed),
    new Option("--speed <X|max>", "the home match's speed").default(1).argParser(parseSpeed),
    new Option("--workers <N>", "the most threads to run matches on")
      .default(SERVER_DEFAULTS.workers)
      .argParser(parseWorkers),
    new Option("--headless", "serve no page, and log each colony's figures once a game day"),
  ];
}

function hostingOptions(): Option[] {
  return [
    new Option("--public-url <URL>", "where friends find the server: it starts their links").argParser(
      parseOrigin,
    ),
    new Option("--password <TEXT>", "ask everyone for this password"),
    new Option("--trust-proxy <N>", "how many proxies in front may say whom they forward for")
      .default(SERVER_DEFAULTS.trustedProxies)
      .argParser(wholeNumber(0, MOST_PROXIES)),
    new Option("--published-port <N>", "in a container, the host's port, for the printed links").argParser(
      wholeNumber(1, HIGHEST_PORT),
    ),
  ].map((option) => option.helpGroup("Hosting:"));
}

function limitOption({ flag, meaning, standard, least = 1, most = HIGHEST_LIMIT }: Limit): Option {
  return new Option(`--${flag} <N>`, meaning)
    .default(standard)
    .argParser(wholeNumber(least, most))
    .helpGroup("Limits:");
}

function parseOrigin(text: string): string {
  const url = /^https?:\/\//i.test(text.trim()) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url) throw new InvalidArgumentError("Use a full address, such as https://ants.example.org.");
  if (url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(
    `The server needs the root of its address. Use ${url.origin}, with nothing more.`,
  );
}

/** An empty host would mean every address, and an empty folder this one. */
function someText(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

/** Not a parser of Commander's, whose complaints quote what was given. */
function checkedPassword(text: string | undefined): string | undefined {
  if (text === undefined || (text.trim() !== "" && text.length <= LONGEST_PASSWORD && !/\p{Cc}/u.test(text)))
    return text;
  throw new BadInput(
    `error: --password must be one line of 1 to ${LONGEST_PASSWORD} characters. For none, leave it out.`,
  );
}

function switchVariable(name: string): boolean {
  const text = process.env[name]?.trim() ?? "";
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new BadInput(`error: ${name} is "${text}". Set it to true or false.`);
}
