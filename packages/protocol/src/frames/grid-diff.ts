import { DigitReader, DigitWriter } from "./digits.ts";
import type { Grid } from "./view.ts";

export interface GridDiff {
  /** Width and height. When given, the grid starts again from zeros. */
  size?: [number, number];
  /** Cells to skip, cells to set, their value; and so on. */
  runs?: string;
}

const writer = new DigitWriter();

export function diffGrid(old: Grid | undefined, grid: Grid): GridDiff | undefined {
  if (old?.width !== grid.width || old.height !== grid.height) {
    return {
      size: [grid.width, grid.height],
      runs: writeRuns(new Uint8Array(grid.cells.length), grid.cells),
    };
  }
  if (grid.revision !== undefined && grid.revision === old.revision) return undefined;
  return { runs: writeRuns(old.cells, grid.cells) };
}

function writeRuns(old: Uint8Array, cells: Uint8Array): string | undefined {
  const [oldWords, words] = [wordsOf(old), wordsOf(cells)];
  const lastWord = cells.length - 4;
  let written = 0;
  for (let start = 0; start < cells.length; start++) {
    // Few cells change, so the rest are passed four at a time.
    while (start < lastWord && words.getInt32(start, true) === oldWords.getInt32(start, true)) start += 4;
    if (cells[start] === old[start]) continue;
    let end = start + 1;
    while (end < cells.length && cells[end] === cells[start]) end++;
    writer.number(start - written);
    writer.number(end - start);
    writer.number(cells[start]);
    written = end;
    start = end - 1;
  }
  return writer.text();
}

function wordsOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** Returns a new grid, so that a client can compare the two and redraw only what changed. */
export function patchGrid(old: Grid | undefined, diff: GridDiff): Grid {
  const [width, height] = diff.size ?? [old?.width ?? 0, old?.height ?? 0];
  const cells = diff.size || !old ? new Uint8Array(width * height) : old.cells.slice();
  const reader = new DigitReader(diff.runs);
  for (let end = 0; !reader.done; ) {
    const start = end + reader.number();
    end = start + reader.number();
    cells.fill(reader.number(), start, end);
  }
  return { width, height, cells };
}
