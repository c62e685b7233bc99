import { burdenOfLook, colonyOfLook, isBusyLook, jobOfLook } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import type { Scene } from "../stage.ts";
import { Build, buildOf, isFlying } from "./anatomy.ts";
import { drawBody, drawWings } from "./body.ts";
import { type Coat, jobCoat, loneCoat, playerCoat, STRANGER_COAT } from "./coats.ts";
import { drawAsPaths, drawFromSheet, type Sheet, Sheets, sheetSideFor } from "./sheets.ts";
import { SPECKS_BELOW_SCALE, Specks } from "./specks.ts";
import { type Stance, stanceOf, workSeconds } from "./stance.ts";
import type { Walker } from "./walkers.ts";

const MOST_FROM_SHEETS = 2000;
/** While their sheet waits its turn. */
const MOST_AS_PATHS = 120;
const FLYING_HEIGHT = 2.2;

/** What all the ants with one look share in a frame. */
interface Outfit {
  coat: Coat;
  model(pen: Pen, stride: number): void;
  sheet?: Sheet;
}

const isRoyal = (look: number): boolean => buildOf(look) === Build.Queen || isFlying(look);

/** Draws ants in the finest way that their number and the zoom allow: from sheets, or as specks. */
export class AntPainter {
  private readonly coats = new Map<string, Coat>();
  private readonly sheets = new Sheets();
  private readonly specks = new Specks();

  draw(shot: Shot, walkers: readonly Walker[], scene: Scene, inTheDark: boolean): void {
    const seconds = workSeconds(shot, scene);
    const workers = walkers.filter(({ look }) => !isRoyal(look));
    const asSpecks = shot.camera.scale < SPECKS_BELOW_SCALE || workers.length > MOST_FROM_SHEETS;
    const few = workers.length <= MOST_AS_PATHS;
    const side = asSpecks ? undefined : sheetSideFor(shot, workers.length);
    const outfits = new Map<number, Outfit>();
    const outfitOf = (look: number): Outfit => {
      let outfit = outfits.get(look);
      if (!outfit) {
        outfit = this.dress(shot, scene, look, inTheDark, side);
        outfits.set(look, outfit);
      }
      return outfit;
    };

    if (asSpecks) this.specks.draw(shot, workers, (look) => outfitOf(look).coat);
    for (const walker of asSpecks ? [] : workers) {
      const { sheet, model } = outfitOf(walker.look);
      const stance = stanceOf(walker, isBusyLook(walker.look), seconds);
      if (sheet) drawFromSheet(shot.pen, sheet, stance);
      else if (few) drawAsPaths(shot.pen, model, stance);
    }
    for (const queen of walkers.filter(({ look }) => isRoyal(look))) {
      const { coat, model } = outfitOf(queen.look);
      const stance = stanceOf(queen, false, seconds);
      if (isFlying(queen.look)) drawInFlight(shot, queen, stance, coat, seconds);
      else drawAsPaths(shot.pen, model, { ...stance, heading: levelled(stance.heading) });
    }
  }

  private dress(shot: Shot, scene: Scene, look: number, inTheDark: boolean, side?: number): Outfit {
    const coat = this.coatFor(shot, scene, look, inTheDark);
    const [build, burden] = [buildOf(look), burdenOfLook(look)];
    const model = (pen: Pen, stride: number): void => drawBody(pen, coat, build, burden, stride);
    if (side === undefined || isRoyal(look)) return { coat, model };
    const bulk = build === Build.Warrior ? 1.4 : 1;
    const sheet = this.sheets.sheetFor(shot, `${coat.name} ${build} ${burden}`, side, bulk, inTheDark, model);
    return { coat, model, sheet };
  }

  private coatFor({ overlays }: Shot, { overview }: Scene, look: number, inTheDark: boolean): Coat {
    const colony = overview.facts.colonies[colonyOfLook(look)];
    const byJob = overlays.has("jobs");
    if (!colony || (byJob && !colony.figures)) return STRANGER_COAT;
    const [player, job] = [colony.player, jobOfLook(look)];
    const alone = overview.facts.players.length === 1;
    const name = byJob ? `job ${job}` : `${player} ${inTheDark} ${alone}`;
    const coat =
      this.coats.get(name) ??
      (byJob ? jobCoat(job) : alone ? loneCoat(inTheDark) : playerCoat(player, inTheDark));
    this.coats.set(name, coat);
    return coat;
  }
}

/** A queen is longer than her chamber is high, so she lies along it. */
function levelled(heading: number): number {
  return Math.atan2(Math.sin(heading) * 0.015, Math.cos(heading));
}

function drawInFlight(
  { pen, camera }: Shot,
  walker: Walker,
  stance: Stance,
  coat: Coat,
  seconds: number,
): void {
  // She is worth finding from far away.
  const length = Math.max(stance.length, 14 / camera.scale);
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
