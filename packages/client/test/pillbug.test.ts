import { Match } from "@formicary/engine";
import { pillbugGame } from "@formicary/games";
import { floorOf, leafPlace, SEAT } from "@formicary/protocol/pillbug";
import { expect, test, vi } from "vitest";
import { shippedMap } from "../../mapkit/test/shipped-maps.ts";
import { Forecast } from "../src/games/pillbug/forecast.ts";
import { isSound } from "../src/games/pillbug/index.ts";

vi.mock("../src/games/pillbug/launcher.tsx", () => ({}));
vi.mock("../src/games/pillbug/screen.tsx", () => ({}));

function seated() {
  const match = Match.start(pillbugGame, { map: shippedMap("pillbug-waves"), seed: 1 });
  match.obey({ type: "cover", seat: SEAT, covered: false });
  return {
    match,
    send: (command) => match.apply({ seat: SEAT, host: true }, command),
    view: () => structuredClone(match.view("everyone", "court")),
  };
}

/** Half a minute on a pretended clock, by someone who moves the leaf under the ball only at the last moment. */
function playThrough(roundTripMs, believedMs) {
  const { match, send, view } = seated();
  const [up, down] = [[], []];
  let now = 0;
  const post = (line, message) => line.push({ at: now + roundTripMs / 2 + ((now * 7) % 20), message });
  function arrivals(line) {
    const due = [];
    while (line[0]?.at <= now) due.push(line.shift());
    return due;
  }
  const forecast = new Forecast(view(), 0, (plan) => post(up, plan));
  Object.assign(forecast, { rate: 30, roundTripMs: believedMs });
  const [seen, decided] = [new Map(), new Map()];
  const stateOf = ({ ball, score }) => JSON.stringify([ball, score]);

  for (; now < 30_000 && !match.outcome; now++) {
    if (now === 2000) send({ type: "serve" });
    if (now * 0.03 >= match.tick + 1) {
      // As on the server, a later plan replaces one that still waits.
      for (const { message } of arrivals(up).slice(-1)) send(message);
      match.step();
      decided.set(match.state.court.ticks, stateOf(match.state.court));
      post(down, view());
    }
    for (const { message } of arrivals(down)) forecast.hear(message, now);
    if (now % 16 !== 0) continue;
    const { before } = forecast.look(now);
    const { x, y, vx, vy } = before.ball;
    if (before.ticks === 0) continue;
    seen.set(before.ticks, stateOf(before));
    const isDue = vy > 0 && y + 200 + 2 * vy >= floorOf(before);
    forecast.steer(leafPlace(before, isDue ? x + 2 * vx : x + (x < 6500 ? 3500 : -3500)));
  }
  const overruled = [...seen].filter(([tick, state]) => decided.has(tick) && decided.get(tick) !== state);
  return { status: match.state.court.status, score: match.state.court.score, overruled: overruled.length };
}

test.each([0, 100, 300])("at %i ms, all that is drawn is what the server then decides", (roundTripMs) => {
  const { status, score, overruled } = playThrough(roundTripMs, roundTripMs + 20);
  expect([status, overruled]).toEqual(["playing", 0]);
  expect(score).toBeGreaterThan(6);
});

test("a save that is seen too late for the server to hear of it does not count", () => {
  const { status, overruled } = playThrough(300, 0);
  expect(status).toBe("fell");
  expect(overruled).toBeGreaterThan(0);
});

test("the leaf moves in the very next picture, before the server has heard", () => {
  const forecast = new Forecast(seated().view(), 0, () => undefined);
  Object.assign(forecast, { rate: 30, roundTripMs: 100 });
  forecast.steer(7000);
  expect(forecast.look(16).after.leaf).toBe(7000);
});

test.each([
  ["no bricks", (view) => Object.assign(view, { grids: {} })],
  ["a wall of another size", ({ facts }) => Object.assign(facts, { columns: 20 })],
  ["an unknown colour", ({ grids }) => grids.bricks.cells.fill(9)],
  ["a ball too fast to step", ({ facts }) => Object.assign(facts.ball, { vy: 1e15 })],
  ["a ball far away", ({ facts }) => Object.assign(facts.ball, { y: -1e15, vy: 1 })],
])("a replay's view with %s is not drawn", (_, spoil) => {
  const view = seated().view();
  expect(isSound("court", view)).toBe(true);
  spoil(view);
  expect(isSound("court", view)).toBe(false);
});
