import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { layScent, scentAt } from "../src/state/scent.ts";
import { secondsOn } from "../src/timelines.ts";
import { antsOf, colony, events, groundAt, home, NEST, report, run, send, summary } from "./rig.ts";

const ROOMY = { foodPerCell: 1000 };

function scentOn(match) {
  const { colonies, timelines } = match.state.world;
  const { scent } = colonies[0];
  return [...scent.strength.keys()].reduce(
    (sum, cell) => sum + scentAt(scent, cell, secondsOn(timelines, "movement")),
    0,
  );
}

describe("trails", () => {
  test("ants do not circle on a ring of scent, however strong it is kept", () => {
    const match = colony({ ants: { explorer: 20 }, rules: { scoutPercent: 0 } });
    const { colonies, timelines } = match.state.world;
    const onRing = ({ x, y }) => Math.max(Math.abs(x - 24), Math.abs(y - 24)) === 6;
    const ring = [...Array(48 * 48).keys()].filter((cell) =>
      onRing({ x: cell % 48, y: Math.floor(cell / 48) }),
    );
    const stay = new Map();
    let longest = 0;
    run(match, 50, () => {
      for (const cell of ring) layScent(colonies[0].scent, cell, secondsOn(timelines, "movement"), 60_000);
      for (const { id, place } of antsOf(match)) {
        stay.set(id, place.nest === undefined && onRing(place) ? (stay.get(id) ?? 0) + 1 : 0);
        longest = Math.max(longest, stay.get(id));
      }
    });
    expect(longest).toBeGreaterThan(0);
    // One lap is 48 steps of two ticks each.
    expect(longest).toBeLessThan(48);
  });

  test("an unused trail fades to exactly zero within a minute, even from the ceiling", () => {
    const match = colony({
      ants: { explorer: 60, foodmanager: 6 },
      food: [{ x: 30, y: 24, amount: 600 }],
      rules: ROOMY,
    });
    expect(run(match, 200, () => summary(match).piles.length === 0)).toBe(true);
    run(match, 3);
    layScent(match.state.world.colonies[0].scent, 0, secondsOn(match.state.world.timelines, "movement"), 1e9);
    expect(scentOn(match)).toBeGreaterThan(60_000);
    run(match, 57);
    expect(scentOn(match)).toBe(0);
  });

  test("a carrier goes home by the shortest way and straight in, even from inside a spiral", () => {
    const rows = [
      ".............",
      ".###########.",
      ".#.........#.",
      ".#.#######.#.",
      ".#.#.....#.#.",
      ".#.#.#####.#.",
      ".#.#.......#.",
      ".#.#########.",
      ".............",
    ];
    const match = colony({
      surface: { rows },
      x: 12,
      y: 0,
      ants: { explorer: 12 },
      food: [{ x: 8, y: 4, amount: 900 }],
      rules: ROOMY,
    });
    send(match, { type: "order", ants: antsOf(match).map(({ id }) => id), order: "fetch", x: 8, y: 4 });
    const visited = new Map();
    run(match, 200, () => {
      for (const { id, place, load } of antsOf(match)) {
        const trip = load > 0 && place.nest === undefined ? (visited.get(id) ?? []) : [];
        const here = `${place.x},${place.y}`;
        if (trip.at(-1) !== here && load > 0 && place.nest === undefined) {
          expect(trip).not.toContain(here);
          trip.push(here);
        }
        visited.set(id, trip);
      }
    });
    expect(home(match).delivered).toBeGreaterThan(50);
  });

  test("neither scent nor the smell of food crosses a wall into a pocket", () => {
    const rows = [
      "................",
      "......######....",
      "...........#....",
      "...........#....",
      "...........#....",
      "......######....",
      "................",
    ];
    const match = colony({
      surface: { rows },
      x: 1,
      y: 3,
      ants: { explorer: 30 },
      food: [{ x: 12, y: 3, amount: 5000 }],
      rules: ROOMY,
    });
    const inPocket = ({ nest, x, y }) => nest === undefined && x >= 7 && x <= 10 && y >= 2 && y <= 4;
    const stay = new Map();
    run(match, 120, () => {
      for (const { id, place } of antsOf(match)) {
        stay.set(id, inPocket(place) ? (stay.get(id) ?? 0) + 1 : 0);
        expect(stay.get(id)).toBeLessThan(300);
      }
    });
    const { surface, colonies } = match.state.world;
    for (const y of [2, 3, 4])
      for (const x of [8, 9, 10]) {
        expect(surface.cache.smell[y * 16 + x] + colonies[0].scent.strength[y * 16 + x]).toBe(0);
      }
    expect(home(match).delivered).toBeGreaterThan(300);
  });
});

