import { Match } from "@formicary/engine";
import { HELD, SEAT, WIND_UP_TICKS } from "@formicary/protocol/pillbug";
import { expect, test } from "vitest";
import { checkAnyMap } from "../../../mapkit/src/index.ts";
import { shippedMap } from "../../../mapkit/test/shipped-maps.ts";
import { pillbugGame } from "../../src/index.ts";

function start(name = "pillbug", seed = 1) {
  const match = Match.start(pillbugGame, { map: shippedMap(name), seed });
  return {
    match,
    court: match.state.court,
    send: (command) => match.apply({ seat: SEAT, host: false }, command),
    cover: (covered) => match.obey({ type: "cover", seat: SEAT, covered }),
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) match.step();
    },
  };
}

test.each([
  ["pillbug", "cleared"],
  ["pillbug-plain", "cleared"],
  ["pillbug-waves", "fell"],
])("the bot plays %s until it is %s, soundly, and earns no score", (name, status) => {
  const { match, court, run } = start(name);
  while (!match.outcome && court.ticks < 60_000) {
    run(100);
    expect(pillbugGame.check(match.state)).toBeUndefined();
  }
  expect(court.status).toBe(status);
  expect(court.score).toBeGreaterThan(40);
  expect(pillbugGame.result(match.state, SEAT)).toBeUndefined();
});

test("a person's ball waits to be served, and their bricks are their score", () => {
  const { match, court, send, cover, run } = start();
  cover(false);
  run(500);
  expect(court.ticks).toBe(0);
  send({ type: "serve" });
  run(WIND_UP_TICKS + 1);
  expect(court.ticks).toBe(1);
  send({ type: "steer", x: 0 });
  run(500);
  expect(match.outcome).toEqual({ winners: [], reason: "The pillbug fell past the leaf." });
  expect(pillbugGame.result(match.state, SEAT)).toEqual({ measure: "score", value: court.score });
  expect(court.score).toBeGreaterThan(0);
});

test("the ball stops for a hold and for an absence, and goes on only when served", () => {
  const { court, send, cover, run } = start();
  cover(false);
  const stops = [() => send({ type: "hold" }), () => [cover(true), run(200), cover(false)]];
  for (const [count, stop] of stops.entries()) {
    send({ type: "serve" });
    run(WIND_UP_TICKS + 10);
    stop();
    run(200);
    expect(court).toMatchObject({ rest: HELD, ticks: 10 * (count + 1) });
  }
});

test("a plan is followed at its own ticks, from now if it is late, and not at all if it is far ahead", () => {
  const { court, send, cover, run } = start();
  cover(false);
  send({ type: "plan", from: 3, aims: [6000, 5000] });
  send({ type: "plan", from: 34, aims: [9000] });
  const places = Array.from({ length: 5 }, () => [run(1), court.leaf][1]);
  expect(places).toEqual([6500, 6500, 6000, 5000, 5000]);
  send({ type: "plan", from: 1, aims: [3000, 4000] });
  run(40);
  expect(court.leaf).toBe(4000);
});

test.each([
  ["a ball too fast to step", ({ court }) => Object.assign(court.ball, { vx: 1e12, vy: 1 })],
  ["a ball between units", ({ court }) => Object.assign(court.ball, { x: 900.5, vy: 1 })],
  ["a ball outside", ({ court }) => Object.assign(court.ball, { x: -5, vy: 1 })],
  ["a ball in a brick", ({ court }) => Object.assign(court.ball, { y: 2000, vy: 1 })],
  ["a huge court", ({ court }) => Object.assign(court, { rows: 1e9 })],
  ["a leaf of no width", ({ court }) => Object.assign(court, { leafWidth: 0 })],
  ["a short pool", ({ court }) => Object.assign(court, { bricks: court.bricks.slice(0, 400) })],
  ["an unknown colour", ({ court }) => court.bricks.fill(7, 0, 1)],
  ["a win not earned", ({ court }) => Object.assign(court, { status: "cleared" })],
  ["a plan off the court", ({ plan }) => plan.fill(-9)],
  ["no plan", (rally) => Object.assign(rally, { plan: null })],
])("a stored game with %s is refused", (_, spoil) => {
  const { state } = start().match;
  expect(pillbugGame.check(state)).toBeUndefined();
  spoil(state);
  expect(pillbugGame.check(state)).toBeTypeOf("string");
});

test.each([
  [{ wall: ["1111", "11111"] }, "wall[1]", /has 5 cells. Give it 4/],
  [{ wall: ["11x1"] }, "wall[0]", /"x" is not a brick/],
  [{ wall: ["...."] }, "wall", /no brick to clear/],
  [{ wall: [] }, "wall", /1/],
  [{ wall: Array(6).fill("1111"), height: 6 }, "wall", /"height" at least 7/],
  [{ wall: ["1111"], leafWidth: 5000 }, "leafWidth", /at most 4000/],
  [{ wall: ["1111"], speed: 0 }, "speed", /20/],
  [{ wall: ["1111"], mode: "wave" }, "mode", /waves/],
])("the map %j is refused", (fields, path, message) => {
  expect(checkAnyMap({ game: "pillbug", ...fields }, "wall").errors).toMatchObject([
    { path, message: expect.stringMatching(message) },
  ]);
});
