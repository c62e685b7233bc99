import { type MirroredCrowd, NOBODY, patchCrowd } from "./crowd-diff.ts";
import { patchFacts } from "./facts-diff.ts";
import { EVENTS_KEPT, type Frame } from "./frame.ts";
import { patchGrid } from "./grid-diff.ts";
import { EMPTY_VIEW, type View } from "./view.ts";

/** A client's copy of one layer. Each frame gives a new view that shares whatever did not change. */
export class Mirror {
  view: View = EMPTY_VIEW;
  epoch = -1;
  number = -1;
  tick = 0;
  private crowds: Record<string, MirroredCrowd> = {};
  private lastKey = 0;

  /** False, and no change, for a diff that does not follow on. Only a keyframe mends that. */
  patch(frame: Frame): boolean {
    if (!frame.keyframe && (frame.epoch !== this.epoch || frame.number !== this.number + 1)) return false;
    const old = frame.keyframe ? EMPTY_VIEW : this.view;
    const issueKey = (): number => ++this.lastKey;

    const grids = { ...old.grids };
    for (const [name, diff] of Object.entries(frame.grids ?? {})) grids[name] = patchGrid(grids[name], diff);
    const crowds = frame.keyframe ? {} : { ...this.crowds };
    for (const [name, diff] of Object.entries(frame.crowds ?? {})) {
      crowds[name] = patchCrowd(crowds[name] ?? NOBODY, diff, issueKey);
    }
    const fresh = frame.events?.map((event) => ({ key: issueKey(), event }));

    this.view = {
      facts: frame.facts ? patchFacts(old.facts, frame.facts) : old.facts,
      grids,
      crowds,
      events: fresh ? [...old.events, ...fresh].slice(-EVENTS_KEPT) : old.events,
    };
    this.crowds = crowds;
    this.epoch = frame.epoch;
    this.number = frame.number;
    this.tick = frame.tick;
    return true;
  }
}