describe("tunnels", () => {
  const TWO_DOORS = [
    "%E%%%%%%%%%%%%E%",
    "%.%%%%%%%%%%%%.%",
    "%.%%%%%%%%%%%%.%",
    "%..SSS.........%",
    "%%%SSS%%%.%%%%%%",
    "%%%%%%%%QQ%NN%%%",
  ];
  const twoDoors = (food) =>
    colony({
      x: 16,
      nest: { rows: TWO_DOORS },
      ants: { explorer: 30, miner: 1, foodmanager: 3 },
      food,
      rules: ROOMY,
    });

  test("workers go round a blocked tunnel when there is another way", () => {
    const match = twoDoors([{ x: 10, y: 24, amount: 9000 }]);
    send(match, { type: "paint", colony: 0, brush: "plug", cells: [[1, 2]] });
    expect(run(match, 30, () => groundAt(match, 1, 2) === Ground.Plug)).toBe(true);
    run(match, 20);
    const before = home(match).delivered;
    run(match, 120);
    expect(home(match).delivered - before).toBeGreaterThan(300);
    expect(groundAt(match, 1, 2)).toBe(Ground.Plug);
    expect(antsOf(match).filter(({ doing }) => doing.includes("way through"))).toEqual([]);
  });

  test("with no other way they say why they wait, then dig through, miners or not", () => {
    const match = colony({ ants: { explorer: 10 }, food: [{ x: 30, y: 24, amount: 9000 }], rules: ROOMY });
    const [{ id }] = antsOf(match);
    send(match, { type: "assign", ants: [id], job: "miner" });
    send(match, { type: "paint", colony: 0, brush: "plug", cells: [[8, 1]] });
    expect(run(match, 30, () => groundAt(match, 8, 1) === Ground.Plug)).toBe(true);
    send(match, { type: "assign", ants: [id], job: "explorer" });
    expect(
      run(match, 25, () => antsOf(match).some(({ waiting }) => waiting === "A fresh plug is in her way")),
    ).toBe(true);
    expect(run(match, 70, () => groundAt(match, 8, 1) === Ground.Tunnel)).toBe(true);
    const before = home(match).delivered;
    run(match, 40);
    expect(home(match).delivered).toBeGreaterThan(before + 30);
  });

  test("the hungry dig to a store that earth cuts off", () => {
    const match = colony({ nest: { rows: ["%%%%%%E%", "SSS%%%.%", "SSS%%%Q%"] }, ants: { childcare: 3 } });
    run(match, 400);
    expect(home(match)).toMatchObject({ ants: 3, queenAlive: true, dug: 3 });
  });

  test("every entrance is used, both ways", () => {
    const match = twoDoors([
      { x: 8, y: 24, amount: 9000 },
      { x: 37, y: 24, amount: 9000 },
    ]);
    const passes = { "in 16": 0, "in 29": 0, "out 16": 0, "out 29": 0 };
    let last = new Map();
    run(match, 120, () => {
      const now = new Map(antsOf(match).map(({ id, place }) => [id, place]));
      for (const [id, was] of last) {
        if (was.nest === undefined && now.get(id).nest === 0) passes[`in ${was.x}`]++;
        if (was.nest === 0 && now.get(id).nest === undefined) passes[`out ${now.get(id).x}`]++;
      }
      last = now;
    });
    const total = Object.values(passes).reduce((sum, count) => sum + count);
    for (const count of Object.values(passes)) expect(count).toBeGreaterThan(total / 10);
  });
});

describe("food", () => {
  test("a crowd in one narrow tunnel, at one store with no staff, does not starve", () => {
    const match = colony({ ants: { explorer: 300, childcare: 300 }, stored: 9000, rules: ROOMY });
    run(match, 420);
    expect(home(match)).toMatchObject({ ants: 600, deaths: { starvation: 0 } });
  });

  test.each([0, 1, 2, 5])("a worker raised on %i food hatches with less than that in her", (workerCost) => {
    const match = colony({ ants: { childcare: 2 }, brood: 1, rules: { workerCost } });
    expect(run(match, 60, () => events(match, "hatched").length === 1)).toBe(true);
    const { ants } = match.state.world;
    const foodInHer = ants.belly[ants.count - 1] / 60;
    expect(foodInHer).toBeLessThanOrEqual(workerCost / 2);
    expect(summary(match).food.consumed).toBe(workerCost);
  });

  test("a nearly full store fills to the brim, and lets its other carriers go", () => {
    const match = colony({
      ants: { explorer: 40, foodmanager: 4 },
      stored: 98,
      food: [{ x: 28, y: 24, amount: 9000 }],
      timelines: { hunger: 0 },
    });
    run(match, 90);
    expect(home(match)).toMatchObject({ stored: 100, capacity: 100, delivered: 2 });
    run(match, 30, () => {
      expect(antsOf(match, "explorer").filter(({ doing }) => /store|Handing/.test(doing))).toEqual([]);
    });
    // A load does not pin her: she can take up other work with it.
    const { id, load } = antsOf(match, "explorer").find((ant) => ant.load > 0);
    send(match, { type: "assign", ants: [id], job: "miner" });
    send(match, { type: "dig", colony: 0, x: 8, y: 6 });
    expect(run(match, 15, () => home(match).dug === 1)).toBe(true);
    expect(report(match, id).load).toBe(load);
  });

  test.each(["childcare", "miner", "foodmanager", "warrior"])(
    "a last %s, held to her job, still keeps the queen alive",
    (job) => {
      const match = colony({
        ants: { [job]: 1 },
        stored: 0,
        brood: 3,
        food: [{ x: 29, y: 26, amount: 9000 }],
        surface: { width: 36, height: 36 },
      });
      send(match, { type: "mix", colony: 0, shares: { [job]: 100 } });
      run(match, 650);
      expect(home(match)).toMatchObject({ queenAlive: true, deaths: { starvation: 0 } });
    },
  );

  test("a queen alone feeds herself from her store, then from outside", () => {
    const match = colony({
      ants: {},
      stored: 20,
      food: [{ x: 27, y: 24, amount: 9000 }],
      nest: { rows: NEST },
    });
    run(match, 900);
    expect(home(match).queenAlive).toBe(true);
  });

  test("the queen eats first", () => {
    const match = colony({ ants: { childcare: 30 }, stored: 40 });
    run(match, 600, () => home(match).ants === 0);
    expect(home(match)).toMatchObject({ queenAlive: true, deaths: { starvation: 30 } });
  });
});
