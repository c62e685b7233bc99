import { expect, it } from "vitest";
import { cueBetween } from "../src/games/raid/cues.ts";

const BATTLE = {
  phase: "battle",
  over: false,
  reports: [],
  reserve: { raider: 3, rage: 1, heal: 1 },
  units: { 1: { kind: "major" } },
  structures: { 1: { kind: "guard", health: 9 }, 2: { kind: "wall", health: 9 } },
};
const fallen = (id) => ({
  structures: { ...BATTLE.structures, [id]: { ...BATTLE.structures[id], health: 0 } },
});
const ended = (ending) => ({ phase: "aftermath", reports: [{ ending }] });

it.each([
  ["a troop is released", { reserve: { ...BATTLE.reserve, raider: 2 } }, "order"],
  ["a scent is used", { reserve: { ...BATTLE.reserve, heal: 0 } }, "ping"],
  ["a building falls", fallen(1), "conquest"],
  ["a wall falls", fallen(2), undefined],
  ["the hero falls with a building", { ...fallen(1), units: {} }, "alarm"],
  ["a level is won", ended("razed"), "victory"],
  ["a level is lost", ended("wiped-out"), "defeat"],
  ["the raid ends, which its result sounds", { ...ended("razed"), over: true }, undefined],
])("has its cue for when %s", (_, change, cue) => {
  expect(cueBetween(BATTLE, { ...BATTLE, ...change })).toBe(cue);
});
