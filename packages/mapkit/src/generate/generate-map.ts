import { flood, type Point, pick, seededRandom } from "@formicary/engine";
import { isOpen, MAP_VERSION, type MapSource } from "@formicary/protocol/colony";
import { isFoodFair } from "../checks/fairness.ts";
import { Land } from "./land.ts";
import { Larder } from "./larder.ts";
import { layOut } from "./layout.ts";
import { CannotGenerate, MAP_STYLES, type MapRequest, type MapStyle, settle, usualSize } from "./request.ts";
import { inequities, standingsOf } from "./standings.ts";
import type { Pile, Style } from "./style.ts";
import { desert } from "./styles/desert.ts";
import { islands } from "./styles/islands.ts";
import { maze } from "./styles/maze.ts";
import { meadow } from "./styles/meadow.ts";
import { evenOut, fillPockets, walkFromHomes } from "./territories.ts";

const STYLES: Record<MapStyle, Style> = { meadow, maze, islands, desert };
const MOST_DRAFTS = 40;

interface Draft {
  land: Land;
  homes: Point[];
  food: Pile[];
}

/** A map whose starts are joined and fair. Equal requests give equal maps, on any machine. */
export function generateMap(request: MapRequest): MapSource {
  const settled = settle(request);
  for (let attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    const draft = fairDraft(settled, attempt);
    if (draft) return mapOf(settled, draft);
  }
  const { players, style, width, height } = settled;
  const usual = usualSize(players);
  const cause = `No fair ${style} map for ${players} players was found at ${width} x ${height}.`;
  throw new CannotGenerate(
    `${cause} Try another seed, or a size nearer to ${usual.width} x ${usual.height}.`,
  );
}

function fairDraft(
  { players, seed, style: name, ...size }: Required<MapRequest>,
  attempt: number,
): Draft | undefined {
  const style = STYLES[name];
  const random = seededRandom(seed, 1 + attempt * MAP_STYLES.length + MAP_STYLES.indexOf(name));
  const layout = layOut(players, size, random);
  const land = new Land(layout, random, style.base);
  const homes = layout.seats.slice(0, players);
  style.paint(land);
  if (!layout.isExact && style.isTrimmed) evenOut(land, homes, style.cover);
  if (!areJoined(land, layout.seats)) return undefined;

  const walk = walkFromHomes(land, homes);
  fillPockets(land, walk, style.cover);
  const larder = new Larder(land, walk);
  larder.stock(style);
  const food = larder.piles;

  if (inequities(standingsOf(land, homes, larder, walk)).length > 0) return undefined;
  const piles = food.map((pile) => ({ cell: land.cellOf(pile), amount: pile.amount }));
  return isFoodFair(
    land,
    homes.map((home) => land.cellOf(home)),
    piles,
  )
    ? { land, homes, food }
    : undefined;
}

function areJoined(land: Land, sites: Point[]): boolean {
  const cells = sites.map((site) => land.cellOf(site));
  const joined = flood(land, cells.slice(0, 1), (cell) => isOpen(land.ground[cell]));
  return isOpen(land.ground[cells[0]]) && cells.every((cell) => joined.includes(cell));
}

function mapOf({ players, seed, style }: Required<MapRequest>, { land, homes, food }: Draft): MapSource {
  const { names, description, foodRegrowth } = STYLES[style];
  const random = seededRandom(seed);
  const timeLimit = players === 2 ? 25 : 30;
  const aim =
    players === 1
      ? "One colony has it all to itself."
      : `${players} rivals start level. Kill their queens, or lead on score at ${timeLimit} minutes.`;
  return {
    version: MAP_VERSION,
    name: names.map((words) => pick(random, words)).join(" "),
    description: `${description} ${aim}`,
    seed,
    ...(players > 1 && { mode: "versus", timeLimit }),
    rules: { foodRegrowth },
    colonies: homes,
    surface: { food, rows: land.rows() },
  };
}
