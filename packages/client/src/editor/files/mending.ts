import { type MapFile, NEST_SYMBOLS, SURFACE_SYMBOLS } from "@formicary/protocol/colony";

interface Drawing {
  width?: number;
  height?: number;
  rows?: string[];
}

const SURFACE = { symbols: SURFACE_SYMBOLS, filler: ".", fillerName: "ground" };
const NEST = { symbols: NEST_SYMBOLS, filler: "%", fillerName: "soil" };

/** Makes every drawing a rectangle of known symbols, which is all that a canvas can show, and says what that took. */
export function mendDrawings(file: MapFile): { file: MapFile; changes: { path: string; message: string }[] } {
  const changes: { path: string; message: string }[] = [];

  function mend<Drawn extends Drawing>(
    drawing: Drawn,
    path: string,
    { symbols, filler, fillerName } = SURFACE,
  ): Drawn {
    if (!drawing.rows) return drawing;
    const cells = drawing.rows.map((row) => [...row]);
    const [width, height] = [Math.max(...cells.map(({ length }) => length)), cells.length];
    const note = (message: string): number => changes.push({ path: `${path}.rows`, message });
    if (cells.some(({ length }) => length < width))
      note(`The rows were not equally long, so the short ones were filled out with ${fillerName}.`);
    if (cells.some((row) => row.some((symbol) => !symbols.has(symbol))))
      note(`Symbols that stand for nothing have become ${fillerName}.`);
    if ((drawing.width ?? width) !== width || (drawing.height ?? height) !== height)
      note(`The rows make it ${width} × ${height}, which has replaced the size that the file gave.`);
    const rows = cells.map((row) =>
      row
        .map((symbol) => (symbols.has(symbol) ? symbol : filler))
        .join("")
        .padEnd(width, filler),
    );
    return { ...drawing, width, height, rows };
  }

  const surface = mend(file.surface, "surface");
  const colonies = file.colonies.map((colony, place) => ({
    ...colony,
    nest: mend(colony.nest, `colonies[${place}].nest`, NEST),
  }));
  return { file: { ...file, surface, colonies }, changes };
}
