import { type CrowdDiff, diffCrowd, NOBODY_SENT, type SentCrowd, writeMembers } from "./crowd-diff.ts";
import { diffFacts, patchFacts } from "./facts-diff.ts";
import { EVENTS_KEPT, type Frame } from "./frame.ts";
import { diffGrid, type GridDiff } from "./grid-diff.ts";
import type { Grid, View } from "./view.ts";

/** Turns one audience's views of one layer into frames. Every view must name the same grids and crowds. */
export class Feed {
  private number = 0;
  private facts: object = {};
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
    const changes = this.take(view);
    if (!hasContent(changes)) return undefined;
    this.number++;
    this.tick = tick;
    return { ...this.heading(), ...changes };
  }

  /** The view that was last sent, for a client that joins now. The next diff follows on from it. */
  keyframe(): Frame {
    const grids = [...this.grids].map(([name, grid]) => [name, diffGrid(undefined, grid)]);
    const crowds = [...this.crowds].map(([name, { members }]) => [
      name,
      { appear: writeMembers(members, 0) },
    ]);
    return {
      ...this.heading(),
      keyframe: true,
      facts: { ...this.facts },
      grids: Object.fromEntries(grids),
      crowds: Object.fromEntries(crowds),
      events: this.events,
    };
  }

  private heading(): Frame {
    return { layer: this.layer, epoch: this.epoch, number: this.number, tick: this.tick };
  }

  private take(view: View): Partial<Frame> {
    const facts = diffFacts(this.facts, view.facts);
    if (facts) this.facts = patchFacts(this.facts, facts);
    return {
      facts,
      grids: this.takeGrids(view),
      crowds: this.takeCrowds(view),
      events: this.takeEvents(view),
    };
  }

  private takeGrids(view: View): Record<string, GridDiff> | undefined {
    const diffs: Record<string, GridDiff> = {};
    for (const [name, grid] of Object.entries(view.grids)) {
      const diff = diffGrid(this.grids.get(name), grid);
      if (!diff) continue;
      this.grids.set(name, { ...grid, cells: grid.cells.slice() });
      if (hasContent(diff)) diffs[name] = diff;
    }
    return hasContent(diffs) ? diffs : undefined;
  }

  private takeCrowds(view: View): Record<string, CrowdDiff> | undefined {
    const diffs: Record<string, CrowdDiff> = {};
    for (const [name, crowd] of Object.entries(view.crowds)) {
      const { diff, sent } = diffCrowd(this.crowds.get(name) ?? NOBODY_SENT, crowd);
      this.crowds.set(name, sent);
      if (hasContent(diff)) diffs[name] = diff;
    }
    return hasContent(diffs) ? diffs : undefined;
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

function hasContent(diff: object): boolean {
  return Object.values(diff).some((part) => part !== undefined);
}
