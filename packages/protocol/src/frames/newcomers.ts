import type { Crowd } from "./view.ts";

/** Fewer than this are sorted quicker by comparing them. */
const MANY = 64;
const BITS = 8;
const BUCKETS = 1 << BITS;
const starts = new Int32Array(BUCKETS);

/**
 * Sorts rows by what shows, because the order of their keys could give away something hidden.
 * It may reorder the rows that it is given.
 */
export function sortNewcomers({ id, x, y, look }: Crowd, rows: Int32Array): Int32Array {
  if (rows.length < MANY)
    return rows.sort((a, b) => y[a] - y[b] || x[a] - x[b] || look[a] - look[b] || id[a] - id[b] || a - b);
  // A radix sort, from the least telling byte to the most. In a new feed, the whole crowd is newcomers.
  let [sorted, spare]: Int32Array[] = [rows, new Int32Array(rows.length)];
  const values = new Uint32Array(rows.length);
  for (const column of [id, look, x, y]) {
    for (let shift = 0, left = 1; left !== 0; shift += BITS) {
      let bits = 0;
      for (let next = 0; next < values.length; next++) bits |= values[next] = column[sorted[next]] >>> shift;
      deal(sorted, values, spare);
      [sorted, spare] = [spare, sorted];
      left = bits >>> BITS;
    }
  }
  return sorted;
}

/** Orders rows by the lowest byte of their values. Equals keep their order. */
function deal(rows: Int32Array, values: Uint32Array, dealt: Int32Array): void {
  starts.fill(0);
  for (let next = 0; next < rows.length; next++) starts[values[next] % BUCKETS]++;
  for (let bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
    start += starts[bucket];
    starts[bucket] = start - starts[bucket];
  }
  for (let next = 0; next < rows.length; next++) dealt[starts[values[next] % BUCKETS]++] = rows[next];
}
