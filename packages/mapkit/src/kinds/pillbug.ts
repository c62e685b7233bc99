import {
  BALL_RADIUS,
  BRICK_COLOURS,
  BRICK_HEIGHT,
  BRICK_LEGEND,
  BRICK_WIDTH,
  floorOf,
  layCourt,
  type PillbugMap,
  pillbugMapSchema,
} from "@formicary/protocol/pillbug";
import type * as z from "zod";
import { type Picture, paintPixel, paintSpot } from "../picture/picture.ts";
import { quoteCharacter, type Report } from "../report.ts";
import { counted } from "../wording.ts";
import { type MapKind, nameOf } from "./kind.ts";

type PillbugFile = z.infer<typeof pillbugMapSchema>;

const [HOLLOW, LEAF, SHELL] = [0x2e1d12, 0x74b83e, 0xaab2c4];

const bricksIn = (wall: readonly string[]): number => wall.join("").replaceAll(".", "").length;

export const pillbugMaps: MapKind<PillbugFile, PillbugMap> = {
  schema: pillbugMapSchema,
  fill(file, defaultName, report): PillbugMap {
    if (report.trusts([], "wall")) checkWall(file, report);
    return { ...file, name: nameOf(file, defaultName) };
  },
  goal: ({ mode }) => (mode === "waves" ? "Hold back the waves" : "Clear the wall"),
  contents: ({ wall, ruleset }) => [
    `a wall of ${counted(bricksIn(wall), "brick")}`,
    `the ${ruleset} ruleset`,
  ],
  measure: ({ wall, height }) => ({
    players: 1,
    side: Math.max(wall[0].length, height),
    cells: wall[0].length * height,
    ants: 1,
    colonies: 0,
    items: 0,
  }),
  draw: drawCourt,
};

function checkWall({ wall, height, leafWidth, mode }: PillbugFile, report: Report): void {
  const columns = wall[0].length;
  for (const [row, cells] of wall.entries()) {
    const stray = /[^.1-6]/u.exec(cells)?.[0];
    if (stray) report.error(["wall", row], `${quoteCharacter(stray)} is not a brick. Use ${BRICK_LEGEND}.`);
    else if (cells.length !== columns)
      report.error(["wall", row], `This row has ${cells.length} cells. Give it ${columns}, like the first.`);
  }
  if (report.trusts([], "height") && wall.length >= height)
    report.error(
      ["wall"],
      `Its ${wall.length} rows reach the leaf. Make "height" at least ${wall.length + 1}.`,
    );
  if (report.trusts([], "leafWidth") && leafWidth > columns * BRICK_WIDTH)
    report.error(
      ["leafWidth"],
      `The leaf is wider than the court. Make it at most ${columns * BRICK_WIDTH}.`,
    );
  if (report.trusts([], "mode") && mode === "classic" && bricksIn(wall) === 0)
    report.error(["wall"], `There is no brick to clear. Use ${BRICK_LEGEND}.`);
}

/** The drop to the leaf is shortened, so that the wall fills a small picture. */
function drawCourt(map: PillbugMap, side: number): Picture {
  const court = layCourt({ ...map, height: Math.min(map.height, Math.max(14, map.wall.length + 4)) });
  const { columns, rows, bricks, leaf, leafWidth } = court;
  const floor = floorOf(court);
  const extent = [columns * BRICK_WIDTH, floor + 2 * BRICK_HEIGHT];
  const scale = side / Math.max(...extent);
  const [width, height] = extent.map((length) => Math.max(1, Math.round(length * scale)));
  const picture = { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [((pixel % width) + 0.5) / scale, (Math.floor(pixel / width) + 0.5) / scale];
    const [column, row] = [Math.floor(x / BRICK_WIDTH), Math.floor(y / BRICK_HEIGHT)];
    const brick = row < rows && column < columns ? bricks[row * columns + column] : 0;
    const [across, down] = [(x % BRICK_WIDTH) / BRICK_WIDTH, (y % BRICK_HEIGHT) / BRICK_HEIGHT];
    paintPixel(picture, pixel, HOLLOW, 1.3 - (y / floor) * 0.5);
    if (brick > 0 && across < 0.93 && down < 0.86)
      paintPixel(picture, pixel, BRICK_COLOURS[brick - 1], 1.1 - down * 0.3);
    if (Math.hypot(((x - leaf) * 2) / leafWidth, (y - floor) / BALL_RADIUS) < 1)
      paintPixel(picture, pixel, LEAF);
  }
  const ball = { x: leaf + BRICK_WIDTH, y: floor - 3 * BRICK_HEIGHT, radius: BALL_RADIUS * 1.3 };
  paintSpot(picture, scale, { ...ball, leastPixels: 1, colour: SHELL });
  return picture;
}
