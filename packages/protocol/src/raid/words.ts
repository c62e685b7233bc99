export const TICKS_PER_SECOND = 10;
export const SEAT = "raiders";
export const ENTRY_POINTS = 3;

export const TROOPS = ["raider", "spitter", "mimic", "winged", "bomber", "medic"] as const;
export const HEROES = ["major", "queen"] as const;
const DEFENCES = ["guard", "glue"] as const;
export const BUILDINGS = [...DEFENCES, "garden", "royal"] as const;
export const STRUCTURES = [...BUILDINGS, "wall"] as const;
export const SCENTS = ["rage", "heal"] as const;
/** How ground troops treat walls: they break whatever is in the line, or go round where a way exists. */
export const MARCHES = ["straight", "round"] as const;
/** Clockwise, so that twice a way's place is its direction on the grid. */
export const WAYS = ["east", "south", "west", "north"] as const;
export const STRIKES = ["blow", "special"] as const;

export type Troop = (typeof TROOPS)[number];
export type Hero = (typeof HEROES)[number];
export type UnitKind = Troop | Hero;
export type Defence = (typeof DEFENCES)[number];
export type StructureKind = (typeof STRUCTURES)[number];
export type Scent = (typeof SCENTS)[number];
export type March = (typeof MARCHES)[number];
export type Way = (typeof WAYS)[number];
export type Strike = (typeof STRIKES)[number];

export const NAMES: Record<UnitKind | StructureKind, string> = {
  raider: "Raider",
  spitter: "Spitter",
  mimic: "Mimic",
  winged: "Winged ant",
  bomber: "Bomber",
  medic: "Medic",
  major: "Major",
  queen: "Acid queen",
  guard: "Guard post",
  glue: "Glue tower",
  garden: "Fungus garden",
  royal: "Royal cell",
  wall: "Wall",
};

/** How many cells a structure spreads each way from its middle. */
export const SPREADS: Record<StructureKind, number> = { guard: 1, glue: 1, garden: 1, royal: 2, wall: 0 };

export function isHero(kind: UnitKind): kind is Hero {
  return kind === "major" || kind === "queen";
}

export function isDefence(kind: StructureKind): kind is Defence {
  return kind === "guard" || kind === "glue";
}

export function flies(kind: UnitKind): boolean {
  return kind === "winged" || kind === "bomber" || kind === "medic";
}

/** How many of the entry points, from the first, can release this troop. */
export function pointsFor(troop: Troop): number {
  return troop === "medic" ? 1 : ENTRY_POINTS;
}
