import { creaturesOf } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { play, send, start } from "../../../scripts/soak/runs.ts";

const SMALL = { surface: { width: 64, height: 64 }, colonies: [{ x: 32, y: 32, player: "red" }] };
const goal = (match, audience = "team:0") => match.view(audience, "overview").facts.goal;

test("a sandbox has no end", () => {
  const match = start(SMALL, 1);
  play(match, 300);
  expect([goal(match), match.outcome]).toEqual([{ mode: "sandbox", objectives: [] }, undefined]);
});

test("a map's objectives are won when all hold at once", () => {
  const match = start(
    {
      ...SMALL,
      objectives: [
        { kind: "ants", amount: 12 },
        { kind: "delivered", amount: 1000 },
      ],
    },
    1,
  );
  play(match, 90);
  expect(goal(match).objectives).toMatchObject([
    { text: "Have 12 ants", have: expect.toSatisfy((have) => have > 12) },
    { text: "Bring in 1,000 food" },
  ]);
  expect(match.outcome).toBeUndefined();
  play(match, 600);
  expect(match.outcome).toEqual({ winners: ["red"], reason: "Every objective was met" });
  expect(goal(match).objectives[1].have).toBeLessThan(1000 + 160);
});

test("a time limit is lost on its last tick, unless the objective is met on that very tick", () => {
  const outcomes = [
    { kind: "ants", amount: 5000 },
    { kind: "minutes", amount: 1 },
  ].map((objective) => {
    const match = start({ ...SMALL, objectives: [objective], timeLimit: 1 }, 1);
    play(match, 45);
    expect(goal(match).secondsLeft).toBe(15);
    play(match, 60);
    return [match.tick, match.outcome.winners];
  });
  expect(outcomes).toEqual([
    [600, []],
    [600, ["red"]],
  ]);
});

test("in a race each side sees its own progress, and spectators the leader's", () => {
  const colonies = [
    { x: 10, y: 10, ants: { miner: 2 } },
    { x: 50, y: 50, ants: { miner: 9 } },
  ];
  const match = start({ ...SMALL, colonies, objectives: [{ kind: "ants", amount: 50 }] }, 1);
  expect(
    ["team:0", "team:1", "spectators"].map((audience) => goal(match, audience).objectives[0].have),
  ).toEqual([2, 9, 9]);
});

test("waves come when and where they were announced, grow, and end the match with a score", () => {
  const match = start({ ...SMALL, mode: "survival", rules: { waveSeconds: 20, predators: false } }, 1);
  const { next } = goal(match).survival;
  expect(goal(match).survival).toMatchObject({ wave: 0, secondsToNext: 20, next: { creatures: 12 } });
  play(match, 20);
  const raiders = creaturesOf(match.view("team:0", "surface").crowds.creatures);
  expect(raiders.map(({ x, y }) => Math.max(Math.abs(x - next.x), Math.abs(y - next.y)) <= 4)).toEqual(
    Array(12).fill(true),
  );
  expect(goal(match).survival).toMatchObject({ wave: 1, next: { creatures: 17 }, score: 120 });
  play(match, 400);
  expect(match.outcome).toEqual({
    winners: [],
    reason: "The queen is dead",
    score: goal(match).survival.score,
  });
});

test("every third wave adds a spider", () => {
  const rules = { waveSeconds: 1, firstWave: 1, waveGrowthPercent: 0, predators: false };
  const match = start({ ...SMALL, mode: "survival", rules }, 1);
  const sizes = Array.from({ length: 7 }, () => {
    const { creatures } = goal(match).survival.next;
    play(match, 1);
    return creatures;
  });
  expect(sizes).toEqual([1, 1, 2, 2, 2, 3, 3]);
});

test("freezing daylight holds the waves off, and earns no score", () => {
  const match = start({ ...SMALL, mode: "survival" }, 1);
  send(match, { type: "timeline", name: "daylight", rate: 0 });
  play(match, 200);
  expect(goal(match).survival).toMatchObject({ wave: 0, score: 0 });
});

test("harvest is lost by the autopilot alone, and won by painting a big store", () => {
  const granary = Array.from({ length: 170 }, (_, place) => [18 + (place % 22), 2 + Math.floor(place / 22)]);
  const outcomes = [false, true].map((paints) => {
    const match = start("harvest", 1);
    play(match, 150);
    if (paints) send(match, { type: "paint", colony: 0, brush: "store", cells: granary });
    play(match, 400);
    return match.outcome.reason;
  });
  expect(outcomes).toEqual(["Time ran out", "Every objective was met"]);
});

test("on a large map a wave starts about 70 steps away, and never on the doorstep", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const match = start(
      { surface: { width: 512, height: 512 }, colonies: [{ x: 20, y: 20 }], mode: "survival" },
      seed,
    );
    const { x, y } = goal(match).survival.next;
    expect(Math.abs(Math.hypot(x - 20, y - 20) - 70)).toBeLessThan(12);
  }
});
