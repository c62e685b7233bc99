import type { Grid } from "@formicary/protocol";
import { type ScentView, STRONGEST_SHOWN_SCENT } from "@formicary/protocol/colony";
import { scentAt, scentSecond } from "../state/scent.ts";
import type { World } from "../state/world.ts";
import { type Audience, isInsider } from "./audience.ts";

/** One carrier's trail shows as 2 or 3, and each doubling adds one. */
const FAINTEST_SHOWN_BITS = 6;

/** Trails are sampled once a second: finer than that would cost much and show nothing. Only views read this. */
const samples = new WeakMap<World, Map<Audience, Grid>>();

export function scentView(world: World, audience: Audience): ScentView {
  const second = scentSecond(world.timelines);
  const sampled = samples.get(world) ?? new Map<Audience, Grid>();
  const kept = sampled.get(audience);
  const scent = kept?.revision === second ? kept : sample(world, audience, second);
  samples.set(world, sampled.set(audience, scent));
  return { facts: {}, grids: { scent }, crowds: {}, events: [] };
}

function sample(world: World, audience: Audience, second: number): Grid {
  const { width, height } = world.surface;
  const cells = new Uint8Array(width * height);
  for (const colony of world.colonies) {
    if (!isInsider(world, audience, colony)) continue;
    const { strength } = colony.scent;
    for (let cell = 0; cell < cells.length; cell++) {
      if (strength[cell] === 0) continue;
      const level = 32 - Math.clz32(scentAt(colony.scent, cell, second) >> FAINTEST_SHOWN_BITS);
      if (level > cells[cell]) cells[cell] = Math.min(level, STRONGEST_SHOWN_SCENT);
    }
  }
  return { width, height, cells, revision: second };
}
