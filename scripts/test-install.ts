// Installs the last commit into empty folders, from a tarball and from a git URL, and uses what it gets.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

/** A guard against a server that never starts or never stops. */
const SERVER_LIFE_MS = 120_000;

const PROGRAM = `
import { connect } from "formicary/sdk";
import { loadMap, Simulation } from "formicary/sim";
import raider from "./raider.mjs";

const game = Simulation.start(await loadMap("duel"));
game.seat(game.seats[0], raider);
game.step(100);
// @ts-expect-error: the types are real ones.
game.command(game.seats[0], { type: "no-such-command" });
const match = await connect({ url: Reflect.get(globalThis, "process").argv[2] });
await match.watch(["overview"]);
console.log(game.tick, match.view("overview")?.facts.map);
match.close();
`;

const scratch = mkdtempSync(join(tmpdir(), "formicary-install-"));
try {
  const clone = join(scratch, "clone");
  run(scratch, "git", "clone", "--quiet", process.cwd(), clone);
  const [{ filename }] = JSON.parse(run(clone, "npm", "pack", "--json", "--pack-destination", scratch));
  // An installed copy that leans on its sources must fail.
  rmSync(clone, { recursive: true });

  await tryInstall("tarball", join(scratch, filename));
  await tryInstall("git", `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function tryInstall(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const formicary = join(folder, "node_modules/.bin/formicary");

  const summary = JSON.parse(run(folder, formicary, "simulate", "meadow", "--minutes", "1", "--json"));
  assert.equal(summary.tick, 600);
  assert.ok(summary.colonies[0].delivered > 0, "The colony gathered nothing");

  const options = { cwd: folder, timeout: SERVER_LIFE_MS, killSignal: "SIGKILL" } as const;
  const server = spawn(formicary, ["serve", "--port", "0"], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(server, "exit");
  try {
    const url = await urlIn(server.stdout);
    await visit(url);
    if (name === "tarball") useLibrary(folder, formicary, url);
  } finally {
    server.kill();
    await exit;
  }
  console.log(`Installed from ${name}: it works.`);
}

/** The example bot and a program of one's own type-check strictly, with no types but the package's, and run. */
function useLibrary(folder: string, formicary: string, url: string): void {
  copyFileSync(join(folder, "node_modules/formicary/examples/raider.mjs"), join(folder, "raider.mjs"));
  writeFileSync(join(folder, "program.mjs"), PROGRAM);
  const strictly = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022".split(" ");
  run(folder, resolve("node_modules/.bin/tsc"), ...strictly, "raider.mjs", "program.mjs");
  assert.equal(run(folder, process.execPath, "program.mjs", url).trim(), "100 Meadow");

  const played = run(
    folder,
    formicary,
    "bot",
    "raider.mjs",
    "--url",
    url,
    "--map",
    "duel",
    "--speed",
    "max",
    "--json",
  );
  assert.ok(JSON.parse(played).outcome.reason, "The bot did not finish its match");
}

async function urlIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const url = line.match(/http:\/\/[\w.]+:\d+/)?.[0];
    if (url) return url;
  }
  throw new Error("The server ended without printing its URL");
}

async function visit(url: string): Promise<void> {
  const script = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/)?.[1];
  assert.ok(script, "The page has no script");
  assert.match((await fetch(new URL(script, url))).headers.get("content-type") ?? "", /javascript/);
  const matches = (await (await fetch(new URL("/api/matches", url))).json()) as unknown[];
  assert.equal(matches.length, 1, "The home match is not running");
}
