import { generateMap, writeMap } from "@formicary/mapkit";
import { expect, test } from "vitest";
import { formicary } from "./formicary.ts";

test("it prints the map of its flags, which then checks clean", () => {
  const { status, stdout, stderr } = formicary(
    "map generate --players 3 --style Maze --seed 9 --size 110X96",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toBe(writeMap(generateMap({ players: 3, style: "maze", seed: 9, width: 110, height: 96 })));
  expect(formicary("map check new.json", { "new.json": stdout })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/110 x 96, 3 colonies, 3 players, .* 0 warnings/),
  });
});

test.each([
  ["", "--players"],
  ["--players 17", "from 1 to 16"],
  ["--players 2 --style iland", 'Did you mean "islands"?'],
  ["--players 2 --size 100", "such as 160x120"],
  ["--players 8 --size 64x64", "Make each side at least 128"],
])("map generate %s is a usage error", (flags, advice) => {
  expect(formicary(`map generate ${flags}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(advice),
  });
});
