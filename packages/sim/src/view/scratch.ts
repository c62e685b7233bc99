import { emptyCrowd, type OpenCrowd } from "@formicary/protocol";
import type { World } from "../state/world.ts";
import type { Audience } from "./audience.ts";

/** A space's number is a byte. */
const SPACES = 256;

/** What views keep from one tick to the next to save work. It is never saved, and no rule reads it. */
export class Scratch<Kept> {
  private readonly byWorld = new WeakMap<World, Map<number, Kept>>();

  /** What was kept for this audience and space, as `renew` leaves it. */
  renew(world: World, audience: Audience, space: number, renew: (kept: Kept | undefined) => Kept): Kept {
    const place = (audience === "spectators" ? 0 : audience + 1) * SPACES + space;
    const all = this.byWorld.get(world) ?? new Map<number, Kept>();
    const before = all.get(place);
    const kept = renew(before);
    if (kept !== before) this.byWorld.set(world, all.set(place, kept));
    return kept;
  }
}

/** Each view writes over the columns of the one before, since new ones on every tick cost more than filling them. */
export class Columns extends Scratch<OpenCrowd> {
  blank(world: World, audience: Audience, space: number, capacity: number): OpenCrowd {
    const { key, id, x, y, look } = this.renew(world, audience, space, (kept) =>
      kept && kept.key.length >= capacity ? kept : emptyCrowd(capacity + (capacity >> 2)),
    );
    return { count: 0, key, id, x, y, look };
  }
}
