// Rules of docs/rules.md and docs/commands.md that a whole game can get wrong and still look right.
import { cellAt } from "@formicary/engine";
import { describe, expect, test } from "vitest";
import { dropPerishable } from "../src/life/piles.ts";
import { foodForBrood } from "../src/life/supplies.ts";
import { carry } from "./hidden-changes.ts";
import { antsOf, colony, events, figures, home, NEST, refusalOf, report, run, send, summary } from "./rig.ts";
import { FED } from "./war-rig.ts";

const idsOf = (match, job) => antsOf(match, job).map(({ id }) => id);
const rowsOf = (match, job) => antsOf(match, job).map(({ row }) => row);

test("night does not slow an ant in the nest", () => {
  const rows = ["E".padEnd(60, "%"), "Q".padEnd(60, ".")];
  const match = colony({ ants: { miner: 1 }, stored: 0, nest: { rows }, rules: { daySeconds: 40 } });
  const [{ id, row }] = antsOf(match);
  run(match, 30);
  carry(match.state.world, row, 1, 60);
  send(match, { type: "order", ants: [id], order: "go", nest: 0, x: 59, y: 1 });
  run(match, 1);
  const from = report(match, id).place.x;
  run(match, 8);
  expect([summary(match).daylight.night, report(match, id).place.x - from]).toEqual([true, 40]);
});

describe("a carrier's trail", () => {
  const PILE = { x: 40, y: 24 };

  /** One explorer, who is told to fetch the pile. Each trip gives the strength that she lays on her way home. */
  function fetching(amount) {
    const match = colony({
      ants: { explorer: 1 },
      generation: 4,
      stored: 0,
      food: [{ ...PILE, amount }],
      rules: FED,
    });
    const { ants, colonies, sky } = match.state.world;
    const [{ id, row }] = antsOf(match);
    send(match, { type: "order", ants: [id], order: "fetch", ...PILE });
    function trip() {
      expect(run(match, 30, () => ants.load[row] > 0)).toBe(true);
      const strength = ants.trail[row];
      expect(run(match, 30, () => ants.load[row] === 0)).toBe(true);
      return strength;
    }
    return { trip, sky, markedCells: () => colonies[0].scent.strength.filter(Boolean).length };
  }

  test("is six times as strong from a pile that had none", () => {
    const { trip } = fetching(100);
    const first = trip();
    expect(first).toBe(6 * trip());
    expect(first).toBeGreaterThan(0);
  });

  test.each([
    [4, 0],
    [5, 16],
  ])("is not laid by the ant who empties the pile: from %i food, %i cells are marked", (amount, cells) => {
    const { trip, markedCells } = fetching(amount);
    trip();
    expect(markedCells()).toBe(cells);
  });

  test("cannot be laid in the rain", () => {
    const { trip, sky, markedCells } = fetching(100);
    sky.raining = true;
    expect([trip() > 0, markedCells()]).toEqual([true, 0]);
  });
});

describe("food", () => {
  test("withers only when nobody has gathered from it for witherSeconds", () => {
    const rules = { ...FED, witherSeconds: 30, foodPerCell: 100 };
    const match = colony({ ants: { miner: 1, foodmanager: 1 }, rules });
    const { world } = match.state;
    for (const x of [8, 30]) dropPerishable(world, cellAt(world.surface, x, 24), "seeds", 500);
    world.ledger.added += 1000;
    send(match, { type: "order", ants: idsOf(match, "miner"), order: "fetch", x: 30, y: 24 });
    run(match, 29);
    expect(summary(match).piles.map(({ x }) => x)).toEqual([8, 30]);
    run(match, 31);
    expect(summary(match).piles.map(({ x }) => x)).toEqual([30]);
  });

  test("for 20 s of the adults' upkeep is kept from the larvae", () => {
    // With the queen, they eat 30 a minute.
    const spare = (stored) => {
      const { world } = colony({ ants: { miner: 24 }, stored }).state;
      return foodForBrood(world, world.colonies[0]);
    };
    expect([9, 10, 11, 60].map(spare)).toEqual([0, 0, 1, 50]);
  });

  test.each([
    [69, 0, 0],
    [85, 35, 65],
    [100, 100, 100],
  ])(
    "is left lying as the stores fill: at %i percent, by %i to %i of 100 explorers",
    (stored, least, most) => {
      const food = [{ x: 40, y: 24, amount: 1000 }];
      const match = colony({ ants: { explorer: 100 }, stored, food, rules: FED });
      const { world } = match.state;
      const explorers = rowsOf(match);
      for (const row of explorers) carry(world, row, 0, cellAt(world.surface, 40, 24));
      run(match, 0.5);
      const emptyHanded = explorers.filter((row) => world.ants.load[row] === 0).length;
      expect(emptyHanded).toBeGreaterThanOrEqual(least);
      expect(emptyHanded).toBeLessThanOrEqual(most);
    },
  );
});

