import { STRATEGIES } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { bundled } from "./bundled.ts";

const TRIALS = ["bout", "growth", "jobs", "runs", "survival", "trails"].map(
  (name) => `scripts/soak/${name}.ts`,
);
const { everyJobMatters, fightBout, growth, nearestFirst, playingWellPays, seedsUpTo, trailsHaul } =
  await bundled(...TRIALS);

// Short versions of `npm run soak`.

test("meadow grows and founds a second colony under the autopilot", () => {
  expect(growth(seedsUpTo(3), 14).filter(({ holds }) => !holds)).toEqual([]);
});

test("trails at least double the haul", () => {
  expect(trailsHaul(seedsUpTo(3))).toMatchObject({ holds: true });
});

test("the nearest pile is emptied first", () => {
  expect(nearestFirst(seedsUpTo(12))).toMatchObject({ holds: true });
});

test("a colony denied any one job does clearly worse", () => {
  expect(everyJobMatters(seedsUpTo(1), 12).filter(({ holds }) => !holds)).toEqual([]);
});

test("a player using flags and paint outlasts the autopilot in survival", () => {
  expect(playingWellPays(seedsUpTo(1))).toMatchObject({ holds: true });
});

test("on duel the favourite wins four games in five, and most by killing the queen", () => {
  const [hard, easy] = [{ strength: "hard" }, { strength: "easy" }];
  const [rush, greed, defence] = STRATEGIES.map((strategy) => ({ strength: "normal", strategy }));
  const bouts = [
    { sides: [hard, easy], favourite: 0 },
    { sides: [easy, hard], favourite: 1 },
    { sides: [rush, greed], favourite: 0 },
    { sides: [defence, greed], favourite: 1 },
    { sides: [defence, rush], favourite: 0 },
  ];
  const results = bouts.map(({ sides }, place) => fightBout({ seed: place + 1, sides }));
  expect(
    results.filter(({ winner }, place) => winner === bouts[place].favourite).length,
  ).toBeGreaterThanOrEqual(4);
  expect(results.filter(({ isQueenDead }) => isQueenDead).length).toBeGreaterThanOrEqual(3);
});
