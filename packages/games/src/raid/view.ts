import type { RaidFacts, RaidView, Unit } from "@formicary/protocol/raid";
import { type Battle, type Fighter, isHidden } from "./battle.ts";
import type { Campaign } from "./campaign.ts";

/** Nothing in a raid is hidden, so everyone is sent this. */
export function fieldView(campaign: Campaign): RaidView {
  const { map, level, phase, march, reports, battle, events } = campaign;
  const { parSeconds, seconds, entries, hero } = map.levels[level];
  const { width, height, ground, rules, ticks, reserve, rageTicks, errand, volley } = battle;
  const facts: RaidFacts = {
    names: map.levels.map(
      ({ name }, place) => name ?? (map.levels.length > 1 ? `Level ${place + 1}` : map.name),
    ),
    level,
    phase,
    march,
    rules,
    reports,
    ticks,
    parSeconds,
    seconds,
    entries,
    heroStart: hero,
    errand: errand && { x: errand.x, y: errand.y },
    reserve,
    rageTicks,
    volley,
    structures: Object.fromEntries(battle.structures.entries()),
    units: Object.fromEntries(battle.units.map((unit) => [unit.id, unitView(battle, unit)])),
    waiting: campaign.leader === "absent",
    over: campaign.outcome !== undefined,
  };
  return { facts, grids: { ground: { width, height, cells: ground, revision: level } }, crowds: {}, events };
}

function unitView(battle: Battle, unit: Fighter): Unit {
  const { kind, x, y, health, facing, hitting, strike } = unit;
  return { kind, x, y, health, facing, hitting, strike, hidden: isHidden(battle, unit) || undefined };
}
