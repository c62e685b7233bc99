import * as z from "zod";
import type { Defence, StructureKind, UnitKind } from "./words.ts";

const LIMITS = {
  count: z.int().min(0).max(50).describe("How many can be used in each level"),
  health: z.int().min(1).max(10_000),
  healthPerLevel: z.int().min(0).max(10_000),
  damage: z.int().min(0).max(10_000).describe("For each tenth of a second"),
  damagePerLevel: z.int().min(0).max(10_000),
  healing: z.int().min(0).max(10_000).describe("For each tenth of a second"),
  speed: z.int().min(1).max(20).describe("Cells a second"),
  range: z.number().min(1.5).max(20).describe("Cells, in a straight line"),
  rangePerLevel: z.number().min(0).max(4),
  ahead: z.int().min(0).max(24).describe("Cells from the hero to the middle of what is hit"),
  spread: z.int().min(0).max(8).describe("Cells each way from the middle: 1 is 3 by 3"),
  seconds: z.int().min(0).max(600),
  fromLevel: z.int().min(1).max(6),
  percent: z.int().min(0).max(1000),
};

type Numbers<Name extends string> = z.ZodPrefault<z.ZodObject<Record<Name, z.ZodDefault<z.ZodNumber>>>>;

/** A group of numbers, each with its usual value and the limits that go with its name. */
function numbers<Name extends keyof typeof LIMITS>(usual: Record<Name, number>): Numbers<Name> {
  const fields = Object.entries<number>(usual).map(([name, value]) => [
    name,
    LIMITS[name as Name].default(value),
  ]);
  return z.strictObject(Object.fromEntries(fields)).prefault({}) as unknown as Numbers<Name>;
}

/** Enough to reach any of the eight cells around. */
const BITE = 1.5;
const TOWER = { health: 60, healthPerLevel: 30, damage: 4, damagePerLevel: 1, range: 5, rangePerLevel: 0.5 };

export const rulesSchema = z.strictObject({
  raider: numbers({ count: 10, health: 100, damage: 1, speed: 5, range: BITE }),
  spitter: numbers({ count: 7, health: 100, damage: 1, speed: 5, range: 4 }),
  mimic: numbers({ count: 3, health: 100, damage: 1, speed: 5, range: 4, seconds: 10 }),
  winged: numbers({ count: 3, health: 100, damage: 5, speed: 5, range: BITE }),
  bomber: numbers({ count: 5, health: 100, damage: 2, speed: 10, range: BITE }),
  medic: numbers({ count: 1, health: 250, healing: 20, speed: 10, range: 7, spread: 1 }),
  major: numbers({ health: 100, speed: 5, damage: 30, ahead: 1, spread: 0 }),
  majorSpecial: numbers({ damage: 10, range: 3 }),
  queen: numbers({ health: 100, speed: 5, damage: 10, ahead: 8, spread: 2 }),
  queenSpecial: numbers({ damage: 10, ahead: 16, spread: 4, seconds: 1 }),
  guard: numbers({ ...TOWER, spread: 0 }),
  glue: numbers({ ...TOWER, spread: 1 }),
  wall: numbers({ health: 100, healthPerLevel: 40 }),
  burst: numbers({ fromLevel: 3, damage: 200, spread: 2 }),
  garden: numbers({ health: 40, healthPerLevel: 0 }),
  royal: numbers({ health: 100, healthPerLevel: 0 }),
  rage: numbers({ count: 3, seconds: 2 }),
  heal: numbers({ count: 3, percent: 50 }),
});

export type Rules = z.infer<typeof rulesSchema>;

export function fullHealth(rules: Rules, { kind, level }: { kind: StructureKind; level: number }): number {
  return rules[kind].health + rules[kind].healthPerLevel * level;
}

export function rangeOf(rules: Rules, kind: Defence, level: number): number {
  return rules[kind].range + rules[kind].rangePerLevel * level;
}

export function damageOf(rules: Rules, kind: Defence, level: number): number {
  return rules[kind].damage + rules[kind].damagePerLevel * level;
}

export function canAttack(kind: UnitKind): boolean {
  return kind !== "medic";
}
