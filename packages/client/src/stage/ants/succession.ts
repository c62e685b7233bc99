import type { Crowd } from "@formicary/protocol";

export const NEWCOMER = -1;

/** Who is who between one crowd and the next. */
interface Succession {
  /** For each member of the new crowd, her place in the old one, or `NEWCOMER`. */
  places: Int32Array;
  /** Places in the old crowd. */
  gone: number[];
}

/** Both crowds ascend by key, so one pass does it. */
export function byKey(before: Crowd, { count, key }: Crowd): Succession {
  const places = new Int32Array(count);
  const gone: number[] = [];
  let was = 0;
  for (let place = 0; place < count; place++) {
    while (was < before.count && before.key[was] < key[place]) gone.push(was++);
    places[place] = was < before.count && before.key[was] === key[place] ? was++ : NEWCOMER;
  }
  while (was < before.count) gone.push(was++);
  return { places, gone };
}

/** After a keyframe, which gives everyone a new key: by id, or for those without one by cell. */
export function byName(before: Crowd, crowd: Crowd): Succession {
  const unclaimed = new Map<number, number[]>();
  for (let was = 0; was < before.count; was++) {
    const name = nameOf(before, was);
    const alike = unclaimed.get(name);
    if (alike) alike.push(was);
    else unclaimed.set(name, [was]);
  }
  const places = new Int32Array(crowd.count).map(
    (_, place) => unclaimed.get(nameOf(crowd, place))?.pop() ?? NEWCOMER,
  );
  return { places, gone: [...unclaimed.values()].flat() };
}

function nameOf({ id, x, y }: Crowd, place: number): number {
  return id[place] || -1 - (y[place] * 2 ** 16 + x[place]);
}
