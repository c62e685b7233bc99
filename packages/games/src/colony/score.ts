import type { PlayerResult } from "@formicary/protocol/colony";
import { type Totals, totalsOf, type World } from "@formicary/sim";

/** `points` for each `per`. Food counts when it is brought home and not as it lies, so hoarding earns nothing. */
const PARTS: readonly { label: string; total: keyof Totals; points: number; per: number }[] = [
  { label: "Living ants", total: "ants", points: 1, per: 1 },
  { label: "Living queens", total: "colonies", points: 100, per: 1 },
  { label: "Food brought home", total: "delivered", points: 1, per: 25 },
  { label: "Food looted", total: "looted", points: 1, per: 5 },
  { label: "Rival ants killed", total: "antsKilled", points: 1, per: 1 },
  { label: "Rival queens killed", total: "conquests", points: 250, per: 1 },
];

export function scoreParts(totals: Totals): PlayerResult["parts"] {
  return PARTS.map(({ label, total, points, per }) => ({
    label,
    count: totals[total],
    points: Math.floor(totals[total] / per) * points,
  }));
}

export function scoreFrom(totals: Totals): number {
  return scoreParts(totals).reduce((sum, { points }) => sum + points, 0);
}

export function teamScore(world: World, team: number): number {
  return world.players.reduce(
    (sum, player, number) => sum + (player.team === team ? scoreFrom(totalsOf(world, number)) : 0),
    0,
  );
}
