import type { CrowdDiff } from "./crowd-diff.ts";
import { DigitWriter, PlaceWriter } from "./digits.ts";
import { sortNewcomers } from "./newcomers.ts";
import { writeHeadings, writeSteps } from "./steps.ts";
import { STILL, STRIDES, Stride, stepCode } from "./strides.ts";
import { type Crowd, copyCrowd, emptyCrowd } from "./view.ts";

// Every read or write of a column counts here, so what travels together is packed into one number. The layouts are
// enums because the bundler writes their values in, and leaves an importing file's constants as variables.

/** A member's place in the clients' list, above her heading. */
enum Standing {
  Heading = 7,
  PlaceShift = 3,
}

/** From the lowest bits: her heading and her step's code, which together pick a stride; three flags; her new row. */
enum Fate {
  StepShift = 3,
  Stride = 127,
  Moved = 128,
  NewLook = 256,
  Gone = 512,
  RowShift = 10,
}

interface Desk {
  /** By old place. */
  fates: Int32Array;
  /** By old place: the bits of her look that changed, if any did. */
  flips: Uint32Array;
  /** By new place. */
  strides: Uint16Array;
  /** Their rows. */
  newcomers: Int32Array;
}

/** Room to work in. All feeds share it, since each diff is done before the next begins. */
let desk = deskFor(0);
const [vanish, moves, looks] = [new PlaceWriter(), new PlaceWriter(), new PlaceWriter()];
const appear = new DigitWriter();
const NO_ROWS = new Int32Array(0);

function deskFor(members: number): Desk {
  return {
    fates: new Int32Array(members),
    flips: new Uint32Array(members),
    strides: new Uint16Array(members + 1),
    newcomers: new Int32Array(members),
  };
}

/**
 * A crowd as a feed last sent it. A member has a row, which goes by key, and a place in the clients' list, which
 * goes by when she appeared. Crowds are compared by row, so that memory is read in order, and written by place.
 */
export class SentCrowd {
  private members = emptyCrowd(0);
  /** By row. */
  private standings = new Int32Array(0);

  /** Nothing if the crowd is as it was. */
  advanceTo(crowd: Crowd): CrowdDiff | undefined {
    const oldCount = this.members.count;
    if (crowd.count + oldCount === 0) return undefined;
    if (this.standings.length < crowd.count) this.makeRoom(crowd.count + (crowd.count >> 1));
    const { members, standings } = this;
    desk.fates.fill(Fate.Gone, 0, oldCount);
    const arrived = compare(members, standings, crowd);
    const remaining = writeFates(oldCount, crowd, standings);
    const newcomers = arrived > 0 ? sortNewcomers(crowd, desk.newcomers.subarray(0, arrived)) : NO_ROWS;
    for (let next = 0; next < arrived; next++)
      standings[newcomers[next]] = (remaining + next) << Standing.PlaceShift;
    const diff = {
      vanish: vanish.text(),
      steps: writeSteps(desk.strides, remaining),
      moves: moves.text(),
      looks: looks.text(),
      appear: writeMembers(crowd, newcomers),
    };
    if (!(diff.vanish || diff.steps || diff.moves || diff.looks || diff.appear)) return undefined;
    copyCrowd(crowd, members);
    return diff;
  }

  /** The diff from nobody. */
  whole(): CrowdDiff {
    const { members, standings } = this;
    const [rows, headings] = [new Int32Array(members.count), new Uint8Array(members.count)];
    for (let row = 0; row < members.count; row++) {
      const place = standings[row] >> Standing.PlaceShift;
      rows[place] = row;
      headings[place] = standings[row] & Standing.Heading;
    }
    return { appear: writeMembers(members, rows), headings: writeHeadings(headings) };
  }

  private makeRoom(capacity: number): void {
    const { members, standings } = this;
    [this.members, this.standings] = [emptyCrowd(capacity), new Int32Array(capacity)];
    copyCrowd(members, this.members);
    this.standings.set(standings);
    if (desk.fates.length < capacity) desk = deskFor(capacity);
  }
}

/** Notes the fates of those who stay, and the newcomers, whom it counts. */
function compare(old: Crowd, standings: Int32Array, crowd: Crowd): number {
  const { count: oldCount, key: oldKey, id: oldId, x: oldX, y: oldY, look: oldLook } = old;
  const { count, key, id, x, y, look } = crowd;
  const { fates, flips, newcomers } = desk;
  let arrived = 0;
  for (let row = 0, was = 0; row < count; ) {
    const order = was < oldCount ? oldKey[was] - key[row] : 1;
    if (order < 0) {
      was++;
    } else if (order > 0 || oldId[was] !== id[row]) {
      newcomers[arrived++] = row++;
    } else {
      const dx = x[row] - oldX[was];
      const dy = y[row] - oldY[was];
      const flip = look[row] ^ oldLook[was];
      const standing = standings[was++];
      const place = standing >> Standing.PlaceShift;
      const isStep = (dx + 1) >>> 0 < 3 && (dy + 1) >>> 0 < 3;
      let fate = isStep ? stepCode(dx, dy) << Fate.StepShift : (STILL << Fate.StepShift) | Fate.Moved;
      if (flip !== 0) {
        flips[place] = flip;
        fate |= Fate.NewLook;
      }
      fates[place] = fate | (standing & Standing.Heading) | (row++ << Fate.RowShift);
    }
  }
  return arrived;
}

/** Gives those who remain their strides and new standings, and counts them. */
function writeFates(oldCount: number, { x, y }: Crowd, standings: Int32Array): number {
  const { fates, flips, strides } = desk;
  let place = 0;
  for (let was = 0; was < oldCount; was++) {
    const fate = fates[was];
    const row = fate >>> Fate.RowShift;
    if (fate & (Fate.Gone | Fate.Moved | Fate.NewLook)) {
      if (fate & Fate.Gone) {
        vanish.place(was);
        continue;
      }
      if (fate & Fate.Moved) {
        moves.place(place);
        moves.number(x[row]);
        moves.number(y[row]);
      }
      if (fate & Fate.NewLook) {
        looks.place(place);
        looks.number(flips[was]);
      }
    }
    const stride = STRIDES[fate & Fate.Stride];
    strides[place] = stride;
    standings[row] = (place++ << Standing.PlaceShift) | (stride & Stride.Heading);
  }
  return place;
}

/** Newcomers mostly come through one entrance, and look alike, so each is told as she differs from the one before. */
function writeMembers({ id, x, y, look }: Crowd, rows: Int32Array): string | undefined {
  for (let next = 0, lastX = 0, lastY = 0, lastLook = 0; next < rows.length; next++) {
    const row = rows[next];
    appear.number(id[row]);
    appear.number(x[row] ^ lastX);
    appear.number(y[row] ^ lastY);
    appear.number((look[row] ^ lastLook) >>> 0);
    lastX = x[row];
    lastY = y[row];
    lastLook = look[row];
  }
  return appear.text();
}
