import { isHero, type RaidFacts } from "@formicary/protocol/raid";
import type { Cue } from "../../sound/cues.ts";

const standing = ({ structures }: RaidFacts): number =>
  Object.values(structures).filter(({ kind, health }) => kind !== "wall" && health > 0).length;
const hasHero = ({ units }: RaidFacts): boolean => Object.values(units).some(({ kind }) => isHero(kind));
const scents = ({ reserve }: RaidFacts): number => reserve.rage + reserve.heal;
const inReserve = ({ reserve }: RaidFacts): number =>
  Object.values(reserve).reduce((sum, left) => sum + left, 0);

/** The weightiest thing that is heard between two views. The end of the raid has a sound of its own. */
export function cueBetween(before: RaidFacts, now: RaidFacts): Cue | undefined {
  if (now.over) return undefined;
  if (before.phase !== "battle") return now.phase === "battle" ? "horn" : undefined;
  if (now.phase !== "battle") return now.reports.at(-1)?.ending === "razed" ? "victory" : "defeat";
  if (hasHero(before) && !hasHero(now)) return "alarm";
  if (standing(now) < standing(before)) return "conquest";
  if (scents(now) < scents(before)) return "ping";
  return inReserve(now) < inReserve(before) ? "order" : undefined;
}
