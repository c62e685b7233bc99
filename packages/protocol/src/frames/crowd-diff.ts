import { DigitReader, DigitWriter, PlaceWriter, readPlaces } from "./digits.ts";
import { applySteps, STILL, stepCode, writeSteps } from "./steps.ts";
import { addMember, type Crowd, emptyCrowd } from "./view.ts";

/** Applied in this order. After `vanish`, places count the members that remain. */
export interface CrowdDiff {
  /** Places. */
  vanish?: string;
  /** A step for each member. */
  steps?: string;
  /** Place, x, y: for those who went further than a step. */
  moves?: string;
  /** Place, look. */
  looks?: string;
  /** Id, x, y, look: added at the end. */
  appear?: string;
}

/** A crowd as a feed last sent it. */
export interface SentCrowd {
  /** In the order that clients hold them. Here `key` is a member's place in `keys`. */
  readonly members: Crowd;
  readonly keys: Uint32Array;
}

export const NOBODY: Crowd = emptyCrowd(0);
export const NOBODY_SENT: SentCrowd = { members: NOBODY, keys: NOBODY.key };

export function diffCrowd(before: SentCrowd, crowd: Crowd): { diff: CrowdDiff; sent: SentCrowd } {
  const old = before.members;
  const successors = matchKeys(before.keys, crowd);
  const members = emptyCrowd(crowd.count);
  const steps = new Uint8Array(old.count);
  const stayed = new Uint8Array(crowd.count);
  const [vanish, moves, looks] = [new PlaceWriter(), new PlaceWriter(), new PlaceWriter()];

  for (let was = 0; was < old.count; was++) {
    const now = successors[old.key[was]];
    if (now < 0 || crowd.id[now] !== old.id[was]) {
      vanish.place(was);
      continue;
    }
    const place = members.count;
    const dx = crowd.x[now] - old.x[was];
    const dy = crowd.y[now] - old.y[was];
    if (dx * dx + dy * dy <= 2) {
      steps[place] = stepCode(dx, dy);
    } else {
      steps[place] = STILL;
      moves.place(place);
      moves.number(crowd.x[now]);
      moves.number(crowd.y[now]);
    }
    if (crowd.look[now] !== old.look[was]) {
      looks.place(place);
      looks.number(crowd.look[now]);
    }
    stayed[now] = 1;
    addMember(members, now, crowd.id[now], crowd.x[now], crowd.y[now], crowd.look[now]);
  }

  const remaining = members.count;
  for (const now of newcomers(crowd, stayed)) {
    addMember(members, now, crowd.id[now], crowd.x[now], crowd.y[now], crowd.look[now]);
  }
  const diff: CrowdDiff = {
    vanish: vanish.text(),
    steps: writeSteps(steps, remaining),
    moves: moves.text(),
    looks: looks.text(),
    appear: writeMembers(members, remaining),
  };
  return { diff, sent: { members, keys: crowd.key.slice(0, crowd.count) } };
}

/** For each old key, its place in the crowd or -1. Both ascend, so one pass does it. */
function matchKeys(oldKeys: Uint32Array, crowd: Crowd): Int32Array {
  const successors = new Int32Array(oldKeys.length);
  let now = 0;
  for (let was = 0; was < oldKeys.length; was++) {
    while (now < crowd.count && crowd.key[now] < oldKeys[was]) now++;
    successors[was] = now < crowd.count && crowd.key[now] === oldKeys[was] ? now : -1;
  }
  return successors;
}

/** Sorted by what shows, because the order of their keys could give away something hidden. */
function newcomers({ count, id, x, y, look }: Crowd, stayed: Uint8Array): number[] {
  const places: number[] = [];
  for (let place = 0; place < count; place++) if (!stayed[place]) places.push(place);
  return places.sort((a, b) => y[a] - y[b] || x[a] - x[b] || look[a] - look[b] || id[a] - id[b]);
}

export function writeMembers(members: Crowd, first: number): string | undefined {
  const writer = new DigitWriter();
  for (let place = first; place < members.count; place++) {
    writer.number(members.id[place]);
    writer.number(members.x[place]);
    writer.number(members.y[place]);
    writer.number(members.look[place]);
  }
  return writer.text();
}

/** Returns a new crowd and leaves the old one whole, so that a client can glide between the two. */
export function patchCrowd(old: Crowd, diff: CrowdDiff, issueKey: () => number): Crowd {
  const vanished = new Uint8Array(old.count);
  readPlaces(diff.vanish, (place) => {
    vanished[place] = 1;
  });
  const shortestRecord = 4;
  const crowd = emptyCrowd(old.count + Math.floor((diff.appear?.length ?? 0) / shortestRecord));
  for (let was = 0; was < old.count; was++) {
    if (!vanished[was]) addMember(crowd, old.key[was], old.id[was], old.x[was], old.y[was], old.look[was]);
  }
  applySteps(diff.steps, crowd.x, crowd.y);
  readPlaces(diff.moves, (place, reader) => {
    crowd.x[place] = reader.number();
    crowd.y[place] = reader.number();
  });
  readPlaces(diff.looks, (place, reader) => {
    crowd.look[place] = reader.number();
  });
  for (const reader = new DigitReader(diff.appear); !reader.done; ) {
    addMember(crowd, issueKey(), reader.number(), reader.number(), reader.number(), reader.number());
  }
  return crowd;
}
