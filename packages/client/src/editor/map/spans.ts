import type { Spot } from "../../stage/stage.ts";

/** A run of cells in one row, with both ends in it. It may reach past the edge of what it is painted on. */
export interface Span {
  y: number;
  from: number;
  to: number;
}

export function boxSpans(corner: Spot, other: Spot): Span[] {
  const top = Math.min(corner.y, other.y);
  const [from, to] = [Math.min(corner.x, other.x), Math.max(corner.x, other.x)];
  return Array.from({ length: Math.abs(corner.y - other.y) + 1 }, (_, row) => ({ y: top + row, from, to }));
}

/** The oval that fits the box between two corners. */
export function ovalSpans(corner: Spot, other: Spot): Span[] {
  return boxSpans(corner, other).map(({ y, from, to }, row, { length }) => {
    const down = (row * 2 + 1) / length - 1;
    const inset = Math.round(((to - from + 1) / 2) * (1 - Math.sqrt(1 - down * down)));
    const kept = Math.min(inset, (to - from) >> 1);
    return { y, from: from + kept, to: to - kept };
  });
}

/** One touch of a round brush that is `size` cells across. */
export function dabSpans({ x, y }: Spot, size: number): Span[] {
  const [before, after] = [(size - 1) >> 1, size >> 1];
  return ovalSpans({ x: x - before, y: y - before }, { x: x + after, y: y + after });
}

/** Its cells join side to side, because ants do not squeeze past corners. */
export function lineSpans(from: Spot, to: Spot, size: number): Span[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const dab = dabSpans(from, size);
  const rows = new Map<number, Span>();
  for (let [x, y] = [0, 0]; x <= across && y <= down; ) {
    const [right, lower] = [x * Math.sign(to.x - from.x), y * Math.sign(to.y - from.y)];
    for (const part of dab) {
      const span = { y: part.y + lower, from: part.from + right, to: part.to + right };
      const met = rows.get(span.y) ?? span;
      rows.set(span.y, { y: span.y, from: Math.min(met.from, span.from), to: Math.max(met.to, span.to) });
    }
    if ((x * 2 + 1) * down < (y * 2 + 1) * across) x++;
    else y++;
  }
  return [...rows.values()];
}

/** The cells that have the symbol at `start`, and join it side to side. */
export function patchSpans(rows: readonly string[], start: Spot): Span[] {
  const symbol = rows[start.y]?.[start.x];
  if (symbol === undefined) return [];
  const width = rows[0].length;
  const seen = new Uint8Array(width * rows.length);
  const spans: Span[] = [];
  const spread = (x: number, y: number): void => {
    if (rows[y]?.[x] !== symbol || seen[y * width + x]) return;
    const span = { y, from: x, to: x };
    while (rows[y][span.from - 1] === symbol) span.from--;
    while (rows[y][span.to + 1] === symbol) span.to++;
    seen.fill(1, y * width + span.from, y * width + span.to + 1);
    spans.push(span);
  };
  spread(start.x, start.y);
  for (const { y, from, to } of spans) {
    for (let x = from; x <= to; x++) {
      spread(x, y - 1);
      spread(x, y + 1);
    }
  }
  return spans;
}

export function covers(spans: readonly Span[], { x, y }: Spot): boolean {
  return spans.some((span) => span.y === y && span.from <= x && x <= span.to);
}

export function areaOf(spans: readonly Span[]): number {
  return spans.reduce((sum, { from, to }) => sum + to - from + 1, 0);
}

/** Rows that are not changed are shared with the old ones, which keeps a long history small. */
export function paintedRows(rows: string[], spans: readonly Span[], symbol: string): string[] {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const touched = new Map<number, Uint8Array>();
  for (const { y, from, to } of spans) {
    if (y < 0 || y >= rows.length || to < 0) continue;
    const cells = touched.get(y) ?? encoder.encode(rows[y]);
    touched.set(y, cells.fill(symbol.charCodeAt(0), Math.max(0, from), to + 1));
  }
  let painted = rows;
  for (const [y, cells] of touched) {
    const row = decoder.decode(cells);
    if (row === rows[y]) continue;
    if (painted === rows) painted = [...rows];
    painted[y] = row;
  }
  return painted;
}
