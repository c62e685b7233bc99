import "../../page/no-eval.ts";
import { type Crowd, LIMITS, type View } from "@formicary/protocol";
import {
  CAUSES_OF_DEATH,
  type ColonyEvent,
  FLAG_KINDS,
  FOES,
  JOB_NAMES,
  JOBS,
  jobOfLook,
  kindOfCreatureLook,
  kindOfPileLook,
} from "@formicary/protocol/colony";
import * as z from "zod";

/** These bound what is drawn. They are wider than today's rules, which a recording outlives. */
const MOST = { listed: 256, rooms: 4096, piles: 50_000, creatures: 10 * LIMITS.creatures, radius: 128 };

const words = z.string().max(1000);
const amount = z
  .number()
  .min(0)
  .max(2 ** 40);
const cell = z.int().min(0).max(LIMITS.surfaceSide);
const place = z.object({ nest: amount.optional(), x: cell, y: cell });
const few = <Item extends z.ZodType>(item: Item, most = MOST.listed): z.ZodType<z.output<Item>[]> =>
  z.array(item).max(most);
const byId = <Item extends z.ZodType<{ id: number }>>(
  item: Item,
  most: number,
): z.ZodType<Record<string, z.output<Item>>> =>
  z
    .record(z.string(), item)
    .refine(
      (all) =>
        Object.keys(all).length <= most && Object.entries(all).every(([key, { id }]) => key === `${id}`),
    );
const each = (names: string, kind: z.ZodType): Record<string, z.ZodType> =>
  Object.fromEntries(names.split(" ").map((name) => [name, kind]));

const event = place
  .extend({
    tick: amount,
    colony: amount,
    kind: words,
    job: z.enum(JOB_NAMES).optional(),
    cause: z.enum(CAUSES_OF_DEATH).optional(),
    creature: z.enum(FOES).optional(),
    by: z.union([z.enum(FOES), amount]).optional(),
    ...each("name food", words.optional()),
    ...each("amount wave creatures ants rival generation", amount.optional()),
  })
  .refine(
    ({ kind, job, by }) =>
      (kind !== "died" || job !== undefined) && (kind !== "attacked" || typeof by === "string"),
  );

const flag = place.extend({
  id: amount,
  kind: z.enum(FLAG_KINDS),
  radius: amount.max(MOST.radius),
  ...each("share wanted assigned", amount),
  blocked: words.optional(),
  raid: z
    .object({ ...each("target party", amount), ...each("aim phase", words), ended: words.optional() })
    .optional(),
});

const figures = z.object({
  ...each("ants housing brood stored capacity upkeep income", amount),
  growth: z.number(),
  ...each("lastsSeconds eggsWaiting nurseryCapacity generation planned", amount.optional()),
  layingBar: words.optional(),
  jobs: z.object(each(JOBS.join(" "), z.object({ ants: amount, share: amount, blocked: words.optional() }))),
  founding: place.extend({ percent: amount.max(100) }).optional(),
  flags: byId(flag, MOST.listed),
  alarms: few(place.extend({ strength: amount.max(100) })),
  alerts: few(place.extend({ ...each("kind text", words), urgent: z.boolean() })),
  thinking: few(z.object(each("area doing because", words))),
});

const colony = place.extend({
  id: amount,
  name: words,
  player: z.int().min(0),
  mound: amount,
  queenAlive: z.boolean(),
  entrances: few(place.extend({ nestX: cell, nestY: cell })),
  figures: figures.optional(),
});

const overview = z
  .object({
    map: words,
    raining: z.boolean(),
    goal: z.object({
      mode: words,
      objectives: few(z.object({ ...each("kind text", words), ...each("have need", amount) })),
      secondsLeft: amount.optional(),
      scores: z.record(z.string(), z.number()).optional(),
      survival: z
        .object({ ...each("wave secondsToNext score", amount), next: place.extend({ creatures: amount }) })
        .optional(),
    }),
    daylight: z.object({
      ...each("day secondsToChange", amount),
      time: amount.max(1000),
      night: z.boolean(),
    }),
    timelines: z.object(each("daylight movement action hunger", amount.max(1000))),
    players: few(
      z.object({
        name: words,
        number: amount,
        team: amount,
        lost: z.boolean(),
        truceSeconds: amount.optional(),
        possessed: place.extend(each("ant followers", amount)).optional(),
      }),
      LIMITS.players,
    ),
    colonies: byId(colony, MOST.listed),
    outcome: z.object({ winners: few(words), reason: words, score: amount.optional() }).optional(),
  })
  .refine(({ players, colonies }) => {
    const owners = Object.values(colonies).map(({ player }) => players[player]);
    return owners.length > 0 && owners.every(Boolean) && players.every(({ number }, at) => number === at);
  });

const room = place.extend({
  id: amount,
  kind: z.enum(["store", "nursery", "royal"]),
  ...each("cells holds capacity workers", amount),
  staffing: amount.optional(),
});
const nest = z.object({ colony: amount, rooms: byId(room, MOST.rooms) });

/** Parts of a view that have not changed keep their identity, and need no second look. */
const passed = new WeakMap<object, z.ZodType>();

function fits(shape: z.ZodType, value: unknown): boolean {
  if (passed.get(value as object) === shape) return true;
  if (!shape.safeParse(value).success) return false;
  passed.set(value as object, shape);
  return true;
}

export function isColonyEvent(value: unknown): value is ColonyEvent {
  return fits(event, value);
}

function isCrowd(crowd: Crowd | undefined, most: number, isLook: (look: number) => unknown): boolean {
  return crowd !== undefined && crowd.count <= most && crowd.look.subarray(0, crowd.count).every(isLook);
}

/** Whether the screen can show a stranger's view: its words are words, and nothing is too large to draw. */
export function isSoundColonyView(layer: string, { facts, grids, crowds, events }: View): boolean {
  const within = (side: number, ...names: string[]): boolean =>
    names.every((name) => grids[name]?.width <= side && grids[name].height <= side);
  const peopled = (): boolean =>
    grids.ground.cells.length > 0 &&
    isCrowd(crowds.ants, LIMITS.ants, (look) => JOB_NAMES[jobOfLook(look)]) &&
    isCrowd(crowds.piles, MOST.piles, kindOfPileLook) &&
    isCrowd(crowds.creatures, MOST.creatures, kindOfCreatureLook);

  if (layer === "overview") return fits(overview, facts) && events.every((each) => isColonyEvent(each.event));
  if (layer === "scent") return within(LIMITS.surfaceSide, "scent");
  if (layer === "surface") return within(LIMITS.surfaceSide, "ground", "sight") && peopled();
  if (!layer.startsWith("nest:")) return true;
  return (
    fits(nest, facts) && within(LIMITS.nestSide, "ground", "plan", "sight") && peopled() && "brood" in crowds
  );
}
