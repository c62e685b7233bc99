import { describe, expect, test } from "vitest";
import { antsOf, colony, events, figures, home, NEST, refusalOf, run, send, summary } from "./rig.ts";

const FED = { foodPerCell: 1000, laying: true };

describe("brood", () => {
  test("hatches after 30 s when tended and fed, at 5 food a worker", () => {
    const match = colony({
      ants: { childcare: 4, foodmanager: 1 },
      stored: 900,
      rules: { ...FED, layingMost: 1, layingBase: 1 },
      timelines: { hunger: 0 },
    });
    run(match, 70, () => match.state.world.colonies[0].nest.nurseries[0].brood === 1);
    const cradled = match.tick;
    expect(run(match, 60, () => home(match).ants === 6)).toBe(true);
    expect((match.tick - cradled) / 10).toBeGreaterThanOrEqual(29.5);
    expect((match.tick - cradled) / 10).toBeLessThan(33);
    expect(summary(match).food.consumed).toBe(5);
  });

  test("does not develop without a nurse, or without food", () => {
    const unnursed = colony({ ants: { explorer: 3 }, brood: 4 });
    const unfed = colony({ ants: { childcare: 3 }, brood: 4, stored: 0, timelines: { hunger: 0 } });
    for (const match of [unnursed, unfed]) {
      run(match, 100);
      expect(home(match)).toMatchObject({ ants: 3, brood: 4 });
    }
  });

  test("warriors are bred as such, in the share asked for", () => {
    const match = colony({
      ants: { childcare: 10, foodmanager: 2 },
      stored: 9000,
      rules: { ...FED, antsPerCell: 10 },
    });
    send(match, { type: "mix", colony: 0, shares: { warrior: 40 } });
    run(match, 300);
    expect(Math.abs(home(match).jobs.warrior / home(match).ants - 0.4)).toBeLessThan(0.05);
  });
});

describe("the queen", () => {
  test("stops laying in a crowded nest, and lays again when it is dug larger", () => {
    const match = colony({ ants: { childcare: 8, miner: 4, foodmanager: 2 }, stored: 9000, rules: FED });
    run(match, 400);
    expect(figures(match)).toMatchObject({ ants: 60, housing: 60, brood: 0, layingBar: "crowded" });
    send(match, { type: "dig", colony: 0, x: 8, y: 8 });
    run(match, 90);
    expect(figures(match)).toMatchObject({ ants: 66, housing: 66 });
  });

  test("does not lay while the stores hold under 90 s of upkeep", () => {
    const [short, enough] = [25, 26].map((stored) =>
      colony({ stored, rules: { laying: true }, timelines: { hunger: 0, movement: 8 } }),
    );
    run(short, 6);
    run(enough, 5, () => home(enough).brood > 0);
    expect(figures(short)).toMatchObject({ upkeep: 17, brood: 0, layingBar: "food" });
    expect(home(enough).brood).toBe(1);
  });

  test("with no workers left, raises her own", () => {
    const match = colony({ ants: {}, rules: { laying: true } });
    expect(run(match, 240, () => home(match).ants > 0)).toBe(true);
  });
});

describe("ants", () => {
  test("grow from one generation to the next, up to the fourth", () => {
    const match = colony({
      ants: { childcare: 4, foodmanager: 1 },
      stored: 9000,
      rules: { ...FED, layingMost: 2, lifeSeconds: 5000 },
    });
    run(match, 880);
    const sizes = Object.fromEntries(
      antsOf(match).map(({ generation, size, fullHealth }) => [generation, [size, fullHealth]]),
    );
    expect(sizes).toEqual({ 1: [75, 15], 2: [85, 17], 3: [93, 19], 4: [100, 20], 5: [100, 20] });
  });

  test.each([
    [1, 3],
    [4, 4],
  ])("of generation %i carry %i", (generation, load) => {
    const match = colony({ generation, ants: { explorer: 1 }, food: [{ x: 26, y: 24, amount: 99 }] });
    run(match, 30, () => antsOf(match)[0].load > 0);
    expect(antsOf(match)[0].load).toBe(load);
  });

  test("die of age at about 15 minutes, and the queen does not", () => {
    const match = colony({ ants: { childcare: 20 }, stored: 9000, rules: { foodPerCell: 1000 } });
    run(match, 715);
    expect(home(match).ants).toBe(20);
    run(match, 370);
    expect(home(match)).toMatchObject({ ants: 0, queenAlive: true, deaths: { age: 20, starvation: 0 } });
  });

  test("eat their upkeep: 1 a minute for a worker, 2 for a warrior and 6 for the queen", () => {
    const match = colony({
      ants: { foodmanager: 10, warrior: 10 },
      stored: 9000,
      rules: { foodPerCell: 1000, lifeSeconds: 9000 },
    });
    run(match, 600);
    const before = summary(match).food.consumed;
    run(match, 1800);
    expect((summary(match).food.consumed - before) / 30).toBeCloseTo(36, -0.5);
  });
});

