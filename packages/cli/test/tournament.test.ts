import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { readRecording, verify } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { expect, test } from "vitest";
import { scratchFolder } from "../../server/test/fixtures/rig.ts";
import { colonyServer } from "../../server/test/saves/savers.ts";
import { BIN, formicary } from "./formicary.ts";

const nest = { width: 32, height: 24 };
const YARD = {
  name: "Yard",
  mode: "versus",
  timeLimit: 1,
  surface: { width: 48, height: 32 },
  colonies: [
    { player: "red", x: 10, y: 16, nest },
    { player: "blue", x: 37, y: 15, nest },
  ],
};
const at = (tick, deed) => `export default ({ tick }) => { if (tick >= ${tick}) { ${deed} } return []; };`;
const GIVES_UP = 'return [{ type: "surrender" }]';

function tournament(args, files = {}) {
  const { status, stdout, stderr } = formicary(`tournament yard.json ${args}`, {
    "yard.json": YARD,
    ...files,
  });
  return { status, stdout, stderr, ...(args.includes("--json") && status === 0 && JSON.parse(stdout)) };
}

async function playOnServer(file, map) {
  const { url } = await colonyServer();
  const flags = `--url ${url} --map ${map} --speed max --json`.split(" ");
  return promisify(execFile)(process.execPath, [BIN, "bot", file, ...flags]);
}

test("a round robin plays each pair from both sides, and is the same at any number of workers", () => {
  const chancy = `let turns = 0;
    export default ({ colonies: [{ id }] }) => [{ type: "mix", colony: id, shares: { miner: Math.floor(Math.random() * 50) + (turns++ % 7) } }];`;
  const files = { "chancy.mjs": chancy, "quitter.mjs": at(20, GIVES_UP) };
  const [one, three] = [1, 3].map((workers) =>
    tournament(
      `--bots quitter.mjs,chancy.mjs,Rush --seeds 4 --no-replays --json --workers ${workers}`,
      files,
    ),
  );
  expect(three.stdout).toBe(one.stdout);
  expect(one.games.map(({ bots }) => bots.join(" v "))).toEqual([
    ...["quitter v chancy", "chancy v quitter", "quitter v rush", "rush v quitter"],
    ...["chancy v rush", "rush v chancy"],
  ]);
  expect(one.standings[2]).toEqual({
    bot: "quitter",
    played: 4,
    won: 0,
    drawn: 0,
    lost: 4,
    forfeited: 0,
    score: 0,
    low: 0,
    high: 0.49,
  });
});

test.each([
  ["throws", at(30, 'throw new Error("Oops")'), 30, /threw. Error: Oops \(bad.mjs:1\)/],
  ["hangs", at(30, "for (;;);"), 30, /did not answer within 1 s/],
  ["exits", at(30, "process.exit(0)"), 30, /ended its thread/],
  ["is async", "export default async () => [];", 0, /cannot be async/],
  ["floods", at(30, "return Array(51).fill({})"), 30, /50 commands a turn/],
  ["has no default export", "export const bot = 1;", 0, /default export/],
  ["does not parse", "export default (", 0, /would not load. SyntaxError/],
  ["never loads", "await new Promise(() => {});", 0, /did not answer/],
])("a bot that %s forfeits its games, and each has a true replay", (_, source, tick, reason) => {
  const out = scratchFolder();
  // Only a hang needs a short limit, which a busy machine could pass in loading a sound file.
  const seconds = reason.source.includes("did not answer") ? 1 : 60;
  const { status, games, standings } = tournament(
    `--bots bad.mjs,idle --seeds 1 --think-seconds ${seconds} --json --out ${out}`,
    { "bad.mjs": source },
  );
  const forfeits = [{ bot: "bad", tick, reason: expect.stringMatching(reason) }];
  expect([status, games]).toMatchObject([0, Array(2).fill({ winner: "idle", ticks: tick, forfeits })]);
  expect(standings.map(({ bot, forfeited }) => [bot, forfeited])).toEqual([
    ["idle", 0],
    ["bad", 2],
  ]);
  for (const { replay, hash } of games)
    expect(verify(readRecording(readFileSync(join(out, replay))), findGame)).toMatchObject({
      verdict: "verified",
      hash,
    });
  expect(JSON.parse(readFileSync(join(out, "results.json"), "utf8")).games).toEqual(games);
});

