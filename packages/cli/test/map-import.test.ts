import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readMap } from "@formicary/mapkit";
import { expect, test } from "vitest";
import { scratchFolder } from "../../server/test/fixtures/rig.ts";
import { formicary } from "./formicary.ts";

const layer = (name: string, data: number[]) => ({ type: "tilelayer", name, width: 3, height: 2, data });
const FILES = {
  "level.tmj": {
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, source: "set.tsx" }],
    layers: [
      layer("Floor", [1, 1, 0, 0, 0, 0]),
      layer("a=b", [0, 0, 2, 0, 0, 0]),
      { type: "imagelayer", name: "Sky" },
    ],
  },
  "set.tsx": '<tileset><tile id="0" type="grass"/></tileset>',
};

test("it prints a map, and says apart from it what was left out", () => {
  const { status, stdout, stderr } = formicary(
    "map import level.tmj --layer a=b=Rock --colony 0,1 --colony 2,1",
    FILES,
  );
  expect([status, stderr]).toEqual([0, 'level.tmj:1: warning: layers[2]: Left out the image layer "Sky".\n']);
  expect(readMap(stdout).map).toMatchObject({
    name: "level",
    surface: { rows: [",,#", "..."] },
    colonies: [
      { x: 0, y: 1 },
      { x: 2, y: 1 },
    ],
  });
});

test("a tileset that is a pipe counts as missing", () => {
  const source = join(scratchFolder(), "set.tsx");
  const files = { "level.tmj": { ...FILES["level.tmj"], tilesets: [{ firstgid: 1, source }] } };
  const importing = () => formicary("map import level.tmj --colony 0,1", files);
  const { stdout, stderr } = importing();
  execFileSync("mkfifo", [source]);
  expect(importing()).toMatchObject({ status: 0, stdout, stderr });
});

test.each([
  ["level.tmj", /no colony\. Give --colony X,Y/],
  ["level.tmj --colony 1", /two whole numbers/],
  ["level.tmj --layer Floor=watr", /Did you mean "water"/],
  ["gone.tmj", /gone\.tmj: error: There is no such file/],
])("map import %s is refused", (args, message) => {
  const { status, stdout, stderr } = formicary(`map import ${args}`, FILES);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});
