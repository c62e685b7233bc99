import { groundOfRows, NEST_SYMBOLS, Plan } from "@formicary/protocol/colony";
import { expect, it } from "vitest";
import { hidesWorks, placeLabel } from "../src/colony/panes/label-places.ts";

const STORE = { left: 2, top: 2, right: 6, bottom: 3 };

function placeIn(rows: string[], planned: number[] = []) {
  const ground = { width: rows[0].length, height: rows.length, cells: groundOfRows(rows, NEST_SYMBOLS) };
  const plan = {
    ...ground,
    cells: ground.cells.map((_, cell) => (planned.includes(cell) ? Plan.Tunnel : Plan.None)),
  };
  return placeLabel({ about: STORE, width: 4, height: 1, gap: 0 }, (box) => hidesWorks(box, ground, plan));
}

it("hangs a label below its room, or above if it would hide a tunnel or a plan", () => {
  const rows = ["%%%%%%%%", "%%%%%%%%", "%%SSSS%%", "%%%%%%%%"];
  expect(placeIn(rows)).toMatchObject({ left: 2, top: 3 });
  expect(placeIn(rows.with(3, "%%%%.%%%"))).toMatchObject({ left: 2, top: 1 });
  expect(placeIn(rows, [3 * 8 + 4])).toMatchObject({ left: 2, top: 1 });
});

it("finds no place for the label of a room that is hemmed in", () => {
  expect(placeIn(["%%%%%%%%", "NNNNNNNN", "..SSSS..", "........"])).toBeUndefined();
});
