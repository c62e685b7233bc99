import type { Grid } from "@formicary/protocol";
import { type ScentView, STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { type Scent, scentAt, scentSecond } from "../state/scent.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";
import { type Audience, isInsider } from "./audience.ts";
import { Scratch } from "./scratch.ts";

/** One carrier's trail shows as 2 or 3, and each doubling adds one. */
const FAINTEST_SHOWN_BITS = 6;

/** Strides into a second. Audiences take turns, away from the action beats, so that no tick bears all the work. */
const TURNS = [24, 36, 48];

/** Trails are sampled once a second: finer than that would cost much and show nothing. */
const samples = new Scratch<Grid>();

export function scentView(world: World, audience: Audience): ScentView {
  const turn = TURNS[audience === "spectators" ? 0 : (audience + 1) % TURNS.length];
  const revision = Math.floor((world.timelines.movement.elapsed - turn) / BEATS_PER_SECOND.movement);
  const scent = samples.renew(world, audience, SURFACE, (kept) => {
    if (kept?.revision === revision) return kept;
    const { width, height } = world.surface;
    const cells = kept?.cells.fill(0) ?? new Uint8Array(width * height);
    for (const colony of world.colonies)
      if (isInsider(world, audience, colony)) addTrails(cells, colony.scent, scentSecond(world.timelines));
    return { width, height, cells, revision };
  });
  return { facts: {}, grids: { scent }, crowds: {}, events: [] };
}

function addTrails(cells: Uint8Array, scent: Scent, second: number): void {
  const { buffer, byteOffset, byteLength } = scent.strength;
  const pairs = new DataView(buffer, byteOffset, byteLength);
  const lastFour = cells.length - 4;
  for (let cell = 0; cell < cells.length; cell++) {
    // Most ground has never had a trail, and is passed four cells at a time.
    while (cell < lastFour && (pairs.getInt32(cell * 2, true) | pairs.getInt32(cell * 2 + 4, true)) === 0)
      cell += 4;
    const level = 32 - Math.clz32(scentAt(scent, cell, second) >> FAINTEST_SHOWN_BITS);
    if (level > cells[cell]) cells[cell] = Math.min(level, STRONGEST_SHOWN_SCENT);
  }
}
