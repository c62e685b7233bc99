import { expect } from "vitest";
import { antsOf, colony, figures, NEST, refusalOf, summary } from "./rig.ts";

export const BLUE_DOOR = { x: 88, y: 12 };
export const RAID = { type: "flag", colony: 0, kind: "attack", ...BLUE_DOOR, share: 100 };

/** Red and blue, 80 cells apart. */
export function war({ warriors = 20, blue = {}, rules = {}, ...rest } = {}) {
  const rival = { ...BLUE_DOOR, player: "blue", generation: 4, brood: 0, food: 100, nest: { rows: NEST } };
  return colony({
    surface: { width: 96, height: 24 },
    x: 8,
    y: 12,
    generation: 4,
    stored: 100,
    ants: { warrior: warriors, foodmanager: 3 },
    others: [{ ...rival, ants: { foodmanager: 1 }, ...blue }],
    rules: { foodPerCell: 60, ...rules },
    ...rest,
  });
}

export const flagOf = (match) => Object.values(figures(match).flags)[0];
export const warriorsOf = (match, id = 0) => antsOf(match, "warrior").filter((ant) => ant.colony === id);
export const inside = (match) => antsOf(match).filter((ant) => ant.colony === 0 && ant.place.nest === 1);
export const isQueenDead = (match) => !summary(match).colonies[1].queenAlive;
export const asBlue = (match, command) =>
  expect(refusalOf(match, { colony: 1, ...command }, "blue")).toBeUndefined();
export const plugShaft = (match, ...rows) =>
  asBlue(match, { type: "paint", brush: "plug", cells: rows.map((y) => [8, y]) });
export const FED = { workerUpkeep: 0, warriorUpkeep: 0, queenUpkeep: 0 };
