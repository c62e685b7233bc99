import {
  FULL_SHOWN_HEALTH,
  healthOfCreatureLook,
  kindOfCreatureLook,
  Pose,
  poseOfLook,
} from "@formicary/protocol/colony";
import { drawFromSheet, Sheets, sheetSideFor } from "../ants/sheets.ts";
import { lungesOf, type Stance, stanceOf } from "../ants/stance.ts";
import { SPECKS_BELOW_SCALE } from "../ants/throng.ts";
import type { Walker } from "../ants/walker.ts";
import type { Shot } from "../layer.ts";
import { fillOval } from "../paint/pen.ts";
import { drawBeetle } from "./beetle.ts";
import { drawRaider } from "./raider.ts";
import { drawSpider } from "./spider.ts";

/** In CSS pixels. A spider or a beetle is worth seeing from far away. */
const LEAST_LENGTH = 11;

const isRaider = ({ look }: Walker): boolean => kindOfCreatureLook(look) === "raider";

function creatureStance(walker: Walker, seconds: number): Stance {
  const pose = poseOfLook(walker.look);
  const stance = stanceOf(walker, pose === Pose.Biting, seconds);
  return pose === Pose.Feeding ? { ...stance, stride: lungesOf(walker, seconds) / 2 } : stance;
}

/** Raiders come in hundreds, and are drawn as ants are. */
export class RaiderPainter {
  private readonly sheets = new Sheets();

  draw(shot: Shot, creatures: readonly Walker[], seconds: number): void {
    const raiders = creatures.filter(isRaider).map((walker) => creatureStance(walker, seconds));
    if (raiders.length === 0) return;
    if (shot.camera.scale < SPECKS_BELOW_SCALE) drawRaiderSpecks(shot, raiders);
    else this.drawBodies(shot, raiders);
  }

  private drawBodies(shot: Shot, raiders: readonly Stance[]): void {
    const sheet = this.sheets.sheetFor(
      shot,
      "raider",
      sheetSideFor(shot, raiders.length),
      1.4,
      false,
      drawRaider,
    );
    if (sheet) for (const stance of raiders) drawFromSheet(shot.pen, sheet, stance);
  }
}

/** These are few, and are always drawn as paths. */
export function drawSpidersAndBeetles(
  shot: Shot,
  creatures: readonly Walker[],
  seconds: number,
  inTheDark: boolean,
): void {
  for (const walker of creatures) {
    if (!isRaider(walker)) drawLarge(shot, walker.look, creatureStance(walker, seconds), inTheDark);
  }
}

function drawLarge({ pen, camera }: Shot, look: number, stance: Stance, inTheDark: boolean): void {
  const { x, y, heading, stride } = stance;
  const length = Math.max(stance.length, LEAST_LENGTH / camera.scale);
  const isSpider = kindOfCreatureLook(look) === "spider";
  pen.save();
  pen.translate(x, y);
  pen.scale(length, length);
  const [left, top] = [0.06 - Math.cos(heading) * 0.07, 0.09 - Math.sin(heading) * 0.07];
  fillOval(pen, "#1e0f0644", left, top, isSpider ? 0.35 : 0.45, isSpider ? 0.18 : 0.27, heading);
  pen.rotate(heading);
  if (isSpider) drawSpider(pen, poseOfLook(look), stride, inTheDark);
  else drawBeetle(pen, poseOfLook(look), stride, heading, inTheDark);
  pen.restore();
}

/** White on dark red, which no colony's specks are. */
function drawRaiderSpecks({ pen, camera }: Shot, raiders: readonly Stance[]): void {
  for (const [colour, pixels] of [
    ["#781408", 4.5],
    ["#fffaea", 2.5],
  ] as const) {
    const side = pixels / camera.scale;
    pen.fillStyle = colour;
    for (const { x, y } of raiders) pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/** A bar over each creature that is hurt. */
export function drawHealth({ pen, camera }: Shot, creatures: readonly Walker[]): void {
  if (camera.scale < SPECKS_BELOW_SCALE) return;
  const pixel = 1 / camera.scale;
  for (const walker of creatures) {
    const { x, y, look, length, presence } = walker;
    const health = healthOfCreatureLook(look) / FULL_SHOWN_HEALTH;
    if (health === 1 || presence < 1 || poseOfLook(look) === Pose.Dead) continue;
    const wide = Math.min(length * 0.65, 56 * pixel);
    const high = (isRaider(walker) ? 2 : 3.5) * pixel;
    const [left, top] = [x - wide / 2, y - length * 0.62 - high];
    pen.fillStyle = "#1a1008c8";
    pen.fillRect(left - pixel, top - pixel, wide + pixel * 2, high + pixel * 2);
    pen.fillStyle = health > 0.35 ? "#f4c04e" : "#ff6b57";
    pen.fillRect(left, top, Math.max(wide * health, pixel), high);
  }
}
