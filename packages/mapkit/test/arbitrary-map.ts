import {
  CREATURE_KINDS,
  FIND_KINDS,
  JOBS,
  type MapSource,
  MODES,
  OBJECTIVE_KINDS,
  TIMELINES,
} from "@formicary/protocol/colony";
import fc from "fast-check";

const some = <Model extends Record<string, fc.Arbitrary<unknown>>>(model: Model, ...required: string[]) =>
  fc.record(model, { requiredKeys: required, noNullPrototype: true });
const each = (keys: readonly string[], value: fc.Arbitrary<unknown>) =>
  some(Object.fromEntries(keys.map((key) => [key, value])));
const whole = (min: number, max: number) => fc.integer({ min, max });
const oneOf = (words: readonly string[]) => fc.constantFrom(...words);

const name = fc.oneof(
  oneOf([
    "Zoë",
    "개미",
    "Муравей",
    "نملة",
    "चींटी",
    "🐜".repeat(60),
    'a "b" \\ // c',
    "12",
    "null",
    "Food Manager",
  ]),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }).filter((text) => text.trim() !== ""),
);

/** Things along one row, so that each kind keeps clear of the others. */
const along = (y: number, fields: Record<string, fc.Arbitrary<unknown>>, ...required: string[]) =>
  fc.uniqueArray(some({ x: whole(0, 7), y: fc.constant(y), ...fields }, "x", "y", ...required), {
    selector: ({ x }: { x?: unknown }) => x,
    maxLength: 4,
  });
const rows = (symbols: string, least: number) =>
  fc.array(fc.string({ unit: oneOf([...symbols]), minLength: 8, maxLength: 8 }), {
    minLength: least,
    maxLength: 4,
  });

const food = along(1, { amount: whole(1, 10_000_000), kind: oneOf(["seeds", "fruit", "meat"]) }, "amount");
const surface = fc.oneof(
  some({ width: whole(8, 40), height: whole(3, 40), food }),
  some({ rows: fc.tuple(rows(".,", 3), rows(".,#~", 0)).map((parts) => parts.flat()), food }, "rows"),
);

const buried = along(2, { kind: oneOf(FIND_KINDS), amount: whole(1, 999) });
const store = some(
  { x: fc.constant(1), y: fc.constant(0), food: whole(0, 5), workers: whole(0, 3) },
  "x",
  "y",
);
const drawn = rows("%=#.", 0).map((below) => ["ESSSSSSQ", "NN......", "%%==%%==", ...below]);
const nest = fc.oneof(
  some({ width: whole(20, 60), height: whole(20, 60), buried }),
  some({ rows: drawn, buried, stores: fc.array(store, { maxLength: 1 }) }, "rows"),
);

const colony = some({
  name,
  player: oneOf(["red", "Zoë", "개미"]),
  ants: each(JOBS, whole(0, 30)),
  food: whole(0, 20),
  brood: whole(0, 9),
  generation: whole(1, 9),
  nest,
});

/** Sound maps that between them use every part of the format. */
export const arbitraryMap = some(
  {
    $schema: fc.constant("./map.schema.json"),
    version: fc.constant(1),
    game: fc.constant("colony"),
    mode: oneOf(MODES),
    name,
    description: fc.string({ unit: "binary", maxLength: 30 }),
    seed: whole(0, 2 ** 31 - 1),
    surface,
    colonies: fc.array(colony, { minLength: 1, maxLength: 4 }),
    creatures: along(2, { kind: oneOf(CREATURE_KINDS) }, "kind"),
    objectives: fc.uniqueArray(
      some({ kind: oneOf(OBJECTIVE_KINDS), amount: whole(1, 9) }, "kind", "amount"),
      {
        selector: ({ kind }) => kind,
      },
    ),
    timeLimit: whole(9, 99),
    timelines: each(TIMELINES, fc.double({ min: 0, max: 8, noNaN: true })),
    rules: some({
      loseOn: oneOf(["lastQueen", "firstQueen"]),
      randomFinds: fc.boolean(),
      scent: fc.boolean(),
      foodRegrowth: fc.constantFrom(0, 0.12, 1e-7, 2.125),
      daySeconds: whole(4, 86_400),
    }),
  },
  "colonies",
).map(({ colonies = [], timeLimit, ...rest }) => {
  const players = [...new Set(colonies.flatMap(({ player }) => player ?? []))];
  return {
    ...rest,
    colonies: colonies.map((fields, x) => ({ ...fields, x, y: 0 })),
    ...(players.length > 1 && { teams: [players.slice(0, 2)] }),
    ...(timeLimit && rest.objectives?.length && { timeLimit }),
  } as MapSource;
});
