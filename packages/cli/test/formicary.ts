import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve("bin/formicary.js");

/** Runs the built command in a folder of its own, which holds the given files. */
export function formicary(args: string, files: Record<string, string | object> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "formicary-cli-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return spawnSync(process.execPath, [BIN, ...args.split(" ").filter(Boolean)], { cwd, encoding: "utf8" });
}
