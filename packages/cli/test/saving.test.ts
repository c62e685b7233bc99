import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { BIN } from "./formicary.ts";

const cwd = mkdtempSync(join(tmpdir(), "formicary-saving-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const run = (args) => spawnSync(process.execPath, [BIN, ...args.split(" ")], { cwd, encoding: "utf8" });
const flag = (tick) => ({
  tick,
  player: "red",
  command: { type: "flag", colony: 0, kind: "guard", x: 60, y: 60 },
});

test("two runs joined by a save print what one does, and their recording is verified", () => {
  writeFileSync(join(cwd, "orders"), [100, 300, 500].map((tick) => JSON.stringify(flag(tick))).join("\n"));
  const whole = run("simulate meadow --seed 4 --ticks 700 --autopilot off --commands orders --json");
  run("simulate meadow --seed 4 --ticks 300 --autopilot off --commands orders --save hill.save");
  const rest = run("simulate --resume hill.save --ticks 400 --commands orders --json --record hill.replay");
  expect([rest.status, rest.stdout]).toEqual([0, whole.stdout]);
  expect(rest.stderr).toMatch(/^orders:1: .*past tick 100.*\norders:2: .*past tick 300.*\n$/);
  expect(run("replay verify hill.replay")).toMatchObject({
    status: 0,
    stdout: `hill.replay: Verified from tick 300 to 700. The hash is ${JSON.parse(whole.stdout).hash}.\n`,
  });
  writeFileSync(join(cwd, "cut.save"), readFileSync(join(cwd, "hill.save")).subarray(0, 2000));
});

test.each([
  ["simulate --resume cut.save --ticks 1", "cut.save: error: The file is damaged: it has been cut short."],
  ["simulate --resume hill.replay --ticks 1", "hill.replay: error: This is a recording, and not a save."],
  ["replay verify none", "none: error: There is no such file."],
  ["simulate meadow --resume hill.save --ticks 1", "Give MAP or --resume, not both."],
  ["simulate meadow --minutes 9999 --save none/hill.save", "Its folder does not exist."],
  ["simulate --resume hill.save --ticks 1 --record ./hill.save", "Give --record a file of its own."],
  [
    "simulate hill.save --ticks 1",
    'This is a save. Upload it under Saves, or go on with "formicary simulate --resume',
  ],
])("`%s` is bad input", (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["simulate mine --ticks 1 --save mine", "meadow"],
  ["simulate mine --ticks 1 --record ./mine", "meadow"],
  ["simulate mine --ticks 1 --csv link", "meadow"],
  ["simulate meadow --ticks 1 --commands mine --save link", "meadow"],
  ["raid --map mine --record mine", "raid-1"],
  ["map render mine --out mine", "meadow"],
])("`%s` does not write over what it reads", (args, map) => {
  const text = args.includes("--commands")
    ? JSON.stringify(flag(0))
    : readFileSync(`maps/${map}.json`, "utf8");
  writeFileSync(join(cwd, "mine"), text);
  if (!existsSync(join(cwd, "link"))) symlinkSync("mine", join(cwd, "link"));
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("a file of its own") });
  expect(readFileSync(join(cwd, "mine"), "utf8")).toBe(text);
});

test("a save may replace the one that it goes on from, and one of a game that is over says so", () => {
  writeFileSync(
    join(cwd, "yield"),
    JSON.stringify({ tick: 0, player: "red", command: { type: "surrender" } }),
  );
  run("simulate meadow --ticks 5 --commands yield --save over.save");
  expect(run("simulate --resume over.save --ticks 5 --save over.save")).toMatchObject({
    status: 0,
    stderr: "over.save: warning: This game is over, so there is nothing left to play.\n",
  });
});

test.runIf(existsSync("/dev/full"))("a full disk is named, and the summary is still printed", () => {
  const { status, stdout, stderr } = run("simulate meadow --ticks 1 --json --save /dev/full");
  expect([status, JSON.parse(stdout).tick]).toEqual([1, 1]);
  expect(stderr).toContain("The disk is full.");
});

test("Ctrl-C writes the save", async () => {
  // The warning about the empty command file shows that the signal is being listened for.
  writeFileSync(join(cwd, "empty"), "");
  const args = "simulate meadow --minutes 9999 --commands empty --json --save stopped.save".split(" ");
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  let stdout = "";
  child.stdout.on("data", (text) => {
    stdout += text;
  });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  await once(child, "close");
  expect(run("simulate --resume stopped.save --ticks 0 --json").stdout).toBe(stdout);
  expect(readdirSync(cwd).filter((name) => name.endsWith(".part"))).toEqual([]);
});
