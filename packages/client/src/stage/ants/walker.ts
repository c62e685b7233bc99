import { TURN } from "../paint/blend.ts";

/** What is kept of everyone who walks, a column for each. */
const COLUMNS = {
  key: Uint32Array,
  id: Uint32Array,
  look: Uint32Array,
  /** From jaws to tail, in cells. */
  length: Float32Array,
  x: Float32Array,
  y: Float32Array,
  /** In radians, clockwise from the right. */
  heading: Float32Array,
  /** Cells walked, which moves her legs. */
  walked: Float32Array,
  /** From 0 to 1: she grows out of an entrance, and shrinks into one. */
  presence: Float32Array,
  /** 1 while she is in the crowd, -1 while she fades out of it, and 0 in a vacant slot. */
  standing: Int8Array,
  /** Where she stands once she has caught up with her cell. */
  goalX: Float32Array,
  goalY: Float32Array,
  leadX: Float32Array,
  leadY: Float32Array,
  steppedAt: Float64Array,
  /** The time between her steps of late. */
  stepSeconds: Float32Array,
};

export type Columns = { readonly [Name in keyof typeof COLUMNS]: InstanceType<(typeof COLUMNS)[Name]> };

/** With all that `kept` holds. */
export function columnsFor(capacity: number, kept?: Columns): Columns {
  const columns = Object.entries(COLUMNS).map(([name, Kind]) => {
    const column = new Kind(capacity);
    if (kept) column.set(kept[name as keyof Columns]);
    return [name, column];
  });
  return Object.fromEntries(columns);
}

/** One ant or creature as she is drawn, for work that deals with few. It holds until the next crowd arrives. */
export class Walker {
  constructor(
    private readonly columns: Columns,
    private readonly slot: number,
  ) {}

  get key(): number {
    return this.columns.key[this.slot];
  }

  get id(): number {
    return this.columns.id[this.slot];
  }

  get look(): number {
    return this.columns.look[this.slot];
  }

  get length(): number {
    return this.columns.length[this.slot];
  }

  get x(): number {
    return this.columns.x[this.slot];
  }

  get y(): number {
    return this.columns.y[this.slot];
  }

  get walked(): number {
    return this.columns.walked[this.slot];
  }

  get presence(): number {
    return this.columns.presence[this.slot];
  }

  get heading(): number {
    return this.columns.heading[this.slot];
  }

  /** Turns her by a share of the short way round to a heading. */
  turnTo(heading: number, share: number): void {
    this.columns.heading[this.slot] = turned(this.heading, heading, share);
  }
}

export function turned(from: number, to: number, share: number): number {
  const turn = to - from;
  return from + (turn - Math.floor(turn / TURN + 0.5) * TURN) * Math.min(1, share);
}
