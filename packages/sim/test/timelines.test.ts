import { TIMELINES } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { play, send, start, summary } from "../../../scripts/soak/runs.ts";
import { advance, createTimelines } from "../src/timelines.ts";
import { antsOf, colony, report, run } from "./rig.ts";

/** What each timeline's systems alone change. */
const SIGNS = {
  daylight: ({ state: { world }, view }) => [view.daylight.time, world.regrowth.grown],
  movement: ({ state: { world } }) => [...world.ants.cell.slice(0, 40), ...world.ants.space.slice(0, 40)],
  action: ({ state: { world } }) => [
    world.colonies[0].laying,
    world.colonies[0].dug,
    world.colonies[0].delivered,
    ...world.brood.growth.slice(0, world.brood.count),
  ],
  hunger: ({ state: { world } }) => [Math.max(...world.ants.age), world.colonies[0].generationAge],
};

describe.each(TIMELINES)("with %s frozen", (frozen) => {
  test("its systems stop, the other three go on, and it thaws", () => {
    const match = start("meadow", 3);
    const signs = () => {
      const view = match.view("spectators", "overview").facts;
      return Object.fromEntries(TIMELINES.map((name) => [name, SIGNS[name]({ state: match.state, view })]));
    };
    play(match, 170);
    send(match, { type: "timeline", name: frozen, rate: 0 });
    const before = signs();
    run(match, 25);
    const after = signs();
    for (const name of TIMELINES) {
      if (name === frozen) expect(after[name]).toEqual(before[name]);
      else expect(after[name]).not.toEqual(before[name]);
    }
    send(match, { type: "timeline", name: frozen, rate: 1 });
    run(match, 15);
    expect(signs()[frozen]).not.toEqual(after[frozen]);
  });
});

test("with hunger frozen nobody starves, and with daylight frozen no food grows", () => {
  const match = colony({ stored: 0, timelines: { hunger: 0, daylight: 0 }, rules: { foodRegrowth: 5 } });
  run(match, 400);
  expect(summary(match)).toMatchObject({
    daylight: { day: 1 },
    food: { added: 0 },
    colonies: [{ ants: 10, generation: 1 }],
  });
});

test.each([0.001, 0.1, 0.25, 1, 2.5, 8])("a rate of %d gives exactly that many beats", (rate) => {
  const timelines = createTimelines({ daylight: rate, movement: rate, action: rate, hunger: rate });
  let beats = 0;
  for (let tick = 0; tick < 10_000; tick++) beats += advance(timelines, "action");
  expect(beats).toBe(rate * 2000);
});

test.each([
  [1, 5],
  [2, 10],
  [0.25, 1.25],
  [8, 40],
])("at movement rate %d an ant walks %d cells a second", (movement, speed) => {
  const match = colony({
    surface: { width: 400, height: 3 },
    x: 0,
    y: 1,
    ants: { miner: 1 },
    timelines: { movement },
  });
  const [{ id }] = antsOf(match);
  send(match, { type: "order", ants: [id], order: "go", x: 399, y: 1 });
  run(match, 30, () => report(match, id).place.nest === undefined);
  const from = report(match, id).place.x;
  run(match, 8);
  expect(report(match, id).place.x - from).toBe(speed * 8);
});

test("the last quarter of a 240 s day is night, and it slows ants outside by a quarter", () => {
  const match = colony({
    surface: { width: 400, height: 3 },
    x: 0,
    y: 1,
    ants: { miner: 1 },
    timelines: { hunger: 0 },
  });
  run(match, 179.9);
  expect(summary(match).daylight).toEqual({ day: 1, night: false });
  const [{ id }] = antsOf(match);
  send(match, { type: "order", ants: [id], order: "go", x: 399, y: 1 });
  run(match, 10.1);
  const from = report(match, id).place.x;
  run(match, 8);
  expect(report(match, id).place.x - from).toBe(30);
  expect(summary(match).daylight).toEqual({ day: 1, night: true });
  run(match, 42);
  expect(summary(match).daylight).toEqual({ day: 2, night: false });
});
