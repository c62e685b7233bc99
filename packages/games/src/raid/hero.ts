import {
  type Area,
  areaAhead,
  areaOf,
  type Hero,
  isInRange,
  nearestCell,
  overlap,
  type Strike,
  TICKS_PER_SECOND,
  WAYS,
} from "@formicary/protocol/raid";
import { type Battle, type Fighter, fury } from "./battle.ts";
import type { Blows } from "./blows.ts";
import { runErrand } from "./errand.ts";
import { travel } from "./gaits.ts";
import { beside, isClear } from "./ways.ts";

/** The hero walks and strikes as steered, or else as led. */
export function obeyPlayer(battle: Battle, hero: Fighter, kind: Hero, blows: Blows): void {
  const { held, tapped } = battle;
  if (!battle.errand) walk(battle, hero);
  const isInLine = runErrand(battle, hero, kind);
  const strike = held.strike ?? tapped.strike ?? (isInLine ? "blow" : undefined);
  tapped.strike = undefined;
  if (strike) deal(battle, hero, kind, strike, blows);
}

function walk(battle: Battle, hero: Fighter): void {
  const { held, tapped } = battle;
  const start = { x: hero.x, y: hero.y };
  travel(battle, hero, () => {
    if (hero.x !== start.x || hero.y !== start.y) tapped.way = undefined;
    const way = held.way ?? tapped.way;
    if (!way) return undefined;
    hero.facing = 2 * WAYS.indexOf(way);
    const { x, y } = beside(hero, hero.facing);
    if (isClear(battle, x, y)) return hero.facing;
    tapped.way = undefined;
    return undefined;
  });
}

function deal(battle: Battle, hero: Fighter, kind: Hero, strike: Strike, blows: Blows): void {
  const { rules, structures } = battle;
  // An errand can leave her facing along a diagonal.
  hero.facing -= hero.facing % 2;
  if (strike === "blow") {
    hero.hitting = areaAhead(hero, hero.facing, rules[kind]);
    batterAll(battle, hero.hitting, rules[kind].damage * fury(battle), blows);
  } else if (kind === "major") {
    const { range, damage } = rules.majorSpecial;
    hero.hitting = { x: hero.x, y: hero.y, spread: Math.floor(range) };
    for (const structure of structures)
      if (isInRange(hero, nearestCell(areaOf(structure), hero), range))
        blows.batter(structure, damage * fury(battle));
  } else {
    const { seconds, damage } = rules.queenSpecial;
    battle.volley ??= {
      ...areaAhead(hero, hero.facing, rules.queenSpecial),
      from: { x: hero.x, y: hero.y },
      ticksLeft: seconds * TICKS_PER_SECOND,
      damage: damage * fury(battle),
    };
  }
  hero.strike = strike;
}

/** It lands whether or not the queen still lives. */
export function flyVolley(battle: Battle, blows: Blows): void {
  const { volley } = battle;
  if (!volley || --volley.ticksLeft > 0) return;
  batterAll(battle, volley, volley.damage, blows);
  battle.news.push({ kind: "volley", x: volley.x, y: volley.y, spread: volley.spread });
  battle.volley = undefined;
}

function batterAll({ structures }: Battle, area: Area, damage: number, blows: Blows): void {
  for (const structure of structures) if (overlap(area, areaOf(structure))) blows.batter(structure, damage);
}
