import { burdenOfLook, colonyOfLook, isBusyLook, type Overview } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval } from "../paint/pen.ts";
import { Build, buildOf, isFlying, lengthOf } from "./anatomy.ts";
import { BODY_REACH, type Coat, coatOf, drawBody, drawWings } from "./body.ts";
import { drawSheet, HEADINGS, SHADOW, STRIDES } from "./sheets.ts";
import { Specks } from "./specks.ts";
import type { Walker } from "./walkers.ts";

/** In CSS pixels to a cell. */
const SPECKS_BELOW_SCALE = 4;
const MOST_FROM_SHEETS = 2000;
const MOST_AS_PATHS = 120;
/** In device pixels. */
const SHEET_SIDES = [16, 26, 40, 64];
const FLYING_HEIGHT = 2.2;

/** Draws ants in the finest way that their number and the zoom allow: paths, sheets or specks. */
export class AntPainter {
  private readonly coats: Coat[] = [];
  private readonly sheets = new Map<number, HTMLCanvasElement>();
  private sheetSide = 0;
  private readonly specks: Specks;

  constructor(private readonly underground: boolean) {
    this.specks = new Specks(underground);
  }

  draw(shot: Shot, walkers: readonly Walker[], overview: Overview, paused: boolean): void {
    const playerOf = (colony: number): number => overview.facts.colonies[colony]?.player ?? 0;
    const coatFor = ({ look }: Walker): Coat => {
      const player = playerOf(colonyOfLook(look));
      this.coats[player] ??= coatOf(player, this.underground);
      return this.coats[player];
    };
    const seconds = paused ? 0 : shot.seconds;
    const isRoyal = ({ look }: Walker): boolean => buildOf(look) === Build.Queen || isFlying(look);
    const workers = walkers.filter((walker) => !isRoyal(walker));
    const wanted = shot.density * 1.65 * BODY_REACH * 2;
    const side = SHEET_SIDES.find((each) => each >= wanted);

    if (shot.camera.scale < SPECKS_BELOW_SCALE || workers.length > MOST_FROM_SHEETS) {
      this.specks.draw(shot, workers, playerOf);
    } else if (side === undefined && workers.length <= MOST_AS_PATHS) {
      for (const walker of workers) drawAsPaths(shot, walker, coatFor(walker), seconds);
    } else {
      this.useSheetsOf(side ?? Math.max(...SHEET_SIDES));
      for (const walker of workers) this.drawFromSheet(shot, walker, coatFor(walker), seconds);
    }
    for (const queen of walkers.filter(isRoyal)) {
      if (isFlying(queen.look)) drawInFlight(shot, queen, coatFor(queen), seconds);
      else drawAsPaths(shot, queen, coatFor(queen), seconds);
    }
  }

  private useSheetsOf(side: number): void {
    if (side !== this.sheetSide) this.sheets.clear();
    this.sheetSide = side;
  }

  private drawFromSheet({ pen }: Shot, walker: Walker, coat: Coat, seconds: number): void {
    const build = buildOf(walker.look);
    const burden = burdenOfLook(walker.look);
    const side = Math.round(this.sheetSide * (build === Build.Warrior ? 1.4 : 1));
    const kind = (coat.player * 4 + build) * 8 + burden;
    let sheet = this.sheets.get(kind);
    if (!sheet) {
      sheet = drawSheet(side, coat, build, burden);
      this.sheets.set(kind, sheet);
    }
    const column = Math.round((headingOf(walker, seconds) / TURN) * HEADINGS) & (HEADINGS - 1);
    const row = Math.floor(strideOf(walker, seconds) * STRIDES) % STRIDES;
    const reach = drawnLength(walker) * BODY_REACH;
    const { x, y } = walker;
    pen.drawImage(sheet, column * side, row * side, side, side, x - reach, y - reach, reach * 2, reach * 2);
  }
}

function drawnLength({ look, presence }: Walker): number {
  return lengthOf(look) * (0.3 + 0.7 * Math.sqrt(presence));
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
  const level = Math.atan2(Math.sin(walker.heading) * 0.08, Math.cos(walker.heading));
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
