import {
  BALL_RADIUS,
  bricksUnder,
  type Court,
  floorOf,
  isOnLeaf,
  layCourt,
  misfitIn,
  statusOf,
  USUAL,
} from "@formicary/protocol/pillbug";
import { type Line, Mistake, type Word } from "./lines.ts";

/** Whatever the lines leave out is as at the start of a usual game, but with no bricks. */
export function readPosition(lines: readonly Line[]): Court {
  const given = new Map<string, Line>();
  for (const line of lines) {
    const name = line.word === "row" ? `row ${Number(line.values[0])}` : line.word;
    const earlier = given.get(name);
    if (earlier) throw new Mistake(line.number, `Line ${earlier.number} gives "${name}" too. Keep only one.`);
    given.set(name, line);
  }
  const numbers = (word: Word): number[] => given.get(word)?.values.map((value) => Number(value) | 0) ?? [];
  const lineOf = (...words: Word[]): number =>
    words.map((word) => given.get(word)).find(Boolean)?.number ?? 0;

  const [columns = USUAL.columns, height = USUAL.rows] = numbers("court");
  const court = layCourt({
    mode: (given.get("mode")?.values[0] ?? "classic") as Court["mode"],
    ruleset: (given.get("ruleset")?.values[0] ?? "standard") as Court["ruleset"],
    wall: wallOf(lines, columns, height),
    height,
    speed: numbers("speed")[0] ?? USUAL.speed,
    leafWidth: numbers("width")[0] ?? USUAL.leafWidth,
  });
  const [[ticks = 0], [score = 0], [leaf = court.leaf]] = [
    numbers("tick"),
    numbers("score"),
    numbers("leaf"),
  ];
  const [x = leaf, y = floorOf(court) - BALL_RADIUS, vx = 0, vy = 0] = numbers("ball");
  Object.assign(court, { ticks, score, leaf, aim: leaf, ball: { x, y, vx, vy } });
  if (!isOnLeaf(court)) court.rest = 0;

  const misfit = misfitIn(court);
  if (misfit) throw new Mistake(lineOf(misfit.part === "leafWidth" ? "width" : misfit.part), misfit.message);
  if (bricksUnder(court, x, y, false) > 0)
    throw new Mistake(lineOf("ball", "leaf"), "The ball is inside a brick. Move it, or take the brick away.");
  court.status = statusOf(court);
  if ((given.get("status")?.values[0] ?? court.status) !== court.status)
    throw new Mistake(lineOf("status"), `This position is "${court.status}". Say so, or leave the line out.`);
  return court;
}

function wallOf(lines: readonly Line[], columns: number, rows: number): string[] {
  const wall = Array<string>(rows).fill(".".repeat(columns));
  for (const { word, number, values } of lines) {
    if (word !== "row") continue;
    const [row, bricks] = [Number(values[0]), values[1]];
    if (row >= rows) throw new Mistake(number, `The court has no row ${row}. Use 0 to ${rows - 1}.`);
    if (bricks.length !== columns) {
      const fix = `Give it ${columns}, or write "court COLUMNS ROWS"`;
      throw new Mistake(
        number,
        `The row has ${bricks.length} cells, and the court ${columns} columns. ${fix}.`,
      );
    }
    wall[row] = bricks;
  }
  return wall;
}

export function printPosition(court: Court): string[] {
  const { columns, rows, ball, bricks, leaf, aim } = court;
  const wall = Array.from({ length: rows }, (_, row) => bricks.subarray(row * columns, (row + 1) * columns));
  return [
    `mode ${court.mode}`,
    `ruleset ${court.ruleset}`,
    `court ${columns} ${rows}`,
    `speed ${court.speed}`,
    `width ${court.leafWidth}`,
    `tick ${court.ticks}`,
    `score ${court.score}`,
    `status ${court.status}`,
    `leaf ${leaf}`,
    isOnLeaf(court) ? "ball leaf" : `ball ${ball.x} ${ball.y} ${ball.vx} ${ball.vy}`,
    ...wall.flatMap((cells, row) =>
      cells.some(Boolean) ? [`row ${String(row).padStart(2)} ${cells.join("").replaceAll("0", ".")}`] : [],
    ),
    ...(aim === leaf ? [] : [`steer ${aim}`]),
  ];
}