test("a store's workers set how fast it takes food in", () => {
  const [unstaffed, staffed] = [0, 8].map((foodmanager) => {
    const match = colony({
      ants: { explorer: 30, foodmanager },
      food: [{ x: 28, y: 24, amount: 90_000 }],
      rules: { foodPerCell: 1000 },
    });
    run(match, 100);
    return home(match).delivered;
  });
  expect(staffed).toBeGreaterThan(unstaffed * 1.8);
});

describe("a queen's death", () => {
  const fedColony = (player) => ({
    x: 6,
    y: 6,
    player,
    food: 100,
    brood: 0,
    ants: { foodmanager: 1 },
    nest: { rows: NEST },
  });
  const starving = { ants: { childcare: 5 }, stored: 0, brood: 2, rules: { workerUpkeep: 0 } };

  test("ends her colony, and the match when she was the last", () => {
    const match = colony(starving);
    run(match, 300, () => match.outcome);
    expect(match.tick).toBe(2400);
    expect(match.outcome.winners).toEqual([]);
    expect(summary(match)).toMatchObject({
      players: [{ lost: true }],
      colonies: [{ queenAlive: false, ants: 0, brood: 0 }],
    });
    expect(events(match, "ended")).toMatchObject([{ cause: "starvation", colony: 0 }]);
  });

  test("sends the survivors to the player's nearest colony", () => {
    const match = colony({
      ...starving,
      others: [
        { ...fedColony("red"), x: 0, y: 47 },
        { ...fedColony("red"), x: 30, y: 30 },
      ],
    });
    run(match, 330);
    expect(match.outcome).toBeUndefined();
    expect(summary(match).colonies.map(({ ants }) => ants)).toEqual([0, 1, 6]);
    expect(antsOf(match).filter(({ place }) => place.nest === 0)).toEqual([]);
    expect(refusalOf(match, { type: "dig", colony: 0, x: 8, y: 7 })).toBe("colony-ended");
  });

  test("ends the player at once under loseOn: firstQueen, and a rival wins", () => {
    const match = colony({
      ...starving,
      rules: { workerUpkeep: 0, loseOn: "firstQueen" },
      others: [fedColony("red"), { ...fedColony("blue"), x: 40 }],
    });
    run(match, 300, () => match.outcome);
    expect(match.outcome.winners).toEqual(["blue"]);
    expect(summary(match).colonies.map(({ queenAlive }) => queenAlive)).toEqual([false, false, true]);
  });
});

describe("a new queen", () => {
  const big = (changes) =>
    colony({ ants: { explorer: 150, childcare: 30, foodmanager: 20 }, stored: 2000, rules: FED, ...changes });
  const site = { type: "found", colony: 0, x: 44, y: 4 };

  test("is raised, flies over water and founds a colony for the same player", () => {
    const rows = Array.from({ length: 48 }, () => `${".".repeat(34)}~~~~${".".repeat(10)}`);
    const match = big({ surface: { rows } });
    send(match, site);
    expect(run(match, 120, () => summary(match).colonies.length === 2)).toBe(true);
    expect(summary(match).colonies[1]).toMatchObject({
      player: "red",
      queenAlive: true,
      ants: 8,
      generation: 1,
      stored: 75,
    });
    expect(events(match, "founded")).toMatchObject([{ colony: 1, x: 44, y: 4 }]);
    expect(figures(match).founding).toBeUndefined();
    expect(refusalOf(match, { ...site, x: 4, y: 44 })).toBe("too-few-ants");
    run(match, 60);
    expect(summary(match).colonies[1].ants).toBeGreaterThan(8);
  });

  test("can be given another site on the way", () => {
    const match = big();
    send(match, site);
    run(match, 120, () => figures(match).founding.percent === 100);
    send(match, { ...site, x: 4, y: 44 });
    run(match, 30);
    expect(events(match, "founded")).toMatchObject([{ x: 4, y: 44 }]);
  });

  test("is refused without 200 ants, 300 food or a clear site", () => {
    expect(refusalOf(big({ ants: { explorer: 199 } }), site)).toBe("too-few-ants");
    expect(refusalOf(big({ stored: 299 }), site)).toBe("too-little-food");
    expect(refusalOf(big(), { ...site, x: 35, y: 24 })).toBe("too-close");
    expect(refusalOf(big(), { ...site, x: 48 })).toBe("out-of-bounds");
  });
});

test.each([
  [48, 20, { stored: 2000 }],
  [48, 20, { ants: { explorer: 500 } }],
  [16, 12, { stored: 400, brood: 50 }],
  [96, 64, { stored: 9000, brood: 400, ants: { explorer: 1500 } }],
])("a starter nest of %i by %i holds %j", (width, height, contents) => {
  const match = colony({ nest: { width, height }, ...contents });
  const { stored, ants, brood, housing, eggsWaiting } = figures(match);
  expect([stored, eggsWaiting]).toEqual([contents.stored ?? 60, 0]);
  expect(housing).toBeGreaterThanOrEqual(ants + brood);
});

test("food grows at the stated rate, even on a map too small for a full pile", () => {
  const match = colony({
    surface: { width: 10, height: 10 },
    x: 5,
    y: 5,
    rules: { foodRegrowth: 0.12 },
    timelines: { hunger: 0 },
  });
  run(match, 600);
  expect(summary(match).food.added).toBe(120);
});
