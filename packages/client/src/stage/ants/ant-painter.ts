import { burdenOfLook, colonyOfLook, isBusyLook } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval } from "../paint/pen.ts";
import type { Scene } from "../stage.ts";
import { Build, buildOf, isFlying } from "./anatomy.ts";
import { BODY_REACH, type Coat, coatOf, drawBody, drawWings } from "./body.ts";
import { HEADINGS, SHADOW, Sheets, STRIDES } from "./sheets.ts";
import { Specks } from "./specks.ts";
import type { Walker } from "./walkers.ts";

/** In CSS pixels to a cell. */
const SPECKS_BELOW_SCALE = 4;
const MOST_FROM_SHEETS = 2000;
const MOST_AS_PATHS = 120;
/** In device pixels. */
const LARGEST_SHEET_SIDE = 64;
const SHEET_SIDES = [16, 26, 40, LARGEST_SHEET_SIDE];
const FLYING_HEIGHT = 2.2;

/** Draws ants in the finest way that their number and the zoom allow: paths, sheets or specks. */
export class AntPainter {
  private readonly coats: Coat[] = [];
  private readonly sheets = new Sheets();
  private readonly specks = new Specks();

  draw(shot: Shot, walkers: readonly Walker[], { overview, pace }: Scene, inTheDark: boolean): void {
    const coatIn = (colony: number): Coat => {
      const player = overview.facts.colonies[colony]?.player ?? 0;
      if (this.coats[player]?.inTheDark !== inTheDark) this.coats[player] = coatOf(player, inTheDark);
      return this.coats[player];
    };
    const coatFor = ({ look }: Walker): Coat => coatIn(colonyOfLook(look));
    const seconds = pace.paused ? 0 : shot.seconds;
    const isRoyal = ({ look }: Walker): boolean => buildOf(look) === Build.Queen || isFlying(look);
    const workers = walkers.filter((walker) => !isRoyal(walker));
    const wanted = shot.density * 1.65 * BODY_REACH * 2;
    const side = SHEET_SIDES.find((each) => each >= wanted);

    if (shot.camera.scale < SPECKS_BELOW_SCALE || workers.length > MOST_FROM_SHEETS) {
      this.specks.draw(shot, workers, coatIn);
    } else if (side === undefined && workers.length <= MOST_AS_PATHS) {
      for (const walker of workers) drawAsPaths(shot, walker, coatFor(walker), seconds);
    } else {
      for (const walker of workers) {
        const { look } = walker;
        const sheet = this.sheets.sheetFor(
          side ?? LARGEST_SHEET_SIDE,
          coatFor(walker),
          buildOf(look),
          burdenOfLook(look),
          shot.seconds,
        );
        if (sheet) drawFromSheet(shot, walker, sheet, seconds);
        else if (workers.length <= MOST_AS_PATHS) drawAsPaths(shot, walker, coatFor(walker), seconds);
      }
    }
    for (const queen of walkers.filter(isRoyal)) {
      if (isFlying(queen.look)) drawInFlight(shot, queen, coatFor(queen), seconds);
      else drawAsPaths(shot, queen, coatFor(queen), seconds);
    }
  }
}

function drawFromSheet({ pen }: Shot, walker: Walker, sheet: HTMLCanvasElement, seconds: number): void {
  const side = sheet.height / STRIDES;
  const column = Math.round((headingOf(walker, seconds) / TURN) * HEADINGS) & (HEADINGS - 1);
  const row = Math.floor(strideOf(walker, seconds) * STRIDES) % STRIDES;
  const reach = drawnLength(walker) * BODY_REACH;
  const { x, y } = walker;
  pen.drawImage(sheet, column * side, row * side, side, side, x - reach, y - reach, reach * 2, reach * 2);
}

function drawnLength({ length, presence }: Walker): number {
  return length * (0.3 + 0.7 * Math.sqrt(presence));
}

/** An ant at work worries at it from side to side. */
function headingOf({ heading, look, key }: Walker, seconds: number): number {
  return isBusyLook(look) ? heading + Math.sin(seconds * 11 + key) * 0.16 : heading;
}

function strideOf({ walked, look }: Walker, seconds: number): number {
  return walked * 0.9 + (isBusyLook(look) ? seconds * 2.5 : 0);
}

function drawAsPaths({ pen }: Shot, walker: Walker, coat: Coat, seconds: number): void {
  const length = drawnLength(walker);
  const build = buildOf(walker.look);
  // A queen is longer than her chamber is high, so she lies along it.
  const level = Math.atan2(Math.sin(walker.heading) * 0.015, Math.cos(walker.heading));
  const heading = build === Build.Queen ? level : headingOf(walker, seconds);
  pen.save();
  pen.translate(walker.x, walker.y);
  pen.scale(length, length);
  fillOval(pen, SHADOW, 0.05, 0.08, 0.48, 0.16, heading);
  pen.rotate(heading);
  drawBody(pen, coat, build, burdenOfLook(walker.look), strideOf(walker, seconds));
  pen.restore();
}

function drawInFlight({ pen, camera }: Shot, walker: Walker, coat: Coat, seconds: number): void {
  // She is worth finding from far away.
  const length = Math.max(drawnLength(walker), 14 / camera.scale);
  const height = (FLYING_HEIGHT + Math.sin(seconds * 3) * 0.25) * walker.presence;
  const beat = Math.sin(seconds * 47);
  pen.save();
  pen.translate(walker.x + height * 0.6, walker.y + height);
  pen.scale(length, length);
  pen.rotate(walker.heading);
  fillOval(pen, "#1e0f0644", 0, 0, 0.48, 0.15);
  drawWings(pen, "#1e0f061c", beat);
  pen.restore();

  pen.save();
  pen.translate(walker.x, walker.y);
  pen.scale(length, length);
  pen.rotate(walker.heading);
  drawBody(pen, coat, Build.Queen, burdenOfLook(walker.look), 0);
  drawWings(pen, "#eef6ff48", -beat);
  drawWings(pen, "#eef6ff90", beat);
  pen.restore();
}
