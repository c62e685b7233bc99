import type { Crowd } from "@formicary/protocol";
import { type ColonyMap, type CreatureKind, type PileKind, Pose, pileLook } from "@formicary/protocol/colony";
import { figure } from "../../page/numbers.ts";
import { isWithin } from "../../stage/camera.ts";
import { drawBeetle } from "../../stage/creatures/beetle.ts";
import { drawRaider } from "../../stage/creatures/raider.ts";
import { drawSpider } from "../../stage/creatures/spider.ts";
import { Piles } from "../../stage/food.ts";
import type { Shot } from "../../stage/layer.ts";
import { blankPen, type Pen } from "../../stage/paint/pen.ts";
import type { Spot } from "../../stage/stage.ts";
import { Heaps } from "../../stage/surface/heaps.ts";
import { drawPlaques, type Mound } from "../../stage/surface/mounds.ts";
import { entrancesOf } from "../map/mirror.ts";
import { playersOf } from "../map/teams.ts";
import type { Scene } from "./scene.ts";

const PORTRAIT_PIXELS = 256;
/** In CSS pixels, so that a creature can be found on the largest map. */
const LEAST_CREATURE = 14;
/** A row of entrances is one long mound, however many there are. */
const MOST_MOUNDS = 16;

const CREATURES: Record<CreatureKind, { length: number; draw(pen: Pen): void }> = {
  beetle: { length: 3.7, draw: (pen) => drawBeetle(pen, Pose.Walking, 0, -1, false) },
  spider: { length: 4.2, draw: (pen) => drawSpider(pen, Pose.Walking, 0, false) },
  raider: { length: 2.1, draw: (pen) => drawRaider(pen, 0) },
};

/** What stands on the map, drawn by the game's own painters. */
export class Figures {
  private readonly heaps = new Heaps();
  private readonly piles = new Piles(0.9);
  private readonly finds = new Piles(0.6);
  private readonly portraits = new Map<CreatureKind, HTMLCanvasElement>();
  private mounds?: { of: ColonyMap["colonies"]; list: Mound[] };

  draw(shot: Shot, { map, space }: Scene): void {
    if (space !== "surface") {
      const { buried, stores } = map.colonies[space].nest;
      const stocks = stores.map(({ x, y, food }) => ({
        x,
        y,
        kind: "seeds" as const,
        amount: Math.min(food, 40),
      }));
      this.finds.draw(shot, crowdOf([...buried, ...stocks]));
      return;
    }
    if (this.mounds?.of !== map.colonies) this.mounds = { of: map.colonies, list: moundsOf(map) };
    this.heaps.draw(shot, this.mounds.list);
    this.piles.draw(shot, crowdOf(map.surface.food));
    for (const { kind, x, y } of map.creatures) {
      if (!isWithin(shot.box, x, y, 5)) continue;
      const reach = Math.max(CREATURES[kind].length, LEAST_CREATURE / shot.camera.scale);
      shot.pen.drawImage(this.portraitOf(kind), x + 0.5 - reach, y + 0.5 - reach, reach * 2, reach * 2);
    }
    drawPlaques(shot, this.mounds.list);
  }

  private portraitOf(kind: CreatureKind): HTMLCanvasElement {
    const kept = this.portraits.get(kind);
    if (kept) return kept;
    const pen = blankPen(PORTRAIT_PIXELS, PORTRAIT_PIXELS);
    const half = PORTRAIT_PIXELS / 2;
    pen.setTransform(half, 0, 0, half, half, half);
    pen.rotate(-1);
    CREATURES[kind].draw(pen);
    this.portraits.set(kind, pen.canvas);
    return pen.canvas;
  }
}

function moundsOf(map: ColonyMap): Mound[] {
  const players = playersOf(map);
  return map.colonies.flatMap((colony) => {
    const doors = entrancesOf(colony).slice(0, MOST_MOUNDS);
    const along = [0, ...doors.slice(1).map(({ x }) => x - doors[0].x)];
    const player = players.indexOf(colony.player);
    return along.map((right) => ({ x: colony.x + right, y: colony.y, radius: 3, player, lived: true }));
  });
}

function crowdOf(piles: readonly (Spot & { kind: PileKind; amount: number })[]): Crowd {
  const key = new Uint32Array(piles.length);
  return {
    count: piles.length,
    key,
    id: key,
    x: Uint16Array.from(piles, ({ x }) => x),
    y: Uint16Array.from(piles, ({ y }) => y),
    look: Uint32Array.from(piles, ({ kind, amount }) => pileLook(kind, amount)),
  };
}

const AMOUNTS_FROM_SCALE = 7;
const MOST_LABELS = 120;

/** Names always, and amounts once there is room. Those go above, clear of the name of a colony beside them. */
export function drawLabels({ pen, camera, box, density }: Shot, { map, space }: Scene): void {
  const label = ({ x, y }: Spot, below: number, text: string): Spot & { side: number; text: string } => ({
    x: x + 0.5,
    y: y + 0.5 + below,
    side: Math.sign(below),
    text,
  });
  const nest = space === "surface" ? undefined : map.colonies[space].nest;
  const names = nest
    ? nest.stores.map((store) => label(store, 1, `${figure(store.food)} in store`))
    : map.colonies.map((colony) => label(colony, 3, colony.name));
  const piles = camera.scale < AMOUNTS_FROM_SCALE ? [] : (nest?.buried ?? map.surface.food);
  const seen = piles.filter(({ x, y }) => isWithin(box, x, y, 4));
  const amounts =
    seen.length > MOST_LABELS ? [] : seen.map((pile) => label(pile, nest ? -1.2 : -2.4, figure(pile.amount)));

  const ratio = density / camera.scale;
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  Object.assign(pen, {
    font: "11.5px Inter, system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const { text, side, ...spot } of [...amounts, ...names]) {
    const { left, top } = camera.pixelOf(spot);
    const middle = Math.round(top + side * (camera.scale > 3 ? 11 : 18));
    const width = pen.measureText(text).width + 16;
    pen.beginPath();
    pen.roundRect(left - width / 2, middle - 10, width, 20, 10);
    pen.fillStyle = "#1e1812d8";
    pen.fill();
    pen.fillStyle = "#f4ecdf";
    pen.fillText(text, left, middle + 0.5);
  }
}
