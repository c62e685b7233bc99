// Measures what fog costs: processor time for a look round a crowded world, and bytes on a duel's surface.

import { EMPTY_VIEW, Feed, type View } from "@formicary/protocol";
import { isOpen, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import type { Ant } from "../packages/sim/src/state/ants.ts";
import { SURFACE } from "../packages/sim/src/state/terrain.ts";
import { lookAround } from "../packages/sim/src/systems/fog.ts";
import { play, start } from "./soak/runs.ts";

const LOOKS = 200;
const SECONDS_SENT = 60;

/** The worst case: the largest surface, sixteen teams, and every ant outside and spread evenly. */
function millisecondsToLook(): number {
  const colonies = Array.from({ length: 16 }, (_, place) => ({
    player: `player ${place}`,
    x: 128 + (place % 4) * 256,
    y: 128 + (place >> 2) * 256,
    ants: { explorer: 6250, miner: 0, warrior: 0, childcare: 0, foodmanager: 0 },
  }));
  const { world } = start({ surface: { width: 1024, height: 1024 }, colonies }, 1).state;
  const { ants, surface } = world;
  const land = [...surface.ground.keys()].filter((cell) => isOpen(surface.ground[cell]));
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    ants.space[ant] = SURFACE;
    Reflect.set(ants.cell, ant, land[(ant * 7919) % land.length]);
  }
  const before = process.cpuUsage();
  for (let look = 0; look < LOOKS; look++) lookAround(world);
  return process.cpuUsage(before).user / 1000 / LOOKS;
}

function bytesASecond(): { sight: number; side: number; spectators: number } {
  const match = start("duel", 1);
  play(match, 300);
  const bytes = { sight: 0, side: 0, spectators: 0 };
  const feeds = (["side", "spectators"] as const).map((who) => {
    const look = (): View => match.view(who === "side" ? "team:0" : who, "surface") ?? EMPTY_VIEW;
    return { who, look, feed: new Feed("surface", 1, look(), match.tick) };
  });
  for (let ticks = SECONDS_SENT * TICKS_PER_SECOND; ticks > 0; ticks--) {
    match.step();
    for (const { who, look, feed } of feeds) {
      const frame = feed.diff(look(), match.tick);
      bytes[who] += (JSON.stringify(frame)?.length ?? 0) / SECONDS_SENT;
      bytes.sight += (JSON.stringify(frame?.grids)?.length ?? 0) / SECONDS_SENT;
    }
  }
  return bytes;
}

console.log(`One look with 100,000 ants: ${millisecondsToLook().toFixed(1)} ms`);
for (const [who, bytes] of Object.entries(bytesASecond()))
  console.log(`Surface of duel, ${who}: ${Math.round(bytes)} bytes a second`);
