import { cellAt, cellsAround, type Size } from "@formicary/engine";
import { groundOfRows, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import {
  fullHealth,
  groundRows,
  isHero,
  type Level,
  type March,
  type Place,
  type RaidEvent,
  type RaidFacts,
  type Rules,
  SCENTS,
  SPREADS,
  type Strike,
  type Structure,
  TICKS_PER_SECOND,
  TROOPS,
  type Unit,
  type UnitKind,
  type Way,
  wallsIn,
} from "@formicary/protocol/raid";

/** What a step along a row or a column costs, out of the `speed` that a unit gains on each tick. */
export const STEP = TICKS_PER_SECOND;
export const DIAGONAL_STEP = 14;

export interface Fighter extends Unit {
  id: number;
  /** Saved up towards her next step. */
  stride: number;
  /** The battle's tick when she was released. */
  since: number;
  /** The place in `structures` of what she is making for. */
  target?: number;
}

interface Steering {
  way?: Way;
  strike?: Strike;
}

/** One fight for one level. */
export interface Battle extends Size {
  readonly rules: Rules;
  readonly ground: Uint8Array;
  /** For each cell, one more than the place in `structures` of what stands on it, or 0. */
  readonly standing: Uint16Array;
  readonly structures: Structure[];
  units: Fighter[];
  readonly reserve: RaidFacts["reserve"];
  march: March;
  ticks: number;
  rageTicks: number;
  lastId: number;
  held: Steering;
  /** Pressed since the hero last did it, so that a tap between two ticks is not lost. */
  tapped: Steering;
  errand?: Place & { target?: number };
  volley?: NonNullable<RaidFacts["volley"]> & { damage: number };
  /** Not yet taken into the campaign's list. */
  news: RaidEvent[];
  /** Distance fields by goal, good until something is destroyed. */
  cache?: Map<string, Int32Array>;
}

export function layOut({ rows, buildings }: Level, rules: Rules): Battle {
  const size = { width: rows[0].length, height: rows.length };
  const structures = [...buildings, ...wallsIn(rows)].map(({ kind, level, x, y }) => {
    return { kind, level, x, y, health: fullHealth(rules, { kind, level }) };
  });
  const reserve = Object.fromEntries([...TROOPS, ...SCENTS].map((kind) => [kind, rules[kind].count]));
  const battle: Battle = {
    ...size,
    rules,
    ground: groundOfRows(groundRows(rows), SURFACE_SYMBOLS),
    standing: new Uint16Array(size.width * size.height),
    structures,
    units: [],
    reserve: reserve as Battle["reserve"],
    march: "straight",
    ticks: 0,
    rageTicks: 0,
    lastId: 0,
    held: {},
    tapped: {},
    news: [],
  };
  for (const [place, structure] of structures.entries()) cover(battle, structure, place + 1);
  return battle;
}

export function cover(battle: Battle, { kind, x, y }: Structure, mark: number): void {
  for (const cell of cellsAround(battle, cellAt(battle, x, y), SPREADS[kind])) battle.standing[cell] = mark;
  battle.cache = undefined;
}

export function enlist(battle: Battle, kind: UnitKind, { x, y }: Place): Fighter {
  const facing = x < battle.width / 2 ? 0 : 4;
  const { health } = battle.rules[kind];
  const unit = { id: ++battle.lastId, kind, x, y, health, facing, stride: 0, since: battle.ticks };
  battle.units.push(unit);
  return unit;
}

export function heroOf({ units }: Battle): Fighter | undefined {
  return units.find(({ kind }) => isHero(kind));
}

export function isHidden({ rules, ticks }: Battle, { kind, since }: Fighter): boolean {
  return kind === "mimic" && ticks - since < rules.mimic.seconds * TICKS_PER_SECOND;
}

/** What speed and damage are multiplied by. */
export function fury({ rageTicks }: Battle): number {
  return rageTicks > 0 ? 2 : 1;
}
