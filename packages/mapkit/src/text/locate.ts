import { visit } from "jsonc-parser";
import type { Finding, Path } from "../report.ts";

/**
 * Gives each finding the line of its value, or of the nearest thing around it if the value is left out.
 * This reads the text again, so that a good map never pays for remembering lines.
 */
export function locate(text: string, findings: readonly Finding[]): void {
  const lost = findings.filter(({ line }) => line === undefined);
  if (lost.length === 0) return;
  const wanted = new Set(lost.flatMap(({ path }) => waysTo(path)));
  const lines = new Map<string, number>();

  const note = (path: Path, row: number): void => {
    const way = JSON.stringify(path);
    if (wanted.has(way) && !lines.has(way)) lines.set(way, row + 1);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, row, _column, path) => note(path(), row),
      onArrayBegin: (_offset, _length, row, _column, path) => note(path(), row),
      onObjectProperty: (key, _offset, _length, row, _column, path) => note([...path(), key], row),
      onLiteralValue: (_value, _offset, _length, row, _column, path) => note(path(), row),
    },
    { allowTrailingComma: true },
  );
  for (const finding of lost) {
    finding.line = waysTo(finding.path).reduce((line, way) => lines.get(way) ?? line, 1);
  }
}

/** The path and all that lead to it, shortest first. */
function waysTo(path: Path): string[] {
  return Array.from({ length: path.length + 1 }, (_, depth) => JSON.stringify(path.slice(0, depth)));
}
