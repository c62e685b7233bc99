import { DigitReader, readPlaces } from "./digits.ts";
import { applySteps, readHeadings, type Walkers } from "./steps.ts";
import { addMember, type Crowd, copyCrowd, emptyCrowd, type OpenCrowd } from "./view.ts";

/** Applied in this order. After `vanish`, places count the members that remain. */
export interface CrowdDiff {
  /** Places. */
  vanish?: string;
  /** A step for each member. */
  steps?: string;
  /** Place, x, y: for those who went further than a step. */
  moves?: string;
  /** Place, and the bits of the look that flip. */
  looks?: string;
  /** Id, and the bits of x, y and look that differ from the record before: added at the end. */
  appear?: string;
  /** In a keyframe: the way that each member last stepped. */
  headings?: string;
}

/** A crowd as a mirror keeps it, with the headings that the next steps turn from. */
export type MirroredCrowd = Crowd & Walkers;

export const NOBODY: MirroredCrowd = { ...emptyCrowd(0), heading: new Uint8Array(0) };
const SHORTEST_APPEARANCE = 4;

/** Returns a new crowd and leaves the old one whole, so that a client can glide between the two. */
export function patchCrowd(old: MirroredCrowd, diff: CrowdDiff, issueKey: () => number): MirroredCrowd {
  const capacity = old.count + Math.floor((diff.appear?.length ?? 0) / SHORTEST_APPEARANCE);
  const crowd = { ...emptyCrowd(capacity), heading: new Uint8Array(capacity) };
  copyCrowd(old, crowd);
  crowd.heading.set(old.heading.subarray(0, old.count));
  if (diff.vanish) crowd.count = closeRanks(crowd, diff.vanish);
  if (diff.steps) applySteps(diff.steps, crowd);
  readPlaces(diff.moves, (place, reader) => {
    crowd.x[place] = reader.number();
    crowd.y[place] = reader.number();
  });
  readPlaces(diff.looks, (place, reader) => {
    crowd.look[place] ^= reader.number();
  });
  if (diff.appear) addNewcomers(crowd, new DigitReader(diff.appear), issueKey);
  if (diff.headings) readHeadings(diff.headings, crowd);
  return crowd;
}

function addNewcomers(crowd: OpenCrowd, reader: DigitReader, issueKey: () => number): void {
  for (let x = 0, y = 0, look = 0; !reader.done; ) {
    const id = reader.number();
    x ^= reader.number();
    y ^= reader.number();
    look ^= reader.number();
    addMember(crowd, issueKey(), id, x, y, look);
  }
}

/** Says how many remain. */
function closeRanks({ count, key, id, x, y, look, heading }: MirroredCrowd, vanish: string): number {
  const gaps: number[] = [];
  readPlaces(vanish, (place) => {
    if (place < count) gaps.push(place);
  });
  for (const column of [key, id, x, y, look, heading]) {
    for (let gap = 0; gap < gaps.length; gap++)
      column.copyWithin(gaps[gap] - gap, gaps[gap] + 1, gap + 1 < gaps.length ? gaps[gap + 1] : count);
  }
  heading.fill(0, count - gaps.length, count);
  return count - gaps.length;
}
