/** One small number for each cell, row by row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  /** While this stays the same, so do the cells. Without it they are compared on every frame. */
  readonly revision?: number;
}

/** Many things that stand on cells, as columns. A column may be longer than `count`. */
export interface Crowd {
  readonly count: number;
  /** Ascending, and the same for a member from one view to the next. Never sent: a mirror issues its own. */
  readonly key: Uint32Array;
  /** What commands call the member, or 0 if this audience may not name it. */
  readonly id: Uint32Array;
  readonly x: Uint16Array;
  readonly y: Uint16Array;
  /** The rest of what shows, packed as the game pleases. */
  readonly look: Uint32Array;
}

/** Something that happened. Like a crowd's keys, `key` ascends and is never sent. */
export interface Happening<Event> {
  readonly key: number;
  readonly event: Event;
}

/**
 * One layer of a game, as one audience may see it. Facts are plain JSON without nulls.
 * Grids and crowds may be arrays that the game goes on to change, so a view is only good until the next tick or command.
 */
export interface View<
  Facts extends object = object,
  GridName extends string = string,
  CrowdName extends string = string,
  Event = unknown,
> {
  readonly facts: Facts;
  readonly grids: Readonly<Record<GridName, Grid>>;
  readonly crowds: Readonly<Record<CrowdName, Crowd>>;
  readonly events: readonly Happening<Event>[];
}

export const EMPTY_VIEW: View = { facts: {}, grids: {}, crowds: {}, events: [] };

/** A crowd whose owner is still filling it. */
export type OpenCrowd = Crowd & { count: number };

/** The columns share one buffer, because a buffer costs more to make than a small crowd does to fill. */
export function emptyCrowd(capacity: number): OpenCrowd {
  const buffer = new ArrayBuffer(capacity * 16);
  return {
    count: 0,
    key: new Uint32Array(buffer, 0, capacity),
    id: new Uint32Array(buffer, capacity * 4, capacity),
    x: new Uint16Array(buffer, capacity * 8, capacity),
    y: new Uint16Array(buffer, capacity * 10, capacity),
    look: new Uint32Array(buffer, capacity * 12, capacity),
  };
}

export function copyCrowd(from: Crowd, to: OpenCrowd): void {
  const { count } = from;
  to.count = count;
  // A view of each column costs more than copying a few hundred members one by one.
  if (count < 200) {
    const { key, id, x, y, look } = from;
    to.count = 0;
    for (let place = 0; place < count; place++)
      addMember(to, key[place], id[place], x[place], y[place], look[place]);
    return;
  }
  to.key.set(from.key.subarray(0, count));
  to.id.set(from.id.subarray(0, count));
  to.x.set(from.x.subarray(0, count));
  to.y.set(from.y.subarray(0, count));
  to.look.set(from.look.subarray(0, count));
}

export function addMember(
  crowd: OpenCrowd,
  key: number,
  id: number,
  x: number,
  y: number,
  look: number,
): void {
  const place = crowd.count++;
  crowd.key[place] = key;
  crowd.id[place] = id;
  crowd.x[place] = x;
  crowd.y[place] = y;
  crowd.look[place] = look;
}
