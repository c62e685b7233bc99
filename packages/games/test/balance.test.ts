import { expect, test } from "vitest";
import { growth } from "../../../scripts/soak/growth.ts";
import { everyJobMatters } from "../../../scripts/soak/jobs.ts";
import { seedsUpTo } from "../../../scripts/soak/runs.ts";
import { playingWellPays } from "../../../scripts/soak/survival.ts";
import { nearestFirst, trailsHaul } from "../../../scripts/soak/trails.ts";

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
