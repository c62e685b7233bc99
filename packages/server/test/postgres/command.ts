import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../fixtures/rig.ts";

export const run = (args, variables = {}) =>
  spawnSync(process.execPath, [join(ROOT, "bin/formicary.js"), ...args], {
    encoding: "utf8",
    timeout: 120_000,
    env: { ...process.env, ...variables },
  });

/** The tests' PostgreSQL takes any. */
export const withPassword = (url) => url.replace("@", ":hunter2@");

/** One line, with no password in it, and exit status 2. */
export function expectRefusal({ status, stdout, stderr }, words) {
  expect(stderr).toMatch(words);
  expect(stderr).not.toContain("hunter2");
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^error: .*\n$/)]);
}
