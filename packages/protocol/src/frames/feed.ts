import type { CrowdDiff } from "./crowd-diff.ts";
import { SentFacts } from "./facts-diff.ts";
import { EVENTS_KEPT, type Frame } from "./frame.ts";
import { diffGrid, type GridDiff } from "./grid-diff.ts";
import { SentCrowd } from "./sent-crowd.ts";
import type { Grid, View } from "./view.ts";

/** Turns one audience's views of one layer into frames. Every view must name the same grids and crowds. */
export class Feed {
  private number = 0;
  private readonly facts = new SentFacts();
  private readonly grids = new Map<string, Grid>();
  private readonly crowds = new Map<string, SentCrowd>();
  private events: unknown[] = [];
  private lastEventKey = -1;

  constructor(
    readonly layer: string,
    readonly epoch: number,
    view: View,
    private tick: number,
  ) {
    this.take(view);
  }

  /** The frame that brings a mirror up to this view, or nothing if it is there already. */
  diff(view: View, tick: number): Frame | undefined {
    const { facts, grids, crowds, events } = this.take(view);
    if (!(facts || grids || crowds || events)) return undefined;
    this.tick = tick;
    return {
      layer: this.layer,
      epoch: this.epoch,
      number: ++this.number,
      tick,
      facts,
      grids,
      crowds,
      events,
    };
  }

  /** The view that was last sent, for a client that joins now. The next diff follows on from it. */
  keyframe(): Frame {
    const grids = [...this.grids].map(([name, grid]) => [name, diffGrid(undefined, grid)]);
    const crowds = [...this.crowds].map(([name, sent]) => [name, sent.whole()]);
    return {
      layer: this.layer,
      epoch: this.epoch,
      number: this.number,
      tick: this.tick,
      keyframe: true,
      facts: this.facts.whole(),
      grids: Object.fromEntries(grids),
      crowds: Object.fromEntries(crowds),
      events: this.events,
    };
  }

  private take(view: View): Partial<Frame> {
    return {
      facts: this.facts.advanceTo(view.facts),
      grids: this.takeGrids(view),
      crowds: this.takeCrowds(view),
      events: this.takeEvents(view),
    };
  }

  private takeGrids({ grids }: View): Record<string, GridDiff> | undefined {
    let diffs: Record<string, GridDiff> | undefined;
    for (const name in grids) {
      const [old, grid] = [this.grids.get(name), grids[name]];
      const diff = diffGrid(old, grid);
      if (!diff) continue;
      const cells = old && !diff.size ? old.cells : new Uint8Array(grid.cells.length);
      if (diff.runs) cells.set(grid.cells);
      this.grids.set(name, { width: grid.width, height: grid.height, cells, revision: grid.revision });
      if (!diff.size && !diff.runs) continue;
      diffs ??= {};
      diffs[name] = diff;
    }
    return diffs;
  }

  private takeCrowds({ crowds }: View): Record<string, CrowdDiff> | undefined {
    let diffs: Record<string, CrowdDiff> | undefined;
    for (const name in crowds) {
      if (!this.crowds.has(name)) this.crowds.set(name, new SentCrowd());
      const diff = this.crowds.get(name)?.advanceTo(crowds[name]);
      if (!diff) continue;
      diffs ??= {};
      diffs[name] = diff;
    }
    return diffs;
  }

  private takeEvents(view: View): unknown[] | undefined {
    const fresh = view.events.filter(({ key }) => key > this.lastEventKey);
    if (fresh.length === 0) return undefined;
    this.lastEventKey = fresh[fresh.length - 1].key;
    const events = fresh.map(({ event }) => event);
    this.events = [...this.events, ...events].slice(-EVENTS_KEPT);
    return events;
  }
}
