import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

function checkImports(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "formicary-imports-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    const path = join(cwd, "packages", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const script = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/check-imports.ts")];
  return spawnSync(process.execPath, script, { cwd, encoding: "utf8" });
}

test("the import check catches each kind of forbidden import, and no other", () => {
  const { status, stderr } = checkImports({
    "sim/src/world.ts": "export type World = 1;",
    "engine/src/up.ts": 'import type { World } from "../../sim/src/world.ts"; export type Up = World;',
    "mapkit/src/disk.ts": 'import "node:fs";',
    "lab/src/disk.ts": 'import "node:fs";',
    "sdk/src/hen.ts": 'import "./egg.ts";',
    "sdk/src/egg.ts": 'import "./hen.ts";',
    "games/src/colony/game.ts": 'import "../../../sim/src/world.ts";',
    "games/src/colony/autopilot/peek.ts": 'import "../game.ts";',
    "stray/src/lost.ts": 'import "./nowhere.ts";',
  });
  expect(status).toBe(1);
  expect(stderr.match(/^[\w-]+(?=:)/gm)?.sort()).toEqual([
    "autopilot-peeks",
    "cycle",
    "engine-imports",
    "node-api",
    "unlisted-package",
    "unresolved",
  ]);
});

test("the import check fails when it has read nothing", () => {
  const { status, stderr } = checkImports({ "sim/src/notes.txt": "" });
  expect(status).toBe(1);
  expect(stderr).toContain("No module was read");
});
