import { execFile, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { colonyServer } from "../../server/test/saves/savers.ts";
import { BIN, formicary } from "./formicary.ts";

const commandLine = (args) => [BIN, "scentbreaker", ...args.split(" ").filter(Boolean)];
const environment = (colour) => ({
  ...process.env,
  NO_COLOR: colour ? "" : "1",
  FORCE_COLOR: colour ? "3" : "0",
});

function play(args, lines, colour = false) {
  return spawnSync(process.execPath, commandLine(args), {
    input: lines.join("\r\n"),
    encoding: "utf8",
    env: environment(colour),
  });
}

/** Without blocking, since the server is in this process. */
function playOnline(args, lines) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      commandLine(args),
      { env: environment(false) },
      (_, stdout, stderr) => resolve(stdout + stderr),
    );
    child.stdin.end(lines.join("\n"));
  });
}

test("solve --all plays every code", () => {
  expect(JSON.parse(formicary("scentbreaker solve --all --json").stdout)).toEqual({
    codes: 1296,
    totalGuesses: 5668,
    worst: 6,
  });
  expect(JSON.parse(formicary("scentbreaker solve --all --json --length 2 --scents 3").stdout).codes).toBe(9);
});

test("a practice game is stopped, resumed from its code and won, and a slip costs no attempt", () => {
  const first = play("--seed 3", ["1 1 2 2", "12", "stop"]);
  expect(first.stdout).toMatch(/ 1 {2}●1 ●1 ▲2 ▲2 {2}○○··.*\nType 4 of the keys 123456/);
  const [, code] = /--resume (\S+)/.exec(first.stdout);
  const second = play(`play --resume ${code}`, ["uuddlrlrba", "3261"]);
  expect([second.status, second.stdout]).toEqual([
    0,
    expect.stringMatching(/○○··.*The scent is {2}■3 ▲2 ♣6 ●1.*Cracked in 2 guesses/s),
  ]);
});

test("scents are in true colour only where colour is wanted", () => {
  expect(play("", [], true).stdout).toContain("\x1b[48;2;240;86;122m");
  expect(play("", []).stdout).not.toContain("\x1b");
});

test("the computer is watched to its end, and a knockout is played in turns with its names as text", () => {
  expect(play("--mode computer --length 2 --scents 2", []).stdout).toMatch(/Cracked in [1-3] guess/);
  const { stdout } = play("--mode knockout --players Ann,\x1b[2JBen", [
    "1234",
    "1111",
    "1234",
    "6666",
    "6666",
  ]);
  expect(stdout).toContain("Ann v \\u001b[2JBen: Ann wins.\nAnn won the tournament.");
});

test.each([
  ["--length 9", /from 2 to 8/],
  ["--mode ranked", /needs a server/],
  ["--mode knockout --players Ann", /players: .*at least 2/],
  ["--resume scentbreaker-S4E4K-QG2FF-GXQCR-EK", /resume code is damaged/],
  ["--resume 7KD4M-X92FA", /add --url/],
  ["--url nowhere", /must start with http/],
  ["solve 1237", /not a code/],
  ["solve", /either a CODE/],
  ["solve --all --length 8", /past the limit/],
])("%s is refused with the cause", (args, cause) => {
  expect(play(args, [])).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test("against a server, a ranked game keeps its code and resumes with its key, and a race is run", async () => {
  const { url } = await colonyServer();
  const first = await playOnline(`--url ${url} --mode ranked`, ["uuddlrlrba", "1122", "stop"]);
  expect(first).toMatch(/works only in practice.\n 1 {2}●1 ●1 ▲2 ▲2/);
  const [, again] = /scentbreaker (--url .*)/.exec(first) ?? [];
  // One game in 1,296 is over already.
  if (again) expect(await playOnline(again, ["resign"])).toMatch(/ 1 {2}●1 ●1 ▲2 ▲2.*The scent was/s);

  const race = await playOnline(`--url ${url} --mode race --length 2 --scents 2`, [
    "",
    "11",
    "12",
    "21",
    "22",
  ]);
  expect(race).toMatch(/Ash was first.*Friends can join at/s);
});
