import { expect, test } from "vitest";
import { raid } from "./rig.ts";

const YARD = "H.......1... ............ ..........F. #...........";

/** The hero at 0, 12 of a field that is all walls from x = 1 to 29, with a garden behind them. */
function wallsHitBy(hero, strike, ticks) {
  const rows = Array.from(
    { length: 25 },
    (_, y) => `${y === 12 ? "H" : "."}${"1".repeat(29)}.${y === 1 ? "F" : "."}.`,
  );
  const { must, run, facts } = raid(rows.join(" "), { hero });
  must({ type: "steer", way: "east", strike });
  must({ type: "steer" });
  run(ticks);
  const hit = Object.values(facts().structures).filter(({ kind, health }) => kind === "wall" && health < 140);
  const span = (along) => [Math.min(...hit.map(along)), Math.max(...hit.map(along))];
  const damage = [...new Set(hit.map(({ health }) => 140 - health))];
  return hit.length === 0
    ? undefined
    : { cells: hit.length, x: span(({ x }) => x), y: span(({ y }) => y), damage };
}

test("the major bites the cell ahead for 30", () => {
  expect(wallsHitBy("major", "blow", 3)).toEqual({ cells: 1, x: [1, 1], y: [12, 12], damage: [30] });
});

test("the major's special deals 10 to everything within 3", () => {
  expect(wallsHitBy("major", "special", 3)).toEqual({ cells: 11, x: [1, 3], y: [10, 14], damage: [10] });
});

test("the acid queen hits 5 by 5, 8 cells ahead, for 10", () => {
  expect(wallsHitBy("queen", "blow", 3)).toEqual({ cells: 25, x: [6, 10], y: [10, 14], damage: [10] });
});

test("her special hits 9 by 9, 16 cells ahead, a second after she throws it", () => {
  expect(wallsHitBy("queen", "special", 10)).toBeUndefined();
  expect(wallsHitBy("queen", "special", 11)).toEqual({ cells: 81, x: [12, 20], y: [8, 16], damage: [10] });
});

test.each(["major", "queen"])(
  "the %s has health 100, walks five cells a second, and stops at what stands",
  (hero) => {
    const { must, run, unit } = raid(YARD, { hero });
    must({ type: "steer", way: "east" });
    run(10);
    expect(unit(hero)).toMatchObject({ x: 5, y: 0, health: 100, facing: 0 });
    run(20);
    expect(unit(hero).x).toBe(7);
    for (const [way, end] of [
      ["north", { x: 7, y: 0, facing: 6 }],
      ["west", { x: 0, y: 0, facing: 4 }],
      ["south", { x: 0, y: 2, facing: 2 }],
    ]) {
      must({ type: "steer", way });
      run(20);
      expect(unit(hero)).toMatchObject(end);
    }
  },
);

test("a key that is let go within a tick still makes one step, and no more", () => {
  const { must, run, unit } = raid(YARD);
  for (const x of [1, 2]) {
    must({ type: "steer", way: "east" });
    must({ type: "steer" });
    run(10);
    expect(unit("major").x).toBe(x);
  }
});

test("a held strike lands on every tick", () => {
  const { must, run, health } = raid("H1...... ......F. ........");
  must({ type: "steer", strike: "blow" });
  run(3);
  expect(health("wall")).toEqual([50]);
});

test("a hero who is led walks round what stands, until a key takes over", () => {
  const { must, run, unit, facts } = raid(YARD);
  must({ type: "lead", x: 11, y: 0 });
  run(40);
  expect([unit("major").x, unit("major").y, facts().errand]).toEqual([11, 0, undefined]);
  must({ type: "lead", x: 0, y: 0 });
  must({ type: "steer", way: "east" });
  run(5);
  expect(unit("major").x).toBe(11);
});

test.each(["major", "queen"])(
  "the %s, led to a building, gets in line and razes it, through a wall if need be",
  (hero) => {
    const row = (symbols) => `${symbols[0]}..........1.............${symbols[1]}.`;
    const { must, until, match, health } = raid([row("H."), row(".."), row(".F"), row("..")].join(" "), {
      hero,
    });
    must({ type: "lead", x: 25, y: 2 });
    until(() => match.outcome);
    expect(health("wall")).toContain(0);
  },
);

test("a lead that cannot be done is refused with the reason", () => {
  const { send } = raid("H..... ....F. #.....", { hero: "queen" });
  expect(send({ type: "lead", x: 0, y: 2 }).message).toMatch(/cannot get there/);
  expect(send({ type: "lead", x: 4, y: 1 }).message).toMatch(/cannot get in line/);
  expect(send({ type: "lead", x: 50, y: 1 }).code).toBe("outside");
});
