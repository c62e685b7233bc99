import { BRUSHES, FLAG_KINDS, JOBS, RAID_AIMS, TIMELINES, WORKER_JOBS } from "@formicary/protocol/colony";
import fc from "fast-check";

/** Two rivals close together on a small map, big enough to raise queens, so that every system is busy. */
export const BUSY_MAP = {
  surface: { width: 56, height: 40 },
  colonies: ["red", "blue"].map((player, side) => ({
    player,
    x: 14 + side * 28,
    y: 20,
    food: 400,
    ants: { explorer: 14, miner: 6, warrior: 9, childcare: 6, foodmanager: 3 },
    nest: { width: 32, height: 24 },
  })),
  creatures: [
    { kind: "beetle", x: 20, y: 26 },
    { kind: "spider", x: 28, y: 6 },
    ...Array(8).fill({ kind: "raider", x: 2, y: 38 }),
  ],
  rules: {
    truceSeconds: 5,
    plugSeconds: 3,
    antsPerSpider: 30,
    drySeconds: 70,
    foodRegrowth: 0.4,
    antsPerQueen: 20,
    queenCost: 40,
    lifeSeconds: 200,
    daySeconds: 60,
    generationSeconds: 20,
  },
};

const colony = fc.constantFrom(0, 0, 0, 1, 2);
const inNest = { x: fc.integer({ min: 8, max: 24 }), y: fc.integer({ min: 0, max: 16 }) };
const outside = { x: fc.integer({ min: -1, max: 56 }), y: fc.integer({ min: 0, max: 39 }) };
const ants = fc.array(
  fc.integer({ min: 1, max: 50 }).map((born) => born * 16),
  { minLength: 1, maxLength: 12 },
);
const command = (type, fields) => fc.record({ type: fc.constant(type), ...fields });

const raidOn = (side) =>
  command("flag", {
    colony: fc.constant(1 - side),
    flag: fc.constantFrom(1, undefined, undefined),
    kind: fc.constant("attack"),
    x: fc.constant(BUSY_MAP.colonies[side].x),
    y: fc.constant(20),
    share: fc.constantFrom(50, 100),
    aim: fc.constantFrom(...RAID_AIMS),
  });

/** The second player raids back, calls it off, and plugs its own shaft with whoever is inside. */
const anyAnswer = fc.oneof(
  raidOn(0),
  command("unflag", { colony: fc.constant(1), flag: fc.constantFrom(1, 2) }),
  command("paint", {
    colony: fc.constant(1),
    brush: fc.constant("plug"),
    cells: fc
      .integer({ min: 1, max: 8 })
      .map((y) => Array.from({ length: 9 }, (_, place) => [12 + place, y])),
  }),
);

const anyCommand = fc.oneof(
  command("dig", { colony, ...inNest }),
  command("paint", {
    colony,
    brush: fc.constantFrom(...BRUSHES),
    cells: fc
      .record(inNest)
      .map(({ x, y }) =>
        Array.from({ length: 12 }, (_, place) => [x + (place % 6), y + Math.floor(place / 6)]),
      ),
  }),
  command("mix", {
    colony,
    shares: fc.dictionary(fc.constantFrom(...JOBS), fc.constantFrom("auto", 0, 10, 50, 100)),
  }),
  command("assign", { ants, job: fc.constantFrom(...WORKER_JOBS, "auto") }),
  command("order", { ants, order: fc.constantFrom("go", "fetch", "attack"), ...outside }),
  command("order", { ants, order: fc.constantFrom("go", "dig", "fetch", "attack"), nest: colony, ...inNest }),
  command("dismiss", { ants }),
  command("found", { colony, ...outside, radius: fc.nat(12), share: fc.nat(50) }),
  command("flag", {
    colony,
    kind: fc.constantFrom(...FLAG_KINDS),
    ...outside,
    share: fc.integer({ min: 1, max: 100 }),
  }),
  command("flag", {
    colony,
    flag: fc.constantFrom(1, undefined),
    kind: fc.constant("guard"),
    nest: colony,
    ...inNest,
  }),
  { weight: 3, arbitrary: raidOn(1) },
  command("order", { ants, order: fc.constant("go"), nest: fc.constant(1), ...inNest }),
  command("unflag", { colony, flag: fc.constantFrom(1, 2) }),
  command("possess", { ant: ants.map(([first]) => first) }),
  command("steer", { dx: fc.constantFrom(-1, 0, 1), dy: fc.constantFrom(-1, 0, 1) }),
  command("steer", { to: fc.oneof(fc.record(outside), fc.record({ nest: colony, ...inNest })) }),
  command("call", {}),
  command("autopilot", { on: fc.boolean() }),
  command("timeline", { name: fc.constantFrom(...TIMELINES), rate: fc.constantFrom(0, 0.25, 1, 1, 3, 8) }),
);

const anyTurn = fc.record({
  command: anyCommand,
  answer: fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, anyAnswer),
  ticks: fc.integer({ min: 0, max: 120 }),
});

/** Commands of the first player's, sensible or not, each followed by some ticks and perhaps the second's answer. */
export const anyPlay = fc.array(anyTurn, {
  minLength: 15,
  maxLength: 40,
});

export const RED = { seat: "red", host: true };
export const BLUE = { seat: "blue", host: false };
