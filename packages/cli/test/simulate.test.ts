import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { BIN, formicary } from "./formicary.ts";

function summaryOf(flags: string, files = {}) {
  const { status, stdout, stderr } = formicary(`simulate meadow --json ${flags}`, files);
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

const jsonLines = (...lines: object[]) => lines.map((line) => JSON.stringify(line)).join("\n");

test("the summary has its keys in their published order", () => {
  const summary = summaryOf("--minutes 0.5 --seed 7 --check --timing");
  const keys = (value: object) => Object.keys(value).join(" ");
  expect(summary).toMatchObject({ map: "Meadow", seed: 7, tick: 300, outcome: null, refused: [] });
  expect(keys(summary)).toBe(
    "map seed tick hash outcome daylight food piles players colonies refused timing",
  );
  expect(keys(summary.food)).toBe("initial added consumed remaining");
  expect(keys(summary.colonies[0])).toBe(
    "id name player queenAlive ants jobs brood generation stored capacity delivered dug unearthed deaths kills",
  );
  expect(keys(summary.timing)).toBe("antTicks elapsedMs");
});

test("the readable summary of a survival match gives its kills and its score", () => {
  const map = {
    mode: "survival",
    colonies: [{ x: 9, y: 9, ants: {}, food: 0, brood: 0 }],
    surface: { width: 20, height: 20 },
    rules: { queenHealth: 10, foodRegrowth: 0 },
  };
  const run = (flags: string) =>
    formicary(`simulate last.json --minutes 10 ${flags}`, { "last.json": map }).stdout;
  const { outcome, colonies } = JSON.parse(run("--json"));
  const lines = run("");
  expect(outcome.score).toBeGreaterThan(0);
  expect(lines).toContain(`\nScore: ${outcome.score}\n`);
  expect(lines).toMatch(new RegExp(`kills +spider \\d+, beetle \\d+, raider ${colonies[0].kills.raider},`));
});

test("equal inputs give equal bytes, and another seed another game", () => {
  const run = (flags: string) => formicary(`simulate meadow --json ${flags}`).stdout;
  const first = run("--ticks 600");
  expect(run("--minutes 1 --seed 1 --autopilot on --check")).toBe(first);
  expect(JSON.parse(run("--ticks 600 --seed 2")).hash).not.toBe(JSON.parse(first).hash);
});

test("--timeline and --autopilot are commands at tick 0", () => {
  const orders = jsonLines(
    { tick: 0, command: { type: "timeline", name: "daylight", rate: 8 } },
    { tick: 0, player: "red", command: { type: "timeline", name: "hunger", rate: 0.25 } },
    { tick: 0, player: "red", command: { type: "autopilot", on: false } },
  );
  const flagged = summaryOf("--ticks 400 --timeline daylight=8 --timeline hunger=0.25 --autopilot off");
  expect(flagged).toEqual(summaryOf("--ticks 400 --commands orders", { orders }));
  expect([flagged.daylight.day, flagged.colonies[0].dug]).toEqual([2, 0]);
});

test("the readable summary tells of refusals, and a line that is never reached earns a warning", () => {
  const dig = { player: "red", command: { type: "dig", colony: 0, x: 999, y: 1 } };
  const orders = jsonLines({ tick: 10, ...dig }, { tick: 11, ...dig });
  const { status, stdout, stderr } = formicary("simulate meadow --ticks 10 --commands orders", { orders });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Meadow, seed 1, after 0:01.*Old Oak \(red\).*Refused, line 1: \w/s);
  expect(stderr).toMatch(/^orders:2: warning: tick: The run ended at tick 10[^\n]*\n$/);
});

test.each([
  ["meadow", /--minutes M or --ticks N/],
  ["meadow --ticks 1 --minutes 1", /cannot be used with/],
  ["meadow --ticks 1.5", /--ticks.*whole number/],
  ["meadow --ticks=", /--ticks.*whole number/],
  ["meadow --minutes -1", /--minutes.*0 or more/],
  ["meadow --ticks 1 --seed 4294967296", /--seed.*0 to 4294967295/],
  ["meadow --ticks 1 --timeline hungr=1", /Did you mean "hunger"/],
  ["meadow --ticks 1 --timeline hunger=9", /0 to 8/],
  ["meadow --ticks 1 --timeline hunger", /NAME=RATE/],
  ["meadow --ticks 1 --autopilot no", /on, off/],
  ["meadow --ticks 1 --commands lost", /^lost: error: There is no such file/],
  ["meadow --ticks 1 --commands orders", /^orders:2: error: player: .*Did you mean "red"/],
  ["orders --ticks 1", /^orders:2: error: colonies: This is missing/m],
])("`simulate %s` is bad input", (args, message) => {
  const orders = `\n${jsonLines({ tick: 0, player: "redd", command: { type: "autopilot", on: false } })}`;
  const { status, stdout, stderr } = formicary(`simulate ${args}`, { orders });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("it loads none of the server's libraries", () => {
  const options = { env: { ...process.env, NODE_DEBUG: "esm" }, encoding: "utf8", maxBuffer: 1e8 } as const;
  const { stderr } = spawnSync(process.execPath, [BIN, "simulate", "meadow", "--ticks", "1"], options);
  const loaded = new Set(stderr.match(/(?<=node_modules\/)[\w.-]+/g));
  expect([...loaded].sort()).toEqual(["commander"]);
});

test("Ctrl-C prints the summary so far", async () => {
  const folder = mkdtempSync(join(tmpdir(), "formicary-cli-"));
  const map = join(folder, "bare.json");
  // Nothing to eat and no hunger: it never ends, and its warning shows that the command is under way.
  writeFileSync(map, JSON.stringify({ colonies: [{ x: 9, y: 9 }], rules: { foodRegrowth: 0 } }));
  const flags = ["--minutes", "1e9", "--timeline", "hunger=0", "--json"];
  const child = spawn(process.execPath, [BIN, "simulate", map, ...flags]);
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });
  child.stderr.once("data", () => child.kill("SIGINT"));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { map: "bare", outcome: null }]);
});
