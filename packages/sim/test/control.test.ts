import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import {
  antsOf,
  colony,
  events,
  figures,
  groundAt,
  home,
  refusalOf,
  report,
  run,
  send,
  summary,
} from "./rig.ts";

const ROOMY = { foodPerCell: 1000 };
const ask = (match, question) => match.game.inspect(match.state, "team:0", question);
const within = (cells, x, y) => (ant) =>
  ant.place.nest === undefined && Math.hypot(ant.place.x - x, ant.place.y - y) <= cells;

describe("flags", () => {
  test("a forage flag draws its share of the explorers to a pile that they would have left", () => {
    const taken = (flagged) => {
      const food = [
        { x: 28, y: 24, amount: 9000 },
        { x: 3, y: 44, amount: 9000 },
      ];
      const match = colony({ ants: { explorer: 40, foodmanager: 10 }, food, rules: ROOMY });
      run(match, 30);
      if (flagged) send(match, { type: "flag", colony: 0, kind: "forage", x: 5, y: 42, share: 50 });
      run(match, 90);
      if (flagged)
        expect(figures(match).flags[1]).toEqual({
          id: 1,
          kind: "forage",
          x: 5,
          y: 42,
          radius: 6,
          share: 50,
          wanted: 20,
          assigned: 20,
        });
      return 9000 - summary(match).piles[1].amount;
    };
    expect(taken(true)).toBeGreaterThan(Math.max(250, taken(false) * 3));
  });

  test("a guard flag holds its share, moves with them, and lets them go when taken down", () => {
    const match = colony({ ants: { warrior: 20 }, timelines: { hunger: 0 } });
    run(match, 10);
    send(match, { type: "flag", colony: 0, kind: "guard", x: 42, y: 42, radius: 3, share: 25 });
    expect(figures(match).flags[1]).toMatchObject({ wanted: 5, assigned: 5 });
    run(match, 15);
    expect(antsOf(match).filter(within(3, 42, 42)).length).toBe(5);
    send(match, { type: "flag", colony: 0, flag: 1, kind: "guard", x: 4, y: 4, share: 50 });
    run(match, 20);
    expect(antsOf(match).filter(within(3, 4, 4)).length).toBe(10);
    send(match, { type: "unflag", colony: 0, flag: 1 });
    run(match, 15);
    expect(antsOf(match).filter(within(10, 4, 4))).toEqual([]);
  });

  test("flags that ask for more than everyone share them in proportion", () => {
    const match = colony({ ants: { warrior: 30 } });
    for (const share of [100, 50])
      send(match, { type: "flag", colony: 0, kind: "guard", x: 10, y: 10, share });
    run(match, 20);
    expect(Object.values(figures(match).flags).map(({ assigned }) => assigned)).toEqual([20, 10]);
  });

  test("an attack flag hunts a beetle that a guard flag leaves be", () => {
    const kills = ["guard", "attack"].map((kind) => {
      const match = colony({ creatures: [{ kind: "beetle", x: 38, y: 38 }], ants: { warrior: 6 } });
      send(match, { type: "flag", colony: 0, kind, x: 38, y: 38, share: 100 });
      run(match, 60);
      return [home(match).kills.beetle, events(match, "hauled").length];
    });
    expect(kills).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test("an order outranks a flag", () => {
    const match = colony({ ants: { warrior: 1 } });
    send(match, { type: "flag", colony: 0, kind: "guard", x: 42, y: 42, share: 100 });
    send(match, { type: "order", ants: [antsOf(match)[0].id], order: "go", x: 4, y: 4 });
    run(match, 20);
    expect(within(2, 4, 4)(antsOf(match)[0])).toBe(true);
  });

  test("a flag says why it is idle, and a bad one is refused", () => {
    const match = colony({ ants: { explorer: 2 } });
    const flag = { type: "flag", colony: 0, x: 9, y: 9 };
    for (const kind of ["forage", "guard"]) send(match, { ...flag, kind });
    expect(Object.values(figures(match).flags).map(({ blocked }) => blocked)).toEqual([
      "There is no food here.",
      "The colony has no warriors.",
    ]);
    expect(refusalOf(match, { ...flag, kind: "forage", nest: 0 })).toBe("not-their-nest");
    expect(refusalOf(match, { ...flag, kind: "guard", nest: 0, x: 1, y: 8 })).toBe("blocked");
    expect(refusalOf(match, { ...flag, kind: "guard", flag: 7 })).toBe("no-such-flag");
    for (let more = 0; more < 10; more++) send(match, { ...flag, kind: "guard" });
    expect(refusalOf(match, { ...flag, kind: "guard" })).toBe("too-many-flags");
  });

  test("a new queen settles within her flag's radius, and its share of the ants follow her", () => {
    const match = colony({
      ants: { childcare: 36, foodmanager: 4 },
      stored: 900,
      rules: { ...ROOMY, laying: true, antsPerQueen: 10, layingMost: 0 },
    });
    send(match, { type: "found", colony: 0, x: 33, y: 24, radius: 4, share: 25 });
    run(match, 120, () => summary(match).colonies.length === 2);
    expect(events(match, "founded")).toMatchObject([{ x: 36, y: 24 }]);
    expect(summary(match).colonies.map(({ ants }) => ants)).toEqual([30, 18]);
  });
});

describe("a possessed ant", () => {
  function possess(options) {
    const match = colony({ ants: { explorer: 1 }, ...options });
    const [{ id }] = antsOf(match);
    send(match, { type: "possess", ant: id });
    const walkTo = (to) => {
      send(match, { type: "steer", to });
      run(match, 0.2);
      return run(match, 30, () => report(match, id).doing === "Being steered");
    };
    const possessed = () => match.view("team:0", "overview").facts.players[0].possessed;
    return { match, id, walkTo, possessed, her: () => report(match, id) };
  }

  test("walks as she is steered, through the entrance both ways, and stands when she is not", () => {
    const { match, walkTo, her } = possess();
    walkTo({ nest: 0, x: 8, y: 2 });
    send(match, { type: "steer", dy: -1 });
    run(match, 2);
    send(match, { type: "steer" });
    const { place } = her();
    expect(place).toEqual({ x: 24, y: expect.toSatisfy((y) => y < 20) });
    run(match, 3);
    expect(her().place).toEqual(place);
    send(match, { type: "steer", dy: 1 });
    run(match, 4);
    expect(her().place).toEqual({ nest: 0, x: 8, y: 0 });
  });

  test("gathers, delivers and digs by herself", () => {
    const { match, walkTo, her } = possess({ food: [{ x: 30, y: 20, amount: 50 }] });
    walkTo({ x: 30, y: 20 });
    run(match, 1);
    expect(her().load).toBe(3);
    walkTo({ nest: 0, x: 2, y: 3 });
    send(match, { type: "steer", dy: 1 });
    run(match, 5);
    expect([home(match).delivered, groundAt(match, 2, 4), her().place.y]).toEqual([3, Ground.Tunnel, 4]);
  });

  test("calls followers, who kill the beetle that she goes for and carry it home", () => {
    const { match, walkTo, possessed } = possess({
      ants: { explorer: 14 },
      creatures: [{ kind: "beetle", x: 40, y: 30 }],
      rules: ROOMY,
    });
    walkTo({ x: 28, y: 28 });
    send(match, { type: "call" });
    run(match, 12);
    expect(possessed()).toMatchObject({ followers: 8, x: 28, y: 28 });
    expect(antsOf(match).filter(within(3, 28, 28)).length).toBeGreaterThanOrEqual(9);
    const { place } = ask(match, { about: "creature", id: 1 });
    send(match, { type: "steer", to: place });
    expect(run(match, 80, () => events(match, "hauled").length === 1)).toBe(true);
    expect(home(match).deaths.combat).toBe(0);
    send(match, { type: "possess" });
    run(match, 1);
    expect([possessed(), antsOf(match).filter(({ ordered }) => ordered)]).toEqual([undefined, []]);
    expect(refusalOf(match, { type: "call" })).toBe("not-possessing");
  });

  test("is let go when her player falls silent, or before she starves", () => {
    const silent = possess({ timelines: { hunger: 0 } });
    run(silent.match, 119);
    expect(silent.possessed()).toBeDefined();
    run(silent.match, 2);
    expect(silent.possessed()).toBeUndefined();

    const driven = possess();
    driven.walkTo({ x: 40, y: 40 });
    run(driven.match, 300, () => driven.possessed() && void send(driven.match, { type: "steer", dx: 1 }));
    expect([driven.possessed(), home(driven.match).ants]).toEqual([undefined, 1]);
  });
});

describe("there is a reason for everything", () => {
  test("a stalled job says what blocks it", () => {
    const match = colony({ ants: { explorer: 3 }, brood: 2, stored: 100 });
    send(match, { type: "dig", colony: 0, x: 8, y: 7 });
    expect(figures(match).jobs).toMatchObject({
      explorer: { blocked: "The stores are full. Dig more room." },
      miner: { blocked: "2 cells are marked, but nobody is digging." },
      childcare: { blocked: "Nobody is tending the brood." },
      foodmanager: { blocked: "With nobody at the stores, every visit is slow." },
    });
    expect(figures(match).alerts).toEqual([
      { kind: "brood", urgent: false, text: "Nobody is tending the brood", nest: 0, x: 13, y: 3 },
    ]);
  });

  test("the store, the nursery and the queen can be asked", () => {
    const match = colony({ brood: 5, rules: { laying: true }, stored: 20 });
    run(match, 4);
    expect(ask(match, { about: "store", colony: 0, room: 2 * 17 + 1 })).toMatchObject({
      capacity: 100,
      cells: 10,
      workers: 1,
      handling: 2,
    });
    const nursery = ask(match, { about: "nursery", colony: 0, room: 2 * 17 + 14 });
    expect([nursery.eggs + nursery.larvae + nursery.pupae, nursery.capacity]).toEqual([5, 24]);
    expect(ask(match, { about: "queen", colony: 0 })).toMatchObject({
      ant: { job: "queen", health: 1000, waiting: "The stores are too low for more eggs" },
      eggsPerMinute: 0,
      secondsToGeneration: 176,
      newQueenBarred: "Another queen needs 200 ants, and you have 10.",
    });
    expect(ask(match, { about: "store", colony: 0, room: 0 })).toBeNull();
  });

  test("history keeps the whole of a colony's life in a bounded number of samples", () => {
    const match = colony({ ants: { foodmanager: 5 }, stored: 9000, rules: ROOMY });
    run(match, 1500);
    const { seconds, ants, deaths } = ask(match, { about: "history", colony: 0 });
    expect([seconds, ants.length, ants[0], ants.at(-1), deaths.age.at(-1)]).toEqual([10, 151, 5, 0, 5]);
  });
});

test("a flag or an order across a brook is reached by the entrance on that side", () => {
  const rows = Array(20).fill("..........~~..................");
  const nest = {
    rows: [
      "%%E%%%%%%%%%%%E%%",
      "%%.%%%%%%%%%%%.%%",
      "%%.............%%",
      "SSSSSS%.%NNNN%%%%",
      "SSSSSS%Q%NNNN%%%%",
    ],
  };
  const match = colony({
    surface: { rows },
    x: 5,
    y: 10,
    nest,
    ants: { explorer: 20, foodmanager: 4, warrior: 1 },
    food: [{ x: 25, y: 10, amount: 5000 }],
    rules: ROOMY,
  });
  run(match, 8);
  send(match, { type: "flag", colony: 0, kind: "forage", x: 25, y: 10, share: 100 });
  const [{ id }] = antsOf(match, "warrior");
  send(match, { type: "order", ants: [id], order: "go", x: 28, y: 2 });
  run(match, 60);
  expect(within(2, 28, 2)(report(match, id))).toBe(true);
  expect(home(match).delivered).toBeGreaterThan(150);
});
