import { burdenOfLook, colonyOfLook, isBusyLook, jobOfLook } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import type { Scene } from "../stage.ts";
import { Build, buildOf, isFlying, isRoyal } from "./anatomy.ts";
import { drawBody, drawWings } from "./body.ts";
import { type Coat, jobCoat, loneCoat, playerCoat, STRANGER_COAT } from "./coats.ts";
import { drawAsPaths, drawFromSheet, type Sheet, Sheets, sheetSideFor } from "./sheets.ts";
import { type Stance, stanceOf, workSeconds } from "./stance.ts";
import { SPECKS_BELOW_SCALE, Throng } from "./throng.ts";
import type { Walker } from "./walker.ts";
import type { Walkers } from "./walkers.ts";

/** On a plain screen. A denser one, on which a throng looks soft, may have more by its pixels. */
const MOST_FROM_SHEETS = 400;
/** While their sheet waits its turn. */
const MOST_AS_PATHS = 120;
const FLYING_HEIGHT = 2.2;

/** What all the ants with one look share in a frame. */
interface Outfit {
  coat: Coat;
  model(pen: Pen, stride: number): void;
  sheet?: Sheet;
}

/** Draws ants in the finest way that their number and the zoom allow: one by one from sheets, or as a throng. */
export class AntPainter {
  private readonly coats = new Map<string, Coat>();
  private readonly sheets = new Sheets();
  private readonly throng = new Throng();

  draw(shot: Shot, ants: Walkers, scene: Scene, inTheDark: boolean): void {
    const seconds = workSeconds(shot, scene);
    const { camera, density } = shot;
    const coatOf = (look: number): Coat => this.coatFor(shot, scene, look, inTheDark);
    const thronged =
      camera.scale < SPECKS_BELOW_SCALE ||
      ants.shown.length > MOST_FROM_SHEETS * (density / camera.scale) ** 2;
    const singles = thronged
      ? this.throng.draw(shot, ants, coatOf).map((slot) => ants.at(slot))
      : ants.inView();
    const workers = singles.filter(({ look }) => !isRoyal(look));
    const side = sheetSideFor(shot, workers.length);
    const outfits = new Map<number, Outfit>();
    const outfitOf = (look: number): Outfit => {
      let outfit = outfits.get(look);
      if (!outfit) {
        outfit = this.dress(shot, coatOf(look), look, inTheDark, side);
        outfits.set(look, outfit);
      }
      return outfit;
    };

    for (const walker of workers) {
      const { sheet, model } = outfitOf(walker.look);
      const stance = stanceOf(walker, isBusyLook(walker.look), seconds);
      if (sheet) drawFromSheet(shot.pen, sheet, stance);
      else if (workers.length <= MOST_AS_PATHS) drawAsPaths(shot.pen, model, stance);
    }
    for (const queen of singles.filter(({ look }) => isRoyal(look))) {
      const { coat, model } = outfitOf(queen.look);
      const stance = stanceOf(queen, false, seconds);
      if (isFlying(queen.look)) drawInFlight(shot, queen, stance, coat, seconds);
      else drawAsPaths(shot.pen, model, { ...stance, heading: levelled(stance.heading) });
    }
  }

  private dress(shot: Shot, coat: Coat, look: number, inTheDark: boolean, side: number): Outfit {
    const [build, burden] = [buildOf(look), burdenOfLook(look)];
    const model = (pen: Pen, stride: number): void => drawBody(pen, coat, build, burden, stride);
    if (isRoyal(look)) return { coat, model };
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
