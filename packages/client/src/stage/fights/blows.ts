import { colonyOfLook, isBusyLook, Pose, poseOfLook } from "@formicary/protocol/colony";
import { lungesOf } from "../ants/stance.ts";
import type { Walker } from "../ants/walker.ts";
import type { Walkers } from "../ants/walkers.ts";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import type { Pen } from "../paint/pen.ts";

/** Someone at work with her jaws. Without a foe, she is digging. */
interface Blow {
  striker: Walker;
  foe?: Walker;
}

/** In cells between middles. Everyone is drawn a little aside from her cell. */
const REACH = 2.8;
/** Of ants, and again of creatures. More would not be told apart. */
const MOST_BLOWS = 120;

function nearest(
  striker: Walker,
  others: readonly Walker[],
  isFoe: (other: Walker) => boolean,
): Walker | undefined {
  let found: Walker | undefined;
  let least = REACH * REACH;
  for (const other of others) {
    const distance = (other.x - striker.x) ** 2 + (other.y - striker.y) ** 2;
    if (distance >= least || !isFoe(other)) continue;
    found = other;
    least = distance;
  }
  return found;
}

/** The server says only that someone is biting, so her foe is taken to be the nearest. */
export function blowsAmong(ants: Walkers, creatures: readonly Walker[]): Blow[] {
  const busy = ants.inView(isBusyLook, MOST_BLOWS);
  const biting = creatures.filter(({ look }) => poseOfLook(look) === Pose.Biting).slice(0, MOST_BLOWS);
  const near = biting.length > 0 ? ants.around(biting, REACH) : [];
  return [
    ...busy.map((striker) => ({
      striker,
      foe:
        nearest(striker, creatures, ({ look }) => poseOfLook(look) !== Pose.Dead) ??
        nearest(striker, busy, ({ look }) => colonyOfLook(look) !== colonyOfLook(striker.look)),
    })),
    ...biting.map((striker) => ({ striker, foe: nearest(striker, near, () => true) })),
  ];
}

export function faceFoes(blows: readonly Blow[], seconds: number): void {
  for (const { striker, foe } of blows) {
    if (foe) striker.turnTo(Math.atan2(foe.y - striker.y, foe.x - striker.x), seconds * 12);
  }
}

/** Dust thrown up by each lunge, and a flash where a bite lands. */
export function drawBlows({ pen, camera }: Shot, blows: readonly Blow[], seconds: number): void {
  const grain = Math.max(0.09, 1.6 / camera.scale);
  for (const { striker, foe } of blows) {
    const { key, heading, length } = striker;
    const lunges = lungesOf(striker, seconds) - 0.2;
    const age = lunges - Math.floor(lunges);
    const x = striker.x + Math.cos(heading) * length * 0.5;
    const y = striker.y + Math.sin(heading) * length * 0.5;
    pen.globalAlpha = 1 - age * age;
    pen.fillStyle = foe ? "#f6e4bc" : "#d0a468";
    for (let speck = 0; speck < 4; speck++) {
      const angle = heading + 1 + chance(key, Math.floor(lunges), speck) * (TURN - 2);
      const out = Math.sqrt(age) * (0.5 + speck * 0.22);
      pen.fillRect(x + Math.cos(angle) * out, y + Math.sin(angle) * out, grain, grain);
    }
    if (foe && age < 0.35) drawFlash(pen, x, y, 0.62 - age, key + Math.floor(lunges));
  }
}

function drawFlash(pen: Pen, x: number, y: number, radius: number, turn: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 8; corner++) {
    const reach = corner % 2 === 0 ? radius : radius * 0.27;
    const angle = turn + (corner / 8) * TURN;
    pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  pen.fillStyle = "#fff4b8";
  pen.fill();
}
