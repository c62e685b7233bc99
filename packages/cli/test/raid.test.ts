import { expect, test } from "vitest";
import { formicary } from "./formicary.ts";

const played = (args) => JSON.parse(formicary(`raid ${args} --json`).stdout);

test("the bot wins each level and the campaign, and the seed decides how", () => {
  expect([1, 2, 3].map((level) => played(`--level ${level}`))).toMatchObject(
    [8, 11, 15].map((destroyed) => ({ won: true, destroyed })),
  );
  const [first, again, other] = ["--seed 4", "--seed 4", "--seed 5"].map(played);
  expect(first).toMatchObject({ won: true, destroyed: 34, hash: again.hash });
  expect(other.hash).not.toBe(first.hash);
});

test("a lost raid is a successful run", () => {
  const levels = [
    {
      rows: [".....", ".....", "....."],
      entries: Array(3).fill({ x: 0, y: 0 }),
      hero: { x: 0, y: 1 },
      buildings: [{ kind: "glue", x: 3, y: 1 }],
    },
  ];
  const map = { game: "raid", retries: true, levels, rules: { glue: { damage: 999, health: 9999 } } };
  const { status, stdout } = formicary("raid --map hard.json", { "hard.json": map });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^hard: lost .*\nDestroyed: 0 of 1 building\n/),
  ]);
});

test.each([
  ["raid --level 4", /Raid has 3 levels/],
  ["raid --map meadow", /for the game "colony"/],
  ["simulate raid-1 --ticks 1", /for the game "raid"/],
])("%s is refused with the cause", (args, cause) => {
  expect(formicary(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

test("`map check` understands a level", () => {
  expect(formicary("map check raid-2").stdout).toMatch(/a raid of 1 level, 11 buildings, 0 warnings/);
});
