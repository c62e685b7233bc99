import { atEnd, MEASURES, type Results, scopeOf } from "./results.ts";
import { deviation, giveOrTake, mean } from "./statistics.ts";

/** The comparison for people to read. A setting's name has its own line, so that 80 columns are enough. */
export function comparisonLines(results: Results): string[] {
  const { batch, varied, groups } = results;
  const titles = MEASURES.map(({ title }) => title);
  const rows = groups.map(({ runs }) =>
    MEASURES.map((measure) => {
      const values = runs.map((run) => atEnd(measure, run));
      return giveOrTake(mean(values), deviation(values));
    }),
  );
  const widths = titles.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column].length)),
  );
  const aligned = (cells: string[]): string =>
    cells.map((cell, column) => cell.padStart(widths[column] + 2)).join("");
  return [
    `${batch.map.name}: ${scopeOf(results)}`,
    "Each player's colonies at the end, as the mean ± standard deviation over seeds",
    "",
    aligned(titles),
    ...groups.flatMap(({ name }, place) => [
      ...(varied.length > 0 || groups.length > 1 ? [name] : []),
      aligned(rows[place]),
    ]),
  ];
}
