import { expect, test } from "vitest";
import { checkMap, goalOf } from "../src/index.ts";

const two = [
  { x: 5, y: 5, player: "ada" },
  { x: 50, y: 5, player: "bo" },
];
const ants = { kind: "ants", amount: 50 };

test.each([
  [{}, "An endless sandbox"],
  [{ colonies: two }, "Outlast your rivals"],
  [{ colonies: two, teams: [["ada", "bo"]] }, "An endless sandbox"],
  [{ mode: "survival" }, "Survive the waves, for a score"],
  [{ mode: "survival", objectives: [ants] }, "Meet 1 objective, against waves"],
  [{ objectives: [ants, { kind: "dug", amount: 9 }], timeLimit: 1 }, "Meet 2 objectives in 1 minute"],
])("a map with %j is played for: %s", (fields, goal) => {
  const { map } = checkMap({ colonies: [two[0]], ...fields });
  expect(map && goalOf(map)).toBe(goal);
});
