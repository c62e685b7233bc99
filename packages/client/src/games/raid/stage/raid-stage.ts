import {
  fullHealth,
  isDefence,
  isHero,
  type Place,
  type RaidView,
  SPREADS,
  type Structure,
} from "@formicary/protocol/raid";
import { animate, type Instant } from "../../../stage/animation.ts";
import { Camera, isWithin } from "../../../stage/camera.ts";
import { inCells, type Shot } from "../../../stage/layer.ts";
import type { Pixel } from "../../../stage/stage.ts";
import type { Shown } from "../../shell/watching.ts";
import { LOOKS } from "./ants.ts";
import { FortressBackdrop } from "./backdrop.ts";
import { drawSentry } from "./buildings.ts";
import { Bursts } from "./bursts.ts";
import { drawBlow, drawFire, drawVolley, middleOf } from "./shots.ts";
import { drawAim, drawBadge, drawHealth, drawReach } from "./signs.ts";
import { Troupe } from "./troupe.ts";

/** Cells shown round the field. */
const MARGIN = 0.6;
/** The camera follows a hero who walks this near the edge of the picture. */
const FOLLOW_WITHIN = 4;
const UNMARKED = { marks: { selected: new Set<number>() }, overlays: new Set<never>() };

interface Marks {
  point?: number;
  inspected?: Structure;
}

/** Draws a raid's field on every animation frame. It takes no input. */
export class RaidStage {
  readonly camera = new Camera(1, "middle");
  readonly stop: () => void;
  private readonly backdrop = new FortressBackdrop();
  private readonly troupe = new Troupe();
  private readonly bursts = new Bursts();
  private view?: RaidView;
  private marks: Marks = {};

  constructor(canvas: HTMLCanvasElement) {
    this.stop = animate(canvas, {
      resize: (width, height) => {
        this.camera.resize(width, height);
        this.fit();
      },
      draw: (instant) => this.view && this.draw(instant, this.view),
    });
  }

  show({ view, cut }: Shown<RaidView>): void {
    const before = this.view;
    this.view = view;
    if (view.facts.level !== before?.facts.level) this.fit();
    this.troupe.take(view.facts, cut || view.facts.ticks < (before?.facts.ticks ?? 0));
    if (cut) this.bursts.clear();
    const last = before?.events.at(-1)?.key ?? 0;
    const fresh = view.events.filter(({ key }) => key > last);
    // A keyframe brings old events again under new keys, and the ground with them.
    if (cut || view.grids.ground !== before?.grids.ground) return;
    for (const { event } of fresh) {
      const isScent = event.kind === "rage" || event.kind === "heal";
      for (const spot of isScent ? this.troupe.figures.values() : [middleOf(event)])
        this.bursts.add(event.kind, spot, event.spread);
    }
  }

  mark(marks: Marks): void {
    this.marks = marks;
  }

  cellAt(pixel: Pixel): Place {
    const { x, y } = this.camera.spotAt(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** As far out as it goes, which shows the whole field. */
  private fit(): void {
    if (!this.view) return;
    const { width, height } = this.view.grids.ground;
    this.camera.keepWithin(
      { left: -MARGIN, top: -MARGIN, right: width + MARGIN, bottom: height + MARGIN },
      1,
    );
  }

  private draw(instant: Instant, view: RaidView): void {
    const { camera, troupe, bursts, marks } = this;
    const { facts } = view;
    troupe.advance(instant.elapsed);
    const figures = [...troupe.figures.values()];
    const hero = figures.find(({ unit }) => isHero(unit.kind));
    const isWalking = hero && (hero.x !== hero.goal.x || hero.y !== hero.goal.y);
    if (isWalking && !isWithin(camera.box, hero.x, hero.y, -FOLLOW_WITHIN))
      camera.glideTowards(hero, instant.elapsed / 3);

    const shot: Shot = {
      ...instant,
      ...UNMARKED,
      camera,
      box: camera.box,
      density: camera.scale * instant.ratio,
    };
    const { pen, seconds, idleSeconds } = shot;
    const standing = Object.values(facts.structures).filter(({ health }) => health > 0);
    const posts = standing
      .filter(({ kind }) => isDefence(kind))
      .map((post) => ({ post, prey: troupe.figures.get(post.aim ?? -1) }));
    this.backdrop.draw(shot, view);
    inCells(shot, () => {
      if (marks.inspected) drawReach(shot, facts, marks.inspected);
      for (const [place, entry] of facts.entries.entries())
        drawBadge(shot, entry, `${place + 1}`, marks.point === place + 1);
      if (facts.phase === "muster") drawBadge(shot, facts.heroStart, "Hero", false);
      for (const { post, prey } of posts) {
        const idle = post.x + post.y * 2 + Math.sin(idleSeconds * 0.6 + post.x) * 1.2;
        const angle = prey ? Math.atan2(prey.y - post.y - 0.5, prey.x - post.x - 0.5) : idle;
        drawSentry(pen, post, angle, prey ? Math.abs(Math.sin(seconds * 16)) : 0);
      }
      if (hero) drawAim(shot, facts, hero);
      troupe.draw(shot, false, facts.rageTicks > 0);
      for (const { post, prey } of posts) if (prey) drawFire(shot, facts, post, prey);
      for (const figure of figures) drawBlow(shot, figure);
      drawVolley(shot, facts);
      troupe.draw(shot, true, facts.rageTicks > 0);

      for (const structure of standing) {
        const spread = SPREADS[structure.kind];
        const top = { x: structure.x + 0.5, y: structure.y - spread - 0.4 };
        drawHealth(pen, top, 1 + spread * 1.4, structure.health / fullHealth(facts.rules, structure), false);
      }
      for (const { unit, x, y } of figures) {
        const { length } = LOOKS[unit.kind];
        drawHealth(
          pen,
          { x, y: y - length * 0.6 },
          length * 0.6,
          unit.health / facts.rules[unit.kind].health,
          true,
        );
      }
      bursts.draw(shot);
    });
  }
}