describe("a queen", () => {
  test("stops laying while her eggs are not collected", () => {
    const match = colony({ ants: { miner: 1 }, rules: { ...FED, laying: true } });
    run(match, 120);
    expect(figures(match)).toMatchObject({ layingBar: "nursery", eggsWaiting: 9 });
  });

  test("founds her colony with 8 ants of the first generation, and a quarter of her cost", () => {
    const rules = { ...FED, laying: true, layingMost: 0, antsPerQueen: 0, queenCost: 40, broodSeconds: 2 };
    const match = colony({ ants: { childcare: 3, foodmanager: 1 }, generation: 4, rules });
    send(match, { type: "found", colony: 0, x: 5, y: 5 });
    expect(run(match, 120, () => events(match, "founded").length > 0)).toBe(true);
    expect(summary(match).colonies[1]).toMatchObject({ ants: 8, generation: 1, stored: 10 });
  });

  test("who dies leaves her ants to scatter, if they cannot walk to another of the player's", () => {
    const surface = { rows: Array(8).fill(`${".".repeat(20)}~${".".repeat(20)}`) };
    const others = [{ x: 36, y: 4, player: "red", brood: 0, ants: { miner: 2 }, nest: { rows: NEST } }];
    const match = colony({ surface, x: 4, y: 4, ants: { miner: 5 }, others });
    const { dying, colonies } = match.state.world;
    dying.set(colonies[0].queen, "combat");
    run(match, 1);
    expect(summary(match).colonies.map(({ ants }) => ants)).toEqual([0, 2]);
  });

  test("is guarded by one warrior in five", () => {
    const match = colony({ ants: { warrior: 200, miner: 1 }, rules: FED });
    run(match, 10);
    const guards = antsOf(match, "warrior").filter(({ place }) => place.nest === 0).length;
    expect(guards).toBeGreaterThan(25);
    expect(guards).toBeLessThan(55);
  });
});

test("a nest has at most 16 entrances", () => {
  const rows = ["E".padEnd(80, "%"), "Q".padEnd(80, ".")];
  const surface = { width: 80, height: 8 };
  const match = colony({ surface, x: 0, y: 4, stored: 0, ants: { miner: 20 }, nest: { rows }, rules: FED });
  const cells = Array.from({ length: 19 }, (_, shaft) => [4 + 4 * shaft, 0]);
  send(match, { type: "paint", colony: 0, brush: "tunnel", cells });
  expect(run(match, 120, () => home(match).dug === 19)).toBe(true);
  expect(match.state.world.colonies[0].entrances).toHaveLength(16);
});

describe("a player's ants", () => {
  test("can be under orders at 32 places, and those who leave one make room", () => {
    const match = colony({ ants: { miner: 33 } });
    const ants = idsOf(match);
    const go = (ant, x) => refusalOf(match, { type: "order", ants: [ant], order: "go", x, y: 0 });
    expect(ants.map(go)).toEqual([...Array(32).fill(undefined), "too-many-orders"]);
    expect(go(ants[0], 40)).toBeUndefined();
  });

  test("answer a call 8 at a time, up to 32", () => {
    const match = colony({ ants: { miner: 50 } });
    send(match, { type: "possess", ant: idsOf(match)[0] });
    const call = () =>
      refusalOf(match, { type: "call" }) ??
      match.view("spectators", "overview").facts.players[0].possessed.followers;
    expect(Array.from({ length: 5 }, call)).toEqual([8, 16, 24, 32, "too-many-followers"]);
  });
});

test("an ant heals 1% a second, but only while she is fed and has not just fought", () => {
  const match = colony({ ants: { warrior: 3 }, generation: 4, stored: 0 });
  const { ants } = match.state.world;
  const [fed, empty, fighting] = rowsOf(match);
  run(match, 4);
  for (const row of [fed, empty, fighting]) ants.health[row] = 5000;
  ants.belly[empty] = 0;
  run(match, 10, () => {
    ants.bitAt[fighting] = match.tick;
  });
  expect(antsOf(match).map(({ health }) => health)).toEqual([60, 50, 50]);
});

test("beetles come at sunrise, up to two for each colony", () => {
  const rules = { ...FED, predators: true, foodRegrowth: 0.01, daySeconds: 4 };
  const match = colony({ surface: { width: 80, height: 80 }, x: 40, y: 40, ants: { miner: 1 }, rules });
  const beetlesAtDawn = () => run(match, 4) || match.state.world.creatures.size;
  expect(Array.from({ length: 4 }, beetlesAtDawn)).toEqual([1, 2, 2, 2]);
});

test("a flag slips up to 2 cells, to open ground", () => {
  const match = colony({ surface: { rows: Array(3).fill("......####") }, x: 1, y: 1 });
  const plant = (x) => refusalOf(match, { type: "flag", colony: 0, kind: "guard", x, y: 1 });
  expect([plant(7), plant(8)]).toEqual([undefined, "blocked"]);
  expect(Object.values(figures(match).flags)).toMatchObject([{ x: 5, y: 1 }]);
});

test("an aphid root gives its food at one unit a second", () => {
  const buried = [{ x: 9, y: 4, kind: "aphids", amount: 30 }];
  const match = colony({ ants: { miner: 1 }, nest: { rows: NEST, buried } });
  send(match, { type: "dig", colony: 0, x: 9, y: 4 });
  expect(run(match, 30, () => home(match).unearthed > 0)).toBe(true);
  const givenAfter = (seconds) => run(match, seconds) || summary(match).food.added;
  expect([0, 10, 10, 20].map(givenAfter)).toEqual([0, 10, 20, 30]);
});

test("at a store with no staff, a hungry ant waits to serve herself and a starving one does not", () => {
  const match = colony({ ants: { miner: 2 } });
  const { ants } = match.state.world;
  const [hungry, starving] = rowsOf(match);
  ants.belly[hungry] = 50;
  ants.belly[starving] = 0;
  const areFedAfter = (seconds) => run(match, seconds) || antsOf(match).map(({ fed }) => fed > 40);
  expect([areFedAfter(10), areFedAfter(15)]).toEqual([
    [false, true],
    [true, true],
  ]);
});
