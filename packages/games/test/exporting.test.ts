import { readFileSync } from "node:fs";
import { Match } from "@formicary/engine";
import { readMap, writeMap } from "@formicary/mapkit";
import { expect, test } from "vitest";
import { colonyGame } from "../src/index.ts";

const figuresOf = (match) =>
  colonyGame
    .summary(match.state)
    .colonies.filter(({ queenAlive }) => queenAlive)
    .map(({ name, player, jobs, brood, stored, capacity, generation }) => ({
      name,
      player,
      jobs,
      brood,
      stored,
      capacity,
      generation,
    }));

test.each([
  ["meadow", 9000],
  ["rock-garden", 3000],
  ["duel", 4000],
])("%s, exported after %i ticks, is a good map with the same colonies and ground", (name, ticks) => {
  const { map } = readMap(readFileSync(`maps/${name}.json`));
  const match = Match.start(colonyGame, { map, seed: 3 });
  const seat = match.seats[0];
  while (match.tick < ticks) {
    match.step();
    if (match.tick % 500 === 0) expect(readMap(writeMap(colonyGame.toMap(match.state))).errors).toEqual([]);
  }
  expect(match.apply({ seat, host: true }, { type: "timeline", name: "hunger", rate: 0.5 })).toBeUndefined();
  const exported = readMap(writeMap(colonyGame.toMap(match.state))).map;
  const again = Match.start(colonyGame, { map: exported, seed: 3 });

  expect(exported.timelines.hunger).toBe(0.5);
  expect(figuresOf(again)).toEqual(figuresOf(match));
  expect(again.state.world.surface.ground).toEqual(match.state.world.surface.ground);
  const doorsOf = ({ state }) => state.world.colonies[0].entrances.map(({ surface }) => surface).sort();
  expect(doorsOf(again)).toEqual(doorsOf(match));
  for (let tick = 0; tick < 200; tick++) again.step();
  expect(colonyGame.check(again.state)).toBeUndefined();
});

test("a match with no colony left gives no map", () => {
  const { map } = readMap('{ "colonies": [{ "x": 20, "y": 20 }] }');
  const match = Match.start(colonyGame, { map, seed: 1 });
  match.state.world.colonies[0].queen = -1;
  expect(colonyGame.toMap(match.state)).toBeUndefined();
});
