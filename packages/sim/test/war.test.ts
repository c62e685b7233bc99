import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { setGround } from "../src/state/terrain.ts";
import {
  antsOf,
  colony,
  events,
  figures,
  groundAt,
  NEST,
  refusalOf,
  report,
  run,
  send,
  summary,
} from "./rig.ts";

const BLUE_DOOR = { x: 88, y: 12 };
const RAID = { type: "flag", colony: 0, kind: "attack", ...BLUE_DOOR, share: 100 };

/** Red and blue, 80 cells apart. */
function war({ warriors = 20, blue = {}, rules = {}, ...rest } = {}) {
  const rival = { ...BLUE_DOOR, player: "blue", generation: 4, brood: 0, food: 100, nest: { rows: NEST } };
  return colony({
    surface: { width: 96, height: 24 },
    x: 8,
    y: 12,
    generation: 4,
    stored: 100,
    ants: { warrior: warriors, foodmanager: 3 },
    others: [{ ...rival, ants: { foodmanager: 1 }, ...blue }],
    rules: { foodPerCell: 60, ...rules },
    ...rest,
  });
}

const flagOf = (match) => Object.values(figures(match).flags)[0];
const warriorsOf = (match, id = 0) => antsOf(match, "warrior").filter((ant) => ant.colony === id);
const inside = (match) => antsOf(match).filter((ant) => ant.colony === 0 && ant.place.nest === 1);
const isQueenDead = (match) => !summary(match).colonies[1].queenAlive;
const asBlue = (match, command) =>
  expect(refusalOf(match, { colony: 1, ...command }, "blue")).toBeUndefined();
const plugShaft = (match, ...rows) =>
  asBlue(match, { type: "paint", brush: "plug", cells: rows.map((y) => [8, y]) });
const FED = { workerUpkeep: 0, warriorUpkeep: 0, queenUpkeep: 0 };

describe("a raid", () => {
  test("musters, marches, goes in and kills the queen, and both sides hear of it", () => {
    const match = war({ blue: { ants: { warrior: 3, foodmanager: 2 } } });
    send(match, RAID);
    const phases = new Set();
    run(match, 120, () => phases.add(flagOf(match).raid.phase) && match.outcome);
    expect([...phases]).toEqual(["mustering", "marching", "invading"]);
    expect(match.outcome.winners).toEqual(["red"]);
    expect(events(match, "marched")).toMatchObject([{ colony: 0 }]);
    expect(events(match, "invaded")).toMatchObject([{ colony: 1, nest: 1, by: 0 }]);
    expect(events(match, "conquered")).toMatchObject([{ colony: 0, rival: 1 }]);
    expect(match.state.world.colonies.map(({ conquests }) => conquests)).toEqual([1, 0]);
  });

  test("is only an attack flag until its circle covers a rival's entrance", () => {
    const match = war();
    send(match, { ...RAID, x: 80, radius: 7 });
    expect(flagOf(match).raid).toBeUndefined();
    send(match, { ...RAID, flag: 1, x: 80, radius: 8, aim: "stores" });
    expect(flagOf(match).raid).toMatchObject({ target: 1, aim: "stores", phase: "mustering" });
  });

  test("fault 13: it eats first, and nobody leaves it to eat until all turn back together", () => {
    const match = war({ stored: 400, rules: { queenHealth: 30_000 }, blue: { food: 400 } });
    const { ants } = match.state.world;
    // Left alone, they would go to eat one after another, from now on.
    for (const [place, { row }] of warriorsOf(match).entries()) ants.belly[row] = 56 + place * 5;
    send(match, RAID);
    run(match, 60, () => flagOf(match).raid.phase === "marching");
    const party = warriorsOf(match).filter(({ row }) => ants.inParty[row]);
    expect(party.length).toBeGreaterThanOrEqual(18);
    expect(Math.min(...party.map(({ fed }) => fed))).toBeGreaterThanOrEqual(65);

    let hungriest = 100;
    const hasTurnedBack = run(match, 200, () => {
      if (match.tick % 5 !== 0) return false;
      if (flagOf(match).raid.phase === "mustering") return true;
      const left = party.map(({ id }) => report(match, id)).filter(Boolean);
      expect(left.filter(({ doing }) => !/Marching|Storming|Fighting|Deciding/.test(doing))).toEqual([]);
      hungriest = Math.min(hungriest, ...left.map(({ fed }) => fed));
      return false;
    });
    expect([hasTurnedBack, flagOf(match).raid.ended]).toEqual([true, "hungry"]);
    expect(hungriest).toBeLessThan(20);
    expect(run(match, 120, () => events(match, "marched").length === 2)).toBe(true);
    expect(summary(match).colonies[0].deaths.starvation).toBe(0);
  });

  test("waits for those of its column who are held up", () => {
    const match = war({ rules: FED });
    send(match, RAID);
    run(match, 60, () => flagOf(match).raid.phase === "marching");
    run(match, 6);
    const { ants } = match.state.world;
    const party = warriorsOf(match).filter(({ row }) => ants.inParty[row]);
    for (const { row } of party.slice(0, 9)) ants.cell[row] = 12 * 96 + 2;
    run(match, 60, () => flagOf(match).raid.phase === "invading");
    const behind = party.map(({ id }) => report(match, id).place).filter(({ nest }) => nest === undefined);
    expect(Math.min(...behind.map(({ x }) => x))).toBeGreaterThan(BLUE_DOOR.x - 16);
  });

  test("for the stores carries them home, and says when they are bare", () => {
    const match = war({ rules: FED, stored: 0, blue: { food: 300 } });
    send(match, { ...RAID, aim: "stores" });
    expect(run(match, 300, () => /empty/.test(flagOf(match).blocked))).toBe(true);
    run(match, 40);
    const [red, blue] = match.state.world.colonies;
    expect([red.looted, blue.robbed, red.delivered]).toEqual([300, 300, 0]);
    expect([figures(match).stored, figures(match, 1).stored, isQueenDead(match)]).toEqual([300, 0, false]);
    for (const kind of ["looted", "robbed"])
      expect(events(match, kind).reduce((sum, { amount }) => sum + amount, 0)).toBe(300);
  });

  test("that has killed one of a player's queens loots her stores, comes home and says so", () => {
    const match = war({
      rules: FED,
      stored: 0,
      others: [
        { ...BLUE_DOOR, player: "blue", brood: 0, food: 100, ants: {}, nest: { rows: NEST } },
        { x: 50, y: 1, player: "blue", brood: 0, ants: {}, nest: { rows: NEST } },
      ],
    });
    send(match, RAID);
    run(match, 150);
    expect(flagOf(match).blocked).toMatch(/queen of .* is dead/);
    expect([figures(match).stored, inside(match).length, events(match, "marched").length]).toEqual([
      100, 0, 1,
    ]);
  });

  test("that is beaten falls back, and sends no trickle after", () => {
    const match = war({ rules: FED, blue: { ants: { warrior: 40 } } });
    send(match, RAID);
    run(match, 150);
    expect(flagOf(match).blocked).toMatch(/was beaten/);
    expect([events(match, "marched").length, inside(match).length]).toEqual([1, 0]);
  });

  test("comes home when its flag is taken down, gnawing its way out and digging nothing", () => {
    const match = war({ rules: { ...FED, queenHealth: 30_000 } });
    send(match, RAID);
    run(match, 90, () => inside(match).length >= 18 && inside(match).every(({ place }) => place.y > 2));
    const { nest } = match.state.world.colonies[1];
    setGround(nest, 17 + 8, Ground.Plug);
    nest.openCells--;
    send(match, { type: "unflag", colony: 0, flag: 1 });
    run(match, 8);
    expect(inside(match).length).toBeGreaterThan(15);
    expect(run(match, 60, () => nest.plannedCells > 0)).toBe(false);
    expect(inside(match)).toEqual([]);
    expect(Math.max(...warriorsOf(match).map(({ place }) => place.x))).toBeLessThan(24);
  });
});

