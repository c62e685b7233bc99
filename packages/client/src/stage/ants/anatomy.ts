import { Burden, burdenOfLook, Job, jobOfLook, sizeOfLook } from "@formicary/protocol/colony";

export enum Build {
  Worker,
  Warrior,
  Queen,
}

/** Full grown, in cells. Ants are drawn larger than a cell so that they read at the usual zoom. */
const LENGTHS = [1.65, 2.2, 4.6];
const FLYING_QUEEN_LENGTH = 3.2;

export function buildOf(look: number): Build {
  const job = jobOfLook(look);
  return job === Job.Queen ? Build.Queen : job === Job.Warrior ? Build.Warrior : Build.Worker;
}

export function isFlying(look: number): boolean {
  return burdenOfLook(look) === Burden.Wings;
}

export function isRoyal(look: number): boolean {
  return buildOf(look) === Build.Queen || isFlying(look);
}

/** From jaws to tail, in cells. */
export function lengthOf(look: number): number {
  if (isFlying(look)) return FLYING_QUEEN_LENGTH;
  const build = buildOf(look);
  return LENGTHS[build] * (build === Build.Queen ? 1 : 0.72 + sizeOfLook(look) * 0.07);
}
