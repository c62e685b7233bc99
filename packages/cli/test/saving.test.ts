import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  ["simulate --resume hill.save --ticks 1 --record ./hill.save", "The recording would replace the save."],
])("`%s` is bad input", (args, message) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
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
