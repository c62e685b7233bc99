import { type Frame, LIMITS, Mirror, type Reel, type View } from "@formicary/protocol";
import { RefusedError } from "../refused-error.ts";

const MOST_LAYERS = 128;
const MOST_GRIDS_AND_CROWDS = 32;
const MOST_CELLS = 32 * LIMITS.surfaceSide ** 2;
const MOST_DEPTH = 32;
/** Work is counted in members of a crowd copied. This is about a second's, and more than the largest match needs. */
const MOST_WORK = 120_000_000;
const WORK = { frame: 1000, cell: 1 / 16, fact: 50 };

export function damaged(why: string): RefusedError {
  return new RefusedError({ code: "damaged-replay", message: `This replay is damaged: ${why}.` });
}

/** Runs one reel forwards through a mirror for each layer. The reel may be a stranger's, so what it can cost is bounded. */
export class Projector {
  private readonly mirrors = new Map<string, Mirror>();
  private next = 0;
  private work = 0;
  private cells = 0;

  constructor(private readonly reel: Reel) {
    if (!Array.isArray(reel)) throw damaged("a reel is not a list of frames");
  }

  view(layer: string): View | undefined {
    return this.mirrors.get(layer)?.view;
  }

  /** Applies the frames up to a tick, and returns the layers that changed. Throws a `RefusedError`. */
  runTo(tick: number): Set<string> {
    const changed = new Set<string>();
    try {
      for (; this.next < this.reel.length && !(this.reel[this.next].tick > tick); this.next++) {
        this.apply(this.reel[this.next]);
        changed.add(this.reel[this.next].layer);
      }
    } catch (error) {
      throw error instanceof RefusedError ? error : damaged("a frame cannot be read");
    }
    return changed;
  }

  private apply(frame: Frame): void {
    if (typeof frame.layer !== "string" || typeof frame.tick !== "number") throw new TypeError();
    const mirror = this.mirrors.get(frame.layer) ?? new Mirror();
    this.mirrors.set(frame.layer, mirror);
    if (this.mirrors.size > MOST_LAYERS) throw damaged("it has too many layers");
    this.charge(frame, mirror.view);
    if (!mirror.patch(frame)) throw damaged("a frame is missing");
    if (Object.values(mirror.view.crowds).some(({ count }) => count > LIMITS.ants))
      throw damaged("a crowd is too large");
  }

  /** Before the frame is applied, because a few bytes of it can ask for any amount of memory. */
  private charge({ facts, grids = {}, crowds = {}, events }: Frame, old: View): void {
    const parts = [
      { ...old.grids, ...grids },
      { ...old.crowds, ...crowds },
    ];
    if (parts.flatMap(Object.keys).length > MOST_GRIDS_AND_CROWDS)
      throw damaged("a layer has too many parts");

    this.work += WORK.frame + WORK.fact * (entriesCopied(old.facts, facts) + (events?.length ?? 0));
    for (const [name, { size, runs = "" }] of Object.entries(grids)) {
      if (typeof runs !== "string" || (size && !(size.length === 2 && size.every(isSide))))
        throw damaged("a grid cannot be so");
      const before = old.grids[name]?.cells.length ?? 0;
      const after = size ? size[0] * size[1] : before;
      this.cells += after - before;
      this.work += WORK.cell * after + runs.length;
    }
    for (const [name, diff] of Object.entries(crowds)) {
      const columns = Object.values(diff);
      if (columns.some((column) => typeof column !== "string")) throw new TypeError();
      this.work += (old.crowds[name]?.count ?? 0) + columns.join("").length;
    }
    if (this.cells > MOST_CELLS || this.work > MOST_WORK)
      throw damaged("it asks for more than any match could");
  }
}

function isSide(side: number): boolean {
  return Number.isInteger(side) && side >= 0 && side <= LIMITS.surfaceSide;
}

/** A patch copies each object that it reaches into. */
function entriesCopied(old: unknown, diff: unknown, depth = 0): number {
  if (typeof diff !== "object" || diff === null) return 0;
  if (depth > MOST_DEPTH) throw damaged("its facts are nested too deeply");
  const before: Record<string, unknown> = typeof old === "object" ? { ...old } : {};
  let count = Object.keys(before).length;
  for (const [name, change] of Object.entries(diff))
    count += 1 + entriesCopied(before[name], change, depth + 1);
  return count;
}
