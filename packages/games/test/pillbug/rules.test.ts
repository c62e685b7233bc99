import { layCourt, SEGMENTS, stepCourt } from "@formicary/protocol/pillbug";
import fc from "fast-check";
import { expect, test } from "vitest";
import { simulatePillbug } from "../../src/index.ts";

/** Lines are parted by semicolons. Gives the later position by each line's first word. */
function after(text) {
  const lines = simulatePillbug(text.replaceAll(";", "\n"));
  const parts = lines.map((line) => /^(row +\d+|\w+) (.*)/.exec(line));
  return Object.fromEntries(parts.map(([, word, rest]) => [word.replace(/ +/, ""), rest]));
}

test("the ball is mirrored by the walls and the ceiling", () => {
  expect(after("ball 300 5000 -250 10; run 1").ball).toBe("350 5010 250 10");
  expect(after("ball 12700 5000 250 10; run 1").ball).toBe("12650 5010 -250 10");
  expect(after("ball 250 250 -100 -100; run 1").ball).toBe("250 250 100 100");
});

test("a brick breaks and turns the ball, from below, above or the side, and a seam breaks two", () => {
  const wall = "court 4 10; row 0 1...; row 4 .23.;";
  expect(after(`${wall} ball 1500 2800 0 -300; run 1`)).toMatchObject({
    ball: "1500 2900 0 300",
    score: "1",
    row4: "..3.",
  });
  expect(after(`${wall} ball 2500 1700 0 300; run 1`)).toMatchObject({
    ball: "2500 1600 0 -300",
    row4: ".2..",
  });
  expect(after(`${wall} ball 700 2250 300 1; run 1`)).toMatchObject({
    ball: "600 2251 -300 1",
    row4: "..3.",
  });
  expect(after(`${wall} ball 2000 2800 0 -300; run 1`)).toMatchObject({
    ball: "2000 2900 0 300",
    score: "2",
  });
});

test.each([
  [100, 15],
  [299, 15],
  [300, 30],
  [600, 45],
  [900, 60],
  [1400, 60],
])("%i from the leaf's middle, the ball leaves at %i degrees", (offset, degrees) => {
  for (const side of [-1, 1]) {
    const { ball } = after(`speed 1000; ball ${6500 + side * offset} 13700 0 100; run 1`);
    const [, , vx, vy] = ball.split(" ").map(Number);
    expect((Math.atan2(vx, -vy) * 180) / Math.PI).toBeCloseTo(side * degrees, 1);
    expect(Math.hypot(vx, vy)).toBeCloseTo(1000, 0);
    expect(SEGMENTS).toContainEqual({ degrees, across: Math.abs(vx), up: -vy });
  }
});

test("every brick quickens the next throw", () => {
  expect(after("speed 1000; score 100; row 0 1............; serve").ball).toBe("6500 13800 750 -1299");
});

test("a ball that just misses the leaf is lost, unless the leaf's tip scoops it up", () => {
  expect(after("ball 7901 13700 0 100; run 60").status).toBe("fell");
  expect(after("ball 7901 13700 0 100; run 3; steer 7000; run 9")).toMatchObject({ status: "playing" });
});

test("plain has a mirror for a leaf, and no bounce off bricks", () => {
  expect(after("ruleset plain; ball 7400 13700 -30 200; run 1").ball).toBe("7370 13700 -30 -200");
  const wall = "court 4 10; row 0 1...; row 3 .1..; row 4 .1..";
  expect(after(`ruleset plain; ${wall}; ball 1500 2800 0 -300; run 5`)).toMatchObject({
    ball: "1500 1300 0 -300",
    score: "2",
  });
});

test("the leaf has a top speed, stays in the court, and carries a ball that is not yet served", () => {
  expect(after("steer 0; run 2")).toMatchObject({ leaf: "3900", ball: "leaf", tick: "0" });
  expect(after("steer 32000; run 9; serve")).toMatchObject({ leaf: "11800", ball: "11800 13800 -120 -207" });
});

test("the last brick wins classic, and does not end waves", () => {
  const last = "court 4 10; row 4 .1..; ball 1500 2800 0 -300; run 2";
  expect(after(last)).toMatchObject({ status: "cleared", tick: "1" });
  expect(after(`mode waves; ${last}`)).toMatchObject({ status: "playing", tick: "2" });
});

test("every 20 seconds a wave pushes the wall down, breaks on the ball, and at last buries the leaf", () => {
  const waves = "mode waves; court 4 8; tick 598; ball 500 1750 0 1; row 2 12..";
  expect(after(`${waves}; run 1`)).toMatchObject({ row2: "12.." });
  expect(after(`${waves}; run 2`)).toMatchObject({
    row0: "6666",
    row3: ".2..",
    score: "1",
    status: "playing",
  });
  expect(after(`${waves}; row 6 ...3; run 9`)).toMatchObject({ status: "buried", tick: "600" });
});

const upTo = (min, max) => fc.integer({ min, max });
const speeds = fc.oneof(upTo(1, 600), upTo(1, 10_000), fc.constant(10_000));
const velocity = fc.tuple(speeds, fc.constantFrom(-1, 1)).map(([speed, way]) => speed * way);
const flights = fc.record({ x: upTo(200, 5800), y: upTo(4200, 5700), vx: velocity, vy: velocity });

function courtWith(ball, wall, ruleset, speed) {
  const court = layCourt({ mode: "classic", ruleset, wall, height: 12, speed, leafWidth: 6000 });
  return Object.assign(court, { ball: { ...ball }, rest: 0 });
}

test("at no speed does the ball leave by a wall, pass a full-width leaf, or end in a brick", () => {
  const wall = fc.array(fc.stringMatching(/^[.1]{6}$/), { minLength: 1, maxLength: 8 });
  const rulesets = fc.constantFrom("standard", "plain");
  const keepsIn = (ball, rows, ruleset, speed) => {
    const court = courtWith(ball, rows, ruleset, speed);
    const count = () => court.bricks.reduce((sum, brick) => sum + brick);
    const bricks = count();
    for (let tick = 0; tick < 8; tick++) {
      stepCourt(court);
      const { x, y } = court.ball;
      const corners = [x - 200, x + 199].flatMap((left) =>
        [y - 200, y + 199].map((top) => court.bricks[Math.floor(top / 500) * 6 + Math.floor(left / 1000)]),
      );
      if (x < 200 || x > 5800 || y < 200 || y > 5800 || corners.some(Boolean)) return false;
    }
    return court.score + count() === bricks;
  };
  fc.assert(fc.property(flights, wall, rulesets, upTo(20, 10_000), keepsIn), { seed: 9, numRuns: 200 });
});

test("at no speed does the ball get behind a row without making a gap in it", () => {
  const staysOut = (ball) => {
    const court = courtWith(ball, [...Array(7).fill("......"), "111111"], "standard", 10_000);
    // The row is mended after every tick, and a tick is too short to go to the leaf and back through a new gap.
    court.rows = 32;
    for (let tick = 0; tick < 8; tick++) {
      stepCourt(court);
      court.bricks.fill(1, 42, 48);
      if (court.ball.y < 4200) return false;
    }
    return true;
  };
  fc.assert(fc.property(flights, staysOut), { seed: 9, numRuns: 100 });
});
