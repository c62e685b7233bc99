import { type Cell, cellAt, contains, type Point } from "@formicary/engine";
import { NO_ANT } from "../state/ants.ts";
import type { World } from "../state/world.ts";
import { Field, UNREACHABLE } from "./distance-field.ts";
import { claimantNear } from "./sites.ts";
import { DIAGONAL, STRAIGHT } from "./steps.ts";

/** How far a colony forages, and how finely that land is sampled. */
const HOME_RANGE = 28;
const SAMPLE_EVERY = 4;
const CANDIDATES_A_SIDE = 64;

/**
 * The cell, within walking reach of the other colonies, with the most land round it that is nearer to it than
 * to them. Of equals, the nearest, so that they will meet. Nothing, if there is no room.
 */
export function fairSite(world: World): Cell | undefined {
  const { surface, colonies, rules } = world;
  const doors = colonies.flatMap(({ queen, entrances }) =>
    queen === NO_ANT ? [] : entrances.map((entrance) => entrance.surface),
  );
  const walks = new Field(surface.cache, doors);
  const stride = Math.ceil(Math.max(surface.width, surface.height) / CANDIDATES_A_SIDE);

  let best: { site: Cell; land: number } | undefined;
  for (let y = 0; y < surface.height; y += stride) {
    for (let x = 0; x < surface.width; x += stride) {
      const site = cellAt(surface, x, y);
      if (walks.at(site) === UNREACHABLE || surface.piles.has(site)) continue;
      const land = landOf(world, walks, { x, y });
      const isBetter =
        !best || land > best.land || (land === best.land && walks.at(site) < walks.at(best.site));
      if (isBetter && !claimantNear(world, site, rules.colonySpacing)) best = { site, land };
    }
  }
  return best?.site;
}

function landOf({ surface }: World, walks: Field, { x, y }: Point): number {
  let land = 0;
  for (let dy = -HOME_RANGE; dy <= HOME_RANGE; dy += SAMPLE_EVERY) {
    for (let dx = -HOME_RANGE; dx <= HOME_RANGE; dx += SAMPLE_EVERY) {
      if (!contains(surface, x + dx, y + dy)) continue;
      const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
      const own = (long - short) * STRAIGHT + short * DIAGONAL;
      const theirs = walks.at(cellAt(surface, x + dx, y + dy));
      if (own <= HOME_RANGE * STRAIGHT && own < theirs && theirs !== UNREACHABLE) land++;
    }
  }
  return land;
}