describe("defenders", () => {
  const HALL = NEST.map((row, y) => (y >= 1 && y <= 4 ? `%${".".repeat(15)}%` : row));
  const shaft = (depth) => [...NEST.slice(0, 4), ...Array(depth).fill(NEST[4]), ...NEST.slice(5)];
  const post = { type: "flag", kind: "guard", nest: 1, x: 8, radius: 2, share: 100 };

  /** The seconds that the queen lasts against 20 warriors, or `Infinity`, and the warriors that it costs them. */
  function storm(rows, ants, prepare = () => {}, seed = 1) {
    const match = war({ rules: FED, seed, blue: { food: 0, ants, nest: { rows } } });
    prepare(match);
    run(match, 15);
    send(match, RAID);
    run(match, 150, () => match.outcome);
    return { lasts: isQueenDead(match) ? match.tick / 10 : Infinity, cost: 20 - warriorsOf(match).length };
  }

  test("raise the alarm and come to it", () => {
    const match = war({ rules: FED, warriors: 1, blue: { ants: { warrior: 6 } } });
    const [{ id, row }] = warriorsOf(match);
    run(match, 10);
    match.state.world.ants.space[row] = 2;
    match.state.world.ants.cell[row] = 2 * 17 + 14;
    send(match, { type: "order", ants: [id], order: "go", nest: 1, x: 15, y: 3 });
    run(match, 1);
    expect(figures(match, 1).alerts[0]).toMatchObject({
      kind: "invaded",
      text: "Rival ants are in the nest",
    });
    expect(run(match, 30, () => report(match, id) === null)).toBe(true);
  });

  test("hold a narrow tunnel against a raid that takes a hall, or beats them in the open", () => {
    for (const seed of [1, 2, 3]) {
      const guards = { warrior: 9 };
      const inTunnel = storm(shaft(8), guards, (match) => asBlue(match, { ...post, y: 8 }), seed);
      const inHall = storm(HALL, guards, (match) => asBlue(match, { ...post, y: 2 }), seed);
      const unposted = storm(shaft(8), guards, undefined, seed);
      expect([inTunnel, inHall, unposted].map(({ lasts }) => lasts === Infinity)).toEqual([
        true,
        false,
        false,
      ]);
      expect(inTunnel.cost).toBeGreaterThan(Math.max(inHall.cost, unposted.cost));
    }
  });

  test("gain the time that plugs take to gnaw, and that a deep queen takes to reach", () => {
    const open = storm(shaft(4), { miner: 2 }).lasts;
    const plugged = storm(shaft(4), { miner: 2 }, (match) => plugShaft(match, 4, 5, 6)).lasts;
    const deep = storm(shaft(54), { miner: 2 }).lasts;
    expect(plugged - open).toBeGreaterThanOrEqual(28);
    expect(plugged).toBeLessThan(Infinity);
    expect(deep - open).toBeGreaterThanOrEqual(9);
  });
});

