import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../server/test/fixtures/rig.ts";

const cwd = scratchFolder();
const render = (...flags) =>
  spawnSync(process.execPath, [join(ROOT, "bin/formicary.js"), "map", "render", ...flags], {
    cwd,
    encoding: "utf8",
  });

test("it draws a surface, or a nest that the game would dig", () => {
  expect(render("duel", "--out", "duel.PNG", "--pixels", "128")).toMatchObject({ status: 0, stdout: "" });
  expect(decode(readFileSync(join(cwd, "duel.PNG")))).toMatchObject({ width: 128, height: 96 });
  expect(render("duel", "--out", "nest.svg", "--nest", "1", "--pixels", "96").status).toBe(0);
  const [, png] = /^<svg .*base64,(.*?)"/.exec(readFileSync(join(cwd, "nest.svg"), "utf8"));
  expect(decode(Buffer.from(png, "base64"))).toMatchObject({ width: 96, height: 64 });
});

test.each([
  [["duel", "--out", "duel.jpg"], /as .jpg. End the name in .png/],
  [["duel", "--out", "nowhere/duel.png"], /folder does not exist/],
  [["duel", "--out", "duel.png", "--nest", "2"], /has 2 colonies/],
  [["map.schema", "--out", "duel.png"], /no such file or shipped map/],
])("%j is refused with its cause", (flags, message) => {
  expect(render(...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