test("a forfeit that comes again is told once, and a module taken for CommonJS gets the fix", () => {
  const { stdout } = tournament("--bots old.js,idle --seeds 1 --no-replays", {
    "package.json": { type: "commonjs" },
    "old.js": at(0, ""),
  });
  expect(stdout).toMatch(/Forfeits:\n {2}old, in 2 games, first on seed 1 at tick 0: .*ends in .mjs.\n$/);
});

test("a malformed command earns one warning, in a tournament and on a server", async () => {
  const typo = `export default ({ refused }) => refused.length > 0 ? [{ type: "surrender" }]
    : [{ type: "mix", colony: 0, shares: { warriors: 30 } }];`;
  const warning = /^typo: warning: \{"type":"mix".*\} is not a command\. .*warriors.*\n/gm;
  const { stderr } = tournament("--bots typo.mjs,idle --seeds 1 --no-replays", { "typo.mjs": typo });
  expect(stderr.match(warning)).toHaveLength(1);

  const file = join(scratchFolder(), "typo.mjs");
  writeFileSync(file, typo);
  expect((await playOnServer(file, "duel")).stderr.match(warning)).toHaveLength(1);
});

test("a knockout of three gives the first a bye, and ranks by how far each got", () => {
  const files = Object.fromEntries([10, 20, 30].map((tick) => [`t${tick}.mjs`, at(tick, GIVES_UP)]));
  const { stdout } = tournament(
    "--bots t10.mjs,t20.mjs,t30.mjs --format knockout --seeds 1 --no-replays",
    files,
  );
  expect(stdout).toMatch(
    /1\. t30 +4 .*\n2\. t10 .*\n3\. t20 .*\n\nRound 1: t20 0, t30 2\nRound 2: t10 0, t30 2\n$/,
  );
});

test("a bot's name, its errors and what it prints stay text, and off standard output", () => {
  const name = "\x1b[2J=a.mjs";
  const { stdout, stderr } = tournament(`--bots ${name},idle --seeds 1`, {
    [name]: at(0, 'console.log("\\x1b[1mhello"); throw "\\x1b[31m"'),
  });
  expect(stdout + stderr).not.toContain("\x1b");
  expect([stdout.includes("hello"), stdout.includes("2. \\u001b[2J=a"), stderr]).toEqual([
    false,
    true,
    expect.stringContaining("tournament-1"),
  ]);
});

test.each([
  ["yard.json --bots rush", /two or more/],
  ["yard.json --bots rush,gred", /Did you mean "greed"/],
  ["yard.json --bots rush,rush", /twice/],
  ["meadow --bots rush,greed", /has 1 side/],
  ["yard.json --bots rush,greed --seeds 9..1", /the lower first/],
  ["yard.json --bots rush,greed --seeds 1..99999", /past the limit/],
  ["yard.json --bots rush,greed --out yard.json", /cannot be written/],
])("%s is refused with the cause", (args, cause) => {
  expect(formicary(`tournament ${args}`, { "yard.json": YARD })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test("the example bot beats the easy autopilot from both sides, and finishes a match on a server", async () => {
  const example = resolve("examples/raider.mjs");
  const { standings } = JSON.parse(
    formicary(`tournament duel --bots ${example},easy --seeds 1 --no-replays --json`).stdout,
  );
  expect(standings[0]).toMatchObject({ bot: "raider", won: 2 });

  const { stdout } = await playOnServer(example, "duel");
  expect(JSON.parse(stdout)).toMatchObject({ seat: "red", outcome: { reason: expect.stringMatching(/\w/) } });
});
