import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const COMMAND = fileURLToPath(new URL("../../../bin/formicary.js", import.meta.url));
const [REDIS, DATABASE] = ["redis://:hunter2@127.0.0.1:1", "postgres://ant:hunter2@127.0.0.1:1/ants"];

test.each([
  [["--role", "tick"], /--role is for a cluster/],
  [["--role", "queen"], /gateway, tick/],
  [["--redis", REDIS], /--redis needs --database/],
  [["--redis", DATABASE, "--database", DATABASE], /--redis must be a URL such as redis:/],
  [["--redis", "redis://ant:1/hunter2@127.0.0.1", "--database", DATABASE], /Percent-encode/],
  [["--database", "postgres://ant:hunter2/@127.0.0.1/ants"], /Percent-encode/],
])("serve %j is refused with the cause, and without the password", (flags, cause) => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, "serve", ...flags], { encoding: "utf8" });
  expect([status, stderr.includes("hunter2")]).toEqual([2, false]);
  expect(stderr).toMatch(cause);
});
