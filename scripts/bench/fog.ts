// The processor time that fog takes for one look round a crowded world.
import { isOpen } from "@formicary/protocol/colony";
import type { Ant } from "../../packages/sim/src/state/ants.ts";
import { SURFACE } from "../../packages/sim/src/state/terrain.ts";
import { lookAround } from "../../packages/sim/src/systems/fog.ts";
import { start } from "../soak/runs.ts";
import { note } from "./kit/figures.ts";

const LOOKS = 200;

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

note(`One look with 100,000 ants: ${millisecondsToLook().toFixed(1)} ms`);
