import { CREATURE_KINDS, type CreatureKind, type Job, PILE_KINDS, type PileKind } from "./words.ts";

/** What shows in an ant's jaws, or on a young queen's back. */
export enum Burden {
  None,
  Seeds,
  Grubs,
  Honeydew,
  Fruit,
  Spoil,
  Eggs,
  Wings,
}
/** `size` runs from 1 to 4 with the generation. `busy`: she is digging or biting. */
export function antLook(colony: number, job: Job, size: number, burden: Burden, busy: boolean): number {
  return burden | (job << 3) | ((size - 1) << 6) | (Number(busy) << 8) | (colony << 9);
}
export const burdenOfLook = (look: number): Burden => look & 7;
export const jobOfLook = (look: number): Job => (look >> 3) & 7;
export const sizeOfLook = (look: number): number => ((look >> 6) & 3) + 1;
export const isBusyLook = (look: number): boolean => (look & 256) !== 0;
export const colonyOfLook = (look: number): number => look >> 9;

export function pileLook(kind: PileKind, amount: number): number {
  return amount * 8 + PILE_KINDS.indexOf(kind);
}
export const kindOfPileLook = (look: number): PileKind => PILE_KINDS[look % 8];
export const amountOfPileLook = (look: number): number => Math.floor(look / 8);

export enum Pose {
  Walking,
  Biting,
  Feeding,
  /** A beetle on its back, to be carried home. */
  Dead,
}
export const FULL_SHOWN_HEALTH = 15;

/** `health` runs from 0 to `FULL_SHOWN_HEALTH`. */
export function creatureLook(kind: CreatureKind, pose: Pose, health: number): number {
  return pose | (health << 2) | (CREATURE_KINDS.indexOf(kind) << 6);
}
export const poseOfLook = (look: number): Pose => look & 3;
export const healthOfCreatureLook = (look: number): number => (look >> 2) & FULL_SHOWN_HEALTH;
export const kindOfCreatureLook = (look: number): CreatureKind => CREATURE_KINDS[look >> 6];

export enum Stage {
  Egg,
  Larva,
  Pupa,
}

export enum Caste {
  Worker,
  Warrior,
  Queen,
}

export function broodLook(stage: Stage, caste: Caste): number {
  return stage | (caste << 2);
}
export const stageOfLook = (look: number): Stage => look & 3;
export const casteOfLook = (look: number): Caste => look >> 2;
