import { creaturesOf, Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { antsOf, colony, events, figures, groundAt, home, NEST, run, send, summary } from "./rig.ts";

const creatures = (match, layer = "surface") => creaturesOf(match.view("spectators", layer).crowds.creatures);
const raiders = (count, x = 4, y = 4) => Array(count).fill({ kind: "raider", x, y });
const ids = (match, job) => antsOf(match, job).map(({ id }) => id);
const ROOMY = { foodPerCell: 1000 };

describe("a predator on the only entrance", () => {
  const camper = [{ kind: "spider", x: 24, y: 24 }];

  test("is killed by the warriors, unasked, and foraging goes on", () => {
    const match = colony({
      creatures: camper,
      generation: 4,
      ants: { explorer: 20, warrior: 6 },
      food: [{ x: 30, y: 24, amount: 900 }],
      rules: ROOMY,
    });
    expect(run(match, 30, () => figures(match).alerts.some(({ kind }) => kind === "attacked"))).toBe(true);
    expect(run(match, 30, () => creatures(match).length === 0)).toBe(true);
    expect(home(match).kills.spider).toBe(1);
    expect(home(match).deaths.combat).toBeLessThan(4);
    run(match, 60);
    expect(home(match).delivered).toBeGreaterThan(50);
  });

  test("is mobbed by the workers when there are no warriors, at a price", () => {
    const match = colony({ creatures: camper, generation: 4, ants: { explorer: 30, childcare: 10 } });
    expect(run(match, 90, () => creatures(match).length === 0)).toBe(true);
    expect(home(match).deaths.combat).toBeGreaterThan(8);
    expect(events(match, "attacked")).toMatchObject([{ by: "spider" }]);
  });
});

describe("the queen is defended without anyone being told to", () => {
  const fate = (ants, flags = []) => {
    const match = colony({ creatures: raiders(12), generation: 4, ants, rules: { queenHealth: 400 } });
    for (const flag of flags) send(match, { type: "flag", colony: 0, ...flag });
    run(match, 120, () => match.outcome);
    return { ...home(match), match };
  };

  test("for alone she falls", () => {
    const { queenAlive, match } = fate({});
    expect(queenAlive).toBe(false);
    expect(events(match, "ended")).toMatchObject([{ cause: "combat" }]);
  });

  test.each([{ warrior: 8 }, { childcare: 20, foodmanager: 20 }])("by %j", (ants) => {
    expect(fate(ants)).toMatchObject({ queenAlive: true, kills: { raider: 12 } });
  });

  test("even by warriors who were posted far away", () => {
    const post = { kind: "guard", x: 34, y: 34, radius: 2, share: 100 };
    expect(fate({ warrior: 10 }, [post])).toMatchObject({ queenAlive: true, kills: { raider: 12 } });
  });
});

test("raiders find a queen who has left her chamber", () => {
  const match = colony({ creatures: raiders(30), ants: {}, brood: 12, rules: { broodSeconds: 3600 } });
  run(match, 200, () => match.outcome);
  expect(match.outcome).toMatchObject({ winners: [] });
});

test("warriors who wait in their own tunnels beat a wave that kills them in the open", () => {
  const lossesAt = (place) => {
    const match = colony({ creatures: raiders(26, 0, 0), generation: 4, ants: { warrior: 10 } });
    send(match, { type: "flag", colony: 0, kind: "guard", radius: 2, share: 100, ...place });
    run(match, 90);
    return home(match).deaths.combat;
  };
  expect(lossesAt({ x: 20, y: 20 })).toBeGreaterThanOrEqual(8);
  expect(lossesAt({ nest: 0, x: 8, y: 3 })).toBeLessThanOrEqual(3);
});

test("a plug holds raiders up for 10 s a cell, however many they are, and nobody digs it out for them", () => {
  const match = colony({
    creatures: raiders(40, 0, 0),
    surface: { width: 200, height: 48 },
    x: 190,
    ants: { miner: 1, explorer: 4 },
  });
  send(match, { type: "paint", colony: 0, brush: "plug", cells: [[8, 1]] });
  run(match, 100, () => creatures(match, "nest:0").length > 0);
  const arrived = match.tick;
  expect(groundAt(match, 8, 1)).toBe(Ground.Plug);
  run(match, 30, () => groundAt(match, 8, 1) === Ground.Tunnel);
  expect((match.tick - arrived) / 10).toBeCloseTo(10, -0.3);
});

describe("a beetle", () => {
  const meet = (ants) =>
    colony({ creatures: [{ kind: "beetle", x: 36, y: 24 }], ants, rules: ROOMY, timelines: { hunger: 0 } });
  const attack = (match) => send(match, { type: "order", ants: ids(match), order: "attack", x: 36, y: 24 });

  test("is left alone by ants who were not sent, and leaves them alone", () => {
    const match = meet({ explorer: 30, warrior: 10 });
    run(match, 120);
    expect(match.game.inspect(match.state, "team:0", { about: "creature", id: 1 })).toMatchObject({
      health: 160,
      doing: "Grazing",
    });
    expect(home(match).deaths.combat).toBe(0);
  });

  test("shrugs off two warriors", () => {
    const match = meet({ warrior: 2 });
    attack(match);
    run(match, 90);
    expect(home(match).kills.beetle).toBe(0);
  });

  test("falls to a group, which carries it home as food", () => {
    const match = meet({ childcare: 8 });
    attack(match);
    expect(run(match, 60, () => creatures(match)[0].dead)).toBe(true);
    expect(run(match, 60, () => creatures(match).length === 0)).toBe(true);
    expect(home(match)).toMatchObject({ stored: 210, delivered: 150, kills: { beetle: 1 } });
    expect(events(match, "hauled")).toMatchObject([{ amount: 150, x: 24, y: 24 }]);
    run(match, 5);
    expect(antsOf(match).filter(({ ordered }) => ordered)).toEqual([]);
  });
});

test("spiders come at nightfall, more to a bigger colony, and are gone at sunrise", () => {
  const spidersFor = (childcare, predators = true) => {
    const match = colony({
      surface: { width: 96, height: 96 },
      x: 48,
      y: 48,
      ants: { childcare },
      rules: { predators, daySeconds: 40 },
      timelines: { movement: 0 },
    });
    return [29, 2, 10].map((seconds) => run(match, seconds) || creatures(match).length);
  };
  expect(spidersFor(60)).toEqual([0, 1, 0]);
  expect(spidersFor(240)).toEqual([0, 4, 0]);
  expect(spidersFor(240, false)).toEqual([0, 0, 0]);
});

test("rain washes the trails away, and they form again after it", () => {
  const match = colony({
    ants: { explorer: 40, foodmanager: 8 },
    food: [{ x: 34, y: 24, amount: 90_000 }],
    rules: { ...ROOMY, weather: true, drySeconds: 60 },
  });
  const raining = () => match.view("spectators", "overview").facts.raining;
  const marked = () => match.state.world.colonies[0].scent.strength.some((strength) => strength > 0);
  run(match, 59);
  expect([raining(), marked()]).toEqual([false, true]);
  run(match, 15);
  expect([raining(), marked()]).toEqual([true, false]);
  run(match, 40, () => !raining());
  run(match, 25);
  expect(marked()).toBe(true);
});

test("fruit falls now and then, and is announced", () => {
  const match = colony({ rules: { foodRegrowth: 20 }, timelines: { movement: 0 } });
  run(match, 30);
  expect(events(match, "windfall").length).toBeGreaterThan(0);
  expect(summary(match).piles.some(({ amount }) => amount === 1200)).toBe(true);
});

describe("rivals", () => {
  const clash = (first, second, seed) => {
    const side = {
      x: 24,
      y: 40,
      player: "blue",
      generation: 4,
      brood: 0,
      ants: { warrior: second },
      nest: { rows: NEST },
    };
    const match = colony({ y: 8, generation: 4, ants: { warrior: first }, others: [side], seed });
    match.seats.forEach((seat, id) => {
      match.apply(
        { seat, host: false },
        { type: "flag", colony: id, kind: "attack", x: 24, y: 24, radius: 3, share: 100 },
      );
    });
    run(match, 60);
    return summary(match).colonies;
  };

  test("the larger side wins, and each kill is a death on the other", () => {
    const [red, blue] = clash(8, 14, 1);
    expect([red.ants, red.kills.ant, blue.kills.ant]).toEqual([0, blue.deaths.combat, 8]);
    expect(blue.ants).toBeGreaterThan(6);
  });

  test("being first in the list is no advantage", () => {
    const leads = Array.from({ length: 30 }, (_, seed) => clash(10, 10, seed)).map(([red, blue]) =>
      Math.sign(red.ants - blue.ants),
    );
    expect(Math.abs(leads.reduce((sum, lead) => sum + lead))).toBeLessThan(13);
  });
});

describe("defeat waits until there is no way back", () => {
  test("a young queen on the wing keeps her player in the game, and the orphans join her", () => {
    const rules = { ...ROOMY, laying: true, antsPerQueen: 10, layingMost: 0 };
    const match = colony({
      surface: { width: 200, height: 48 },
      ants: { childcare: 20, foodmanager: 4 },
      stored: 900,
      rules,
    });
    send(match, { type: "found", colony: 0, x: 190, y: 24 });
    run(match, 120, () => figures(match).founding.percent === 100);
    match.state.world.ants.belly[match.state.world.colonies[0].queen] = -60;
    run(match, 2);
    expect([home(match).queenAlive, match.outcome, summary(match).players[0].lost]).toEqual([
      false,
      undefined,
      false,
    ]);
    run(match, 60);
    expect(summary(match).colonies[1]).toMatchObject({ queenAlive: true, ants: 32 });
    expect(match.outcome).toBeUndefined();
  });

  test("a queen with no ants and no food is not beaten, and can rebuild", () => {
    const match = colony({
      ants: {},
      stored: 0,
      food: [{ x: 27, y: 24, amount: 9000 }],
      surface: { width: 32, height: 32 },
      rules: { laying: true },
    });
    expect(run(match, 1800, () => match.tick % 100 === 0 && home(match).ants >= 5)).toBe(true);
    expect(match.outcome).toBeUndefined();
  });
});

test("warriors posted at a flag still clear a spider off the only door", () => {
  const match = colony({
    creatures: [{ kind: "spider", x: 24, y: 24 }],
    generation: 4,
    ants: { explorer: 30, warrior: 6 },
  });
  send(match, { type: "flag", colony: 0, kind: "guard", nest: 0, x: 8, y: 4, radius: 2, share: 100 });
  expect(run(match, 40, () => creatures(match).length === 0)).toBe(true);
  expect(home(match).deaths.combat).toBeLessThan(6);
});

test.each([{}, { warrior: 10 }])(
  "a queen with %j and an empty store raises workers within ten minutes",
  (ants) => {
    const match = colony({
      ants,
      stored: 0,
      food: [{ x: 28, y: 27, amount: 9000 }],
      surface: { width: 36, height: 36 },
      rules: { laying: true },
    });
    expect(run(match, 600, () => match.tick % 100 === 0 && home(match).jobs.explorer > 0)).toBe(true);
  },
);
