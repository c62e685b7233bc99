import { forEachName, JOBS, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import type * as z from "zod";
import { type Path, quote, Report } from "../report.ts";
import { readShape } from "../shape/read-shape.ts";
import { didYouMean, folded } from "../shape/spelling.ts";
import { listed } from "../wording.ts";
import type { Effort } from "./effort.ts";
import { fieldsOf, propertyShape } from "./file/shapes.ts";

/** One of Tiled's custom properties. */
export interface Property {
  name: string;
  value?: unknown;
  path: Path;
}

const { shape: map } = mapFileSchema;
const { shape: colony } = map.colonies.element;
const { shape: pile } = map.surface.unwrap().shape.food.unwrap().element;
const { shape: ants } = colony.ants.unwrap();

/** The keys of a map file that a property of the same name sets. */
const SETTINGS = {
  map: {
    name: map.name,
    description: map.description,
    seed: map.seed,
    mode: map.mode,
    timeLimit: map.timeLimit,
  },
  pile: { amount: pile.amount, kind: pile.kind },
  colony: {
    name: colony.name,
    player: colony.player,
    food: colony.food,
    brood: colony.brood,
    generation: colony.generation,
    ...ants,
  },
};
type Owner = keyof typeof SETTINGS;
export type Settings<Of extends Owner> = {
  [Key in keyof (typeof SETTINGS)[Of]]?: z.output<(typeof SETTINGS)[Of][Key]>;
};

/** `linkedAt` is where the map refers to the file that holds them, if that is another file. */
export function propertiesOf(stated: object | undefined, owner: Path, linkedAt?: Path): Property[] {
  if (!Array.isArray(stated)) {
    const at = (name: string): Path => linkedAt ?? [...owner, "properties", name];
    return Object.entries(stated ?? {}).map(([name, value]) => ({ name, value, path: at(name) }));
  }
  return stated.map((property, place) => {
    const path = [...owner, "properties", place];
    return { ...fieldsOf(propertyShape, property, path), path: linkedAt ?? path };
  });
}

/** Reads the properties of all that is imported, and remembers those that were of no use. */
export class PropertyReader {
  private readonly met = new Set<Property>();
  private readonly values = new Map<Property, Partial<Record<Owner, unknown>>>();

  constructor(
    private readonly report: Report,
    private readonly effort: Effort,
  ) {}

  /** For something that has no settings, such as rock. */
  pass(properties: readonly Property[]): void {
    this.effort.spend(properties.length);
    for (const property of properties) this.met.add(property);
  }

  /** Where two properties have one name, the later holds. */
  read<Of extends Owner>(owner: Of, properties: readonly Property[]): Settings<Of> {
    this.pass(properties);
    this.effort.spend(properties.length * 16);
    const schemas = Object.entries<z.ZodType>(SETTINGS[owner]);
    const settings: Record<string, unknown> = {};
    for (const property of properties) {
      const name = folded(property.name);
      const [key, schema] = schemas.find(([key]) => key.toLowerCase() === name) ?? [];
      if (!key || !schema) continue;
      const values = this.values.get(property) ?? {};
      if (!(owner in values)) values[owner] = this.valueOf(property, schema);
      this.values.set(property, values);
      if (values[owner] !== undefined) settings[key] = values[owner];
    }
    return settings as Settings<Of>;
  }

  warnOfUnused(): void {
    const unused = [...this.met].filter((property) => !this.values.has(property));
    if (unused.length === 0) return;
    const names = [...new Set(unused.map(({ name }) => name))];
    const known = Object.values(SETTINGS).flatMap(Object.keys);
    const guess = names.slice(0, 100).find((name) => !known.includes(name) && didYouMean(name, known));
    const cause = `Left out custom properties that set nothing where they are: ${listed(names.map(quote))}.`;
    const fix = guess === undefined ? "" : ` ${didYouMean(guess, known)}`;
    this.report.warn(unused[0].path, cause + fix);
  }

  /** Tiled gives a new property the type "string" and no text, and people number their players. */
  private valueOf({ name, value, path }: Property, schema: z.ZodType): unknown {
    if (value === undefined || value === "") return undefined;
    if (typeof value === "number" && schema.safeParse(String(value)).success) return String(value);
    const trial = new Report();
    const read = readShape(schema, value, trial);
    for (const { message } of trial.errors)
      this.report.error(path, `The property ${quote(name)}: ${message}`);
    return trial.errors.length === 0 ? read : undefined;
  }
}

/** A colony's settings as a map file has them. */
export function colonyOf(settings: Settings<"colony">): Partial<MapFile["colonies"][number]> {
  const { name, player, food, brood, generation } = settings;
  const hasAnts = JOBS.some((job) => settings[job] !== undefined);
  const counts = forEachName(JOBS, (job) => settings[job] ?? 0);
  return { name, player, food, brood, generation, ants: hasAnts ? counts : undefined };
}