describe("an ant sent into a rival's nest", () => {
  test("goes as near as she can to earth, through a plug, and comes home when dismissed", () => {
    const match = war({ rules: FED, warriors: 1, blue: { ants: { miner: 1 } } });
    plugShaft(match, 1);
    const ants = [warriorsOf(match)[0].id];
    expect(refusalOf(match, { type: "order", ants, order: "dig", nest: 1, x: 1, y: 6 })).toBe(
      "not-their-nest",
    );
    send(match, { type: "order", ants, order: "go", nest: 1, x: 0, y: 2 });
    expect(run(match, 60, () => inside(match)[0]?.place.x === 1)).toBe(true);
    expect([groundAt(match, 8, 1, 1), groundAt(match, 0, 2, 1)]).toEqual([Ground.Tunnel, Ground.Soil]);
    send(match, { type: "dismiss", ants });
    expect(run(match, 20, () => inside(match).length === 0)).toBe(true);
  });

  test("can be steered in, gnaws at what she is steered into, and takes from a store", () => {
    const match = war({ rules: FED, warriors: 1, blue: { ants: { miner: 1 } } });
    plugShaft(match, 1);
    send(match, { type: "possess", ant: warriorsOf(match)[0].id });
    send(match, { type: "steer", to: { x: 84, y: 12 } });
    run(match, 25);
    send(match, { type: "steer", dx: 1, dy: 0 });
    expect(run(match, 3, () => inside(match).length === 1)).toBe(true);
    send(match, { type: "steer", dx: 0, dy: 1 });
    expect(run(match, 12, () => inside(match)[0].place.y === 2)).toBe(true);
    send(match, { type: "steer", to: { nest: 1, x: 3, y: 2 } });
    run(match, 5);
    expect([inside(match)[0].load, figures(match, 1).stored]).toEqual([12, 88]);
  });
});

test("guarding a pile drives off a rival's foragers", () => {
  const hauled = (guarded) => {
    const food = [{ x: 48, y: 12, amount: 5000 }];
    const match = war({
      rules: FED,
      food,
      warriors: 8,
      blue: { food: 0, ants: { explorer: 20, foodmanager: 3 } },
    });
    if (guarded) send(match, { ...RAID, kind: "guard", x: 48, radius: 3 });
    run(match, 15);
    asBlue(match, { type: "flag", kind: "forage", x: 48, y: 12, radius: 3, share: 100 });
    run(match, 90);
    return summary(match).colonies[1].delivered;
  };
  expect(hauled(false)).toBeGreaterThan(200);
  expect(hauled(true)).toBeLessThan(20);
});

describe("a truce", () => {
  test("keeps rivals from fighting and raids at home, counts down, and ends", () => {
    const match = war({ rules: { ...FED, truceSeconds: 40 }, blue: { ants: { warrior: 5 } } });
    send(match, { ...RAID, share: 50 });
    send(match, { ...RAID, x: 78, radius: 4, share: 50 });
    asBlue(match, { type: "flag", kind: "guard", x: 78, y: 12, radius: 4, share: 100 });
    run(match, 39);
    const { players } = match.view("spectators", "overview").facts;
    expect(players.map(({ truceSeconds }) => truceSeconds)).toEqual([1, 1]);
    expect(flagOf(match).blocked).toMatch(/truce/);
    const sent = { type: "order", ants: [warriorsOf(match)[0].id], order: "go", nest: 1, x: 8, y: 2 };
    expect(refusalOf(match, sent)).toBe("truce");
    expect([...events(match, "attacked"), ...events(match, "marched")]).toEqual([]);
    run(match, 10);
    expect(match.view("spectators", "overview").facts.players[0].truceSeconds).toBeUndefined();
    expect([events(match, "attacked").length, events(match, "marched").length]).toEqual([2, 1]);
  });

  test("of the rival's alone holds a raid back too", () => {
    const match = war({ rules: FED });
    match.state.world.players[1].truceUntil = 300;
    send(match, RAID);
    run(match, 40);
    expect(events(match, "marched")[0].tick).toBe(300);
  });
});
