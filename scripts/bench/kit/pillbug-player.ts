import { once } from "node:events";
import { type AddressInfo, createServer, connect as dial, type Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  BALL_RADIUS,
  type Command,
  floorOf,
  type Layers,
  leafPlace,
  type PillbugView,
  SEAT,
  TICKS_PER_SECOND,
} from "@formicary/protocol/pillbug";
import { type Connection, connect, createMatch } from "@formicary/sdk";
import { Forecast } from "../../../packages/client/src/games/pillbug/forecast.ts";
import { timeRoundTrips } from "../../../packages/client/src/games/pillbug/round-trip.ts";
import { withServer } from "./serving.ts";

/** Low, so that the ball comes back often. */
const MAP = { game: "pillbug", height: 14, wall: Array(6).fill("1".repeat(13)) };
/** The leaf is kept out of the ball's way until this many ticks before they would meet. */
const LAST_MOMENT_TICKS = 3;

interface Showing {
  measuredMs: number;
  /** As the server has them. */
  bounces: number;
  hasFallen: boolean;
  /** Ticks that were drawn, and those of them in which the server then had the ball somewhere else. */
  drawn: number;
  overruled: number;
}

/** Plays by the page's own forecast, against the built server, through a line that really is slow. */
export function playFromAfar(roundTripMs: number, seconds: number): Promise<Showing> {
  return withServer({}, async ({ url }) => {
    const line = slowLine(Number(new URL(url).port), roundTripMs / 2);
    await once(line.listen(0, "127.0.0.1"), "listening");
    const { id: match, hostToken } = await createMatch({ map: MAP }, url);
    const far = `http://127.0.0.1:${(line.address() as AddressInfo).port}`;
    const connection = await connect<Layers, Command>({ url: far, match, hostToken });
    try {
      await connection.sit(SEAT);
      await connection.watch(["court"]);
      return await play(connection, seconds);
    } finally {
      connection.close();
      line.close();
    }
  });
}

function slowLine(port: number, oneWayMs: number): Server {
  return createServer({ noDelay: true }, (near) => {
    const far = dial({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), oneWayMs));
      from.on("close", () => setTimeout(() => to.destroy(), oneWayMs)).on("error", () => from.destroy());
    }
  });
}

async function play(connection: Connection<Layers, Command>, seconds: number): Promise<Showing> {
  const view = (): PillbugView => connection.view("court") as PillbugView;
  const forecast = new Forecast(view(), performance.now(), (plan) => connection.steer(plan));
  forecast.rate = TICKS_PER_SECOND;
  const stopTiming = timeRoundTrips(connection, (ms) => {
    forecast.roundTripMs = ms;
  });
  const showing = { bounces: 0, drawn: 0, overruled: 0 };
  const seen = new Map<number, string>();
  let wasFalling = false;
  connection.on("frame", () => {
    const { facts } = view();
    const { ball, ticks } = facts;
    forecast.hear(view(), performance.now());
    if (wasFalling && ball.vy < 0 && ball.y > floorOf(facts) - 1000) showing.bounces++;
    wasFalling = ball.vy > 0;
    if (ticks === 0 || !seen.has(ticks)) return;
    showing.drawn++;
    if (seen.get(ticks) !== `${ball.x} ${ball.y}`) showing.overruled++;
  });

  setTimeout(() => connection.command({ type: "serve" }), 1500);
  const until = performance.now() + seconds * 1000;
  while (performance.now() < until && view().facts.status === "playing") {
    const { before } = forecast.look(performance.now());
    const { x, y, vx, vy } = before.ball;
    seen.set(before.ticks, `${x} ${y}`);
    const ticksLeft = vy > 0 ? (floorOf(before) - BALL_RADIUS - y) / vy : Number.POSITIVE_INFINITY;
    const aside = x < 6500 ? 3500 : -3500;
    const aim = ticksLeft <= LAST_MOMENT_TICKS ? x + Math.round(vx * ticksLeft) : x + aside;
    if (before.ticks > 0) forecast.steer(leafPlace(before, aim));
    await sleep(16);
  }
  stopTiming();
  return { ...showing, measuredMs: forecast.roundTripMs ?? 0, hasFallen: view().facts.status === "fell" };
}
