import type { Crowd } from "../frames/view.ts";
import {
  amountOfPileLook,
  burdenOfLook,
  colonyOfLook,
  jobOfLook,
  kindOfCreatureLook,
  kindOfPileLook,
  Pose,
  poseOfLook,
  sizeOfLook,
} from "./looks.ts";
import { type CreatureKind, JOB_NAMES, type PileKind } from "./words.ts";

const BURDEN_NAMES = ["none", "seeds", "grubs", "honeydew", "fruit", "spoil", "eggs", "wings"] as const;

interface SeenAnt {
  id: number;
  x: number;
  y: number;
  colony: number;
  job: (typeof JOB_NAMES)[number];
  size: number;
  carrying: (typeof BURDEN_NAMES)[number];
}

/** A crowd of ants as plain values. */
export function antsOf({ count, id, x, y, look }: Crowd): SeenAnt[] {
  return Array.from({ length: count }, (_, place) => ({
    id: id[place],
    x: x[place],
    y: y[place],
    colony: colonyOfLook(look[place]),
    job: JOB_NAMES[jobOfLook(look[place])],
    size: sizeOfLook(look[place]),
    carrying: BURDEN_NAMES[burdenOfLook(look[place])],
  }));
}

export interface SeenPile {
  x: number;
  y: number;
  kind: PileKind;
  amount: number;
}

/** A crowd of piles as plain values. */
export function pilesOf({ count, x, y, look }: Crowd): SeenPile[] {
  return Array.from({ length: count }, (_, place) => ({
    x: x[place],
    y: y[place],
    kind: kindOfPileLook(look[place]),
    amount: amountOfPileLook(look[place]),
  }));
}

interface SeenCreature {
  id: number;
  x: number;
  y: number;
  kind: CreatureKind;
  dead: boolean;
}

/** A crowd of creatures as plain values. */
export function creaturesOf({ count, id, x, y, look }: Crowd): SeenCreature[] {
  return Array.from({ length: count }, (_, place) => ({
    id: id[place],
    x: x[place],
    y: y[place],
    kind: kindOfCreatureLook(look[place]),
    dead: poseOfLook(look[place]) === Pose.Dead,
  }));
}
