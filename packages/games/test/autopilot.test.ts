import { Plan } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { play, send, start, summary } from "../../../scripts/soak/runs.ts";
import { autopilot } from "../src/colony/autopilot/index.ts";
import { createMemory } from "../src/colony/autopilot/memory.ts";
import { colonyGame } from "../src/index.ts";

const figures = (match) => match.view("team:0", "overview").facts.colonies[0].figures;

function plannedCells(match) {
  const { cells, width } = match.view("team:0", "nest:0").grids.plan;
  return [...cells.keys()]
    .filter((cell) => cells[cell] !== Plan.None)
    .map((cell) => [cell % width, Math.floor(cell / width)]);
}

test("played from outside, on copies of a player's views and by a player's commands, it makes the same world", () => {
  const [inside, outside] = [start("meadow", 5), start("meadow", 5)];
  send(outside, { type: "autopilot", on: false });
  const memory = createMemory(5, 0);
  for (let tick = 0; tick < 4000; tick++) {
    const view = (layer) => structuredClone(outside.view("team:0", layer));
    for (const command of tick % 20 === 0 ? autopilot({ player: 0, tick, view }, memory) : []) {
      outside.apply({ seat: "red", host: false }, colonyGame.commandSchema.parse(command));
    }
    inside.step();
    outside.step();
  }
  expect(summary(inside).colonies[0].dug).toBeGreaterThan(60);
  expect(summary(outside)).toEqual(summary(inside));
});

test("it gives a reason for what it does", () => {
  const match = start("meadow", 1);
  play(match, 4);
  const { thinking } = figures(match);
  expect(thinking.map(({ area }) => area)).toEqual(["economy", "digging", "defence"]);
  expect(thinking[1]).toMatchObject({
    doing: "Digging a second store",
    because: expect.stringMatching(/\d/),
  });
});

test("with it off, ants still work but nothing new is planned", () => {
  const match = start("meadow", 1);
  send(match, { type: "autopilot", on: false });
  play(match, 180);
  expect(figures(match).thinking).toEqual([]);
  expect(summary(match).colonies[0]).toMatchObject({ dug: 0, ants: expect.toSatisfy((ants) => ants > 20) });
});

test("one area can be switched off alone", () => {
  const match = start("meadow", 1);
  send(match, { type: "autopilot", on: false, area: "digging" });
  play(match, 120);
  expect(figures(match).thinking.map(({ area }) => area)).toEqual(["economy", "defence"]);
  expect(summary(match).colonies[0].dug).toBe(0);
});

test("it leaves alone a share that a player set, and a room that a player cancelled", () => {
  const match = start("meadow", 1);
  send(match, { type: "mix", colony: 0, shares: { miner: 0 } });
  play(match, 3);
  const cancelled = plannedCells(match);
  expect(cancelled.length).toBeGreaterThan(15);
  send(match, { type: "paint", colony: 0, brush: "cancel", cells: cancelled });
  play(match, 120);
  expect(figures(match).jobs.miner).toMatchObject({ ants: 0, share: 0, held: true });
  expect(plannedCells(match).length).toBeGreaterThan(15);
  for (const cell of cancelled) expect(plannedCells(match)).not.toContainEqual(cell);
});

test("it makes room in a tiny drawn nest that has no store and no nursery", () => {
  const nest = { rows: ["%%%%%E%%%%%%", "%%%%%.%%%%%%", "%%%%%Q%%%%%%", ...Array(7).fill("%%%%%%%%%%%%")] };
  const match = start({ surface: { width: 48, height: 48 }, colonies: [{ x: 20, y: 20, nest }] }, 1);
  play(match, 600);
  expect(summary(match).colonies[0].ants).toBeGreaterThan(30);
});
