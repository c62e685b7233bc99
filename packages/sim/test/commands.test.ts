import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import {
  antsOf,
  colony,
  events,
  figures,
  groundAt,
  home,
  NEST,
  refusalOf,
  report,
  run,
  send,
  summary,
} from "./rig.ts";

const rooms = (match, kind) =>
  Object.values(match.view("spectators", "nest:0").facts.rooms).filter((room) => room.kind === kind);
const secondsToDig = (match, x, y) => {
  send(match, { type: "dig", colony: 0, x, y });
  run(match, 60, () => antsOf(match)[0].doing === "Digging");
  const started = match.tick;
  run(match, 60, () => home(match).dug === 1);
  return (match.tick - started) / 10;
};

describe("digging", () => {
  test("miners tunnel round rock to any cell, and carry the spoil out to the mound", () => {
    const rows = [...NEST.slice(0, 6), "%%%%###########%%", "%%%%%%%%%%%%%%%%%"];
    const match = colony({ ants: { miner: 3 }, nest: { rows } });
    send(match, { type: "dig", colony: 0, x: 8, y: 7 });
    expect(run(match, 100, () => groundAt(match, 8, 7) === Ground.Tunnel)).toBe(true);
    run(match, 10);
    expect(match.view("spectators", "overview").facts.colonies[0].mound).toBe(home(match).dug);
    expect(figures(match).planned).toBe(0);
  });

  test("soil takes a grown miner 2.5 s, and clay three times that", () => {
    const miner = (row) =>
      colony({ generation: 4, stored: 0, ants: { miner: 1 }, nest: { rows: ["%E%", "SQN", row] } });
    expect(secondsToDig(miner("%%%"), 1, 2)).toBeCloseTo(2.3, 0);
    expect(secondsToDig(miner("==="), 1, 2)).toBeCloseTo(7.3, 0);
  });

  test("an idle miner sets off within a second", () => {
    const match = colony({ ants: { miner: 1 } });
    run(match, 5);
    send(match, { type: "dig", colony: 0, x: 3, y: 6 });
    expect(run(match, 1, () => /dig/i.test(antsOf(match)[0].doing))).toBe(true);
  });

  test("urgent work comes before nearer work that is not", () => {
    const match = colony({ ants: { miner: 1 } });
    send(match, {
      type: "paint",
      colony: 0,
      brush: "tunnel",
      cells: [
        [7, 1],
        [9, 1],
        [7, 3],
        [9, 3],
      ],
      urgent: false,
    });
    send(match, { type: "dig", colony: 0, x: 1, y: 4 });
    run(match, 30, () => home(match).dug === 1);
    expect(groundAt(match, 1, 4)).toBe(Ground.Tunnel);
  });

  test("a find is in no view until it is dug, and is then carried to a store", () => {
    const withFinds = (buried) =>
      colony({
        ants: { miner: 1, explorer: 3 },
        stored: 0,
        nest: { rows: NEST, buried },
        timelines: { hunger: 0 },
      });
    const match = withFinds([
      { x: 8, y: 6, kind: "grubs", amount: 30 },
      { x: 8, y: 7, kind: "aphids", amount: 40 },
    ]);
    const seen = (each) => JSON.stringify([each.view("team:0", "nest:0"), each.view("team:0", "overview")]);
    expect(seen(match)).toBe(seen(withFinds([])));
    send(match, { type: "dig", colony: 0, x: 8, y: 7 });
    run(match, 30, () => home(match).dug === 2);
    expect(home(match).unearthed).toBe(70);
    expect(summary(match).food.added).toBe(30);
    expect(events(match, "unearthed")).toMatchObject([
      { food: "grubs", nest: 0, x: 8, y: 6 },
      { food: "aphids" },
    ]);
    run(match, 400);
    expect(home(match).stored).toBe(70);
  });

  test("deeper finds are richer", () => {
    const match = colony({
      ants: { miner: 60 },
      nest: { width: 40, height: 64 },
      rules: { randomFinds: true, soilSeconds: 0, claySeconds: 0 },
      timelines: { hunger: 0, movement: 8, action: 8 },
    });
    const band = (top) =>
      Array.from({ length: 400 }, (_, place) => [place % 40, top + Math.floor(place / 40)]);
    send(match, { type: "paint", colony: 0, brush: "tunnel", cells: [...band(1), ...band(50)] });
    run(match, 200, () => figures(match).planned === 0);
    const amounts = (deep) =>
      events(match, "unearthed")
        .filter(({ y }) => (deep ? y >= 50 : y <= 10))
        .map(({ amount }) => amount);
    expect(amounts(true).length * amounts(false).length).toBeGreaterThan(20);
    expect(Math.min(...amounts(true))).toBeGreaterThan(Math.max(...amounts(false)));
  });

  test("a shaft dug to the top opens another entrance", () => {
    const match = colony({ ants: { miner: 2 } });
    send(match, { type: "dig", colony: 0, x: 14, y: 0 });
    run(match, 40);
    expect(match.view("spectators", "overview").facts.colonies[0].entrances[1]).toEqual({
      x: 30,
      y: 24,
      nestX: 14,
      nestY: 0,
    });
  });
});

describe("painting", () => {
  test("a store painted apart gets its own tunnel, and one painted alongside enlarges the first", () => {
    const match = colony({ ants: { miner: 4 } });
    send(match, {
      type: "paint",
      colony: 0,
      brush: "store",
      cells: [
        [2, 7],
        [3, 7],
        [1, 4],
        [-1, 4],
        [15, 8],
      ],
    });
    run(match, 90);
    expect(rooms(match, "store").map(({ capacity }) => capacity)).toEqual([110, 20]);
  });

  test("stores that grow together become one, with all their food and workers", () => {
    const stores = [
      { x: 0, y: 1, food: 15, workers: 1 },
      { x: 4, y: 1, food: 7, workers: 2 },
    ];
    const match = colony({
      ants: { miner: 1, foodmanager: 3 },
      stored: 0,
      nest: { rows: ["%%E%%", "SS.SS", "%NQ%%"], stores },
    });
    run(match, 10);
    expect(
      rooms(match, "store")
        .map(({ holds, workers }) => [holds, workers])
        .sort(),
    ).toEqual([
      [15, 1],
      [7, 2],
    ]);
    send(match, { type: "paint", colony: 0, brush: "store", cells: [[2, 1]] });
    run(match, 20);
    expect(rooms(match, "store")).toMatchObject([{ holds: 22, capacity: 50, workers: 3, staffing: 3 }]);
  });

  test("cancelling a tunnel drops what lay beyond it", () => {
    const match = colony({ ants: {} });
    send(match, {
      type: "paint",
      colony: 0,
      brush: "tunnel",
      cells: [
        [8, 6],
        [8, 7],
        [8, 8],
      ],
    });
    send(match, { type: "paint", colony: 0, brush: "cancel", cells: [[8, 7]] });
    expect(figures(match).planned).toBe(1);
  });
});

describe("jobs", () => {
  test("workers swap to match the mix, but not one whose job a player chose", () => {
    const match = colony({ ants: { childcare: 20 } });
    const [{ id }] = antsOf(match);
    send(match, { type: "assign", ants: [id], job: "foodmanager" });
    send(match, { type: "mix", colony: 0, shares: { miner: 50, explorer: 50 } });
    run(match, 10);
    expect(home(match).jobs).toMatchObject({ childcare: 0, foodmanager: 1, explorer: 10, miner: 9 });
    send(match, { type: "assign", ants: [id], job: "auto" });
    run(match, 15);
    expect(report(match, id)).toMatchObject({ job: "miner", assigned: false });
  });

  test("a share that is not held never displaces one that is", () => {
    const match = colony();
    send(match, { type: "mix", colony: 0, shares: { miner: 60 } });
    send(match, {
      type: "mix",
      colony: 0,
      shares: { miner: 5, explorer: 30, childcare: 10, warrior: 0, foodmanager: 0 },
      hold: false,
    });
    expect(figures(match).jobs).toMatchObject({
      miner: { share: 60, held: true },
      explorer: { share: 30 },
      childcare: { share: 10 },
    });
  });
});

describe("orders", () => {
  test("an ant goes where she is sent, stays a minute, and goes back to work", () => {
    const match = colony({ ants: { childcare: 1 }, timelines: { hunger: 0 } });
    const [{ id }] = antsOf(match);
    send(match, { type: "order", ants: [id], order: "go", x: 40, y: 10 });
    run(match, 50);
    const { place, ordered } = report(match, id);
    expect([Math.hypot(place.x - 40, place.y - 10) <= 2, ordered]).toEqual([true, true]);
    run(match, 40);
    expect(report(match, id)).toMatchObject({ ordered: false, place: { nest: 0 } });
  });

  test("an ant told to fetch brings in the whole pile, breaking off only to eat", () => {
    const match = colony({ ants: { childcare: 1 }, stored: 30, food: [{ x: 44, y: 44, amount: 45 }] });
    const [{ id }] = antsOf(match);
    send(match, { type: "order", ants: [id], order: "fetch", x: 43, y: 45 });
    expect(run(match, 500, () => !report(match, id).ordered)).toBe(true);
    expect(summary(match).piles).toEqual([]);
  });

  test("any ant can be told to dig, and be dismissed", () => {
    const match = colony({ ants: { warrior: 1 } });
    const [{ id }] = antsOf(match);
    send(match, { type: "order", ants: [id], order: "dig", nest: 0, x: 8, y: 8 });
    expect(run(match, 40, () => home(match).dug === 2)).toBe(true);
    send(match, { type: "dismiss", ants: [id] });
    run(match, 40);
    expect(home(match).dug).toBe(2);
  });

  test("survival outranks an order", () => {
    const match = colony({ ants: { miner: 1 } });
    const [{ id }] = antsOf(match);
    for (let minute = 0; minute < 8; minute++) {
      send(match, { type: "order", ants: [id], order: "go", x: 45, y: 45 });
      run(match, 50);
    }
    expect(home(match).ants).toBe(1);
  });
});

describe("a refusal names its cause and changes nothing", () => {
  const rows = ["......~.", "......~.", "#.....~."];
  const match = colony({
    surface: { rows },
    x: 1,
    y: 0,
    others: [{ x: 4, y: 1, player: "blue" }],
    nest: { rows: [...NEST, "%%%%%%%%%%%%%%#%#"] },
  });
  const own = (job) => [antsOf(match, job).find((ant) => ant.colony === 0).id];
  const rivals = antsOf(match)
    .filter((ant) => ant.colony === 1)
    .map(({ id }) => id);
  test.each([
    ["not-your-colony", { type: "dig", colony: 1, x: 3, y: 30 }],
    ["not-your-colony", { type: "dig", colony: 9, x: 3, y: 3 }],
    ["out-of-bounds", { type: "dig", colony: 0, x: -1, y: 3 }],
    ["rock", { type: "dig", colony: 0, x: 14, y: 8 }],
    ["already-dug", { type: "dig", colony: 0, x: 8, y: 1 }],
    ["no-way", { type: "dig", colony: 0, x: 15, y: 9 }],
    ["no-way", { type: "paint", colony: 0, brush: "store", cells: [[15, 9]] }],
    [
      "nothing-to-paint",
      {
        type: "paint",
        colony: 0,
        brush: "plug",
        cells: [
          [8, 0],
          [8, 5],
        ],
      },
    ],
    ["over-100", { type: "mix", colony: 0, shares: { miner: 60, explorer: 41 } }],
    ["no-such-store", { type: "staff", colony: 0, store: 0, workers: 1 }],
    ["not-your-ant", { type: "assign", ants: rivals, job: "miner" }],
    ["warrior", { type: "assign", ants: own("warrior"), job: "miner" }],
    ["queen", { type: "order", ants: own("queen"), order: "go", x: 2, y: 2 }],
    ["blocked", { type: "order", ants: own("miner"), order: "go", x: 0, y: 2 }],
    ["no-way", { type: "order", ants: own("miner"), order: "go", x: 7, y: 2 }],
    ["no-food", { type: "order", ants: own("miner"), order: "fetch", x: 2, y: 2 }],
    ["not-their-nest", { type: "order", ants: own("miner"), order: "dig", x: 2, y: 2 }],
    ["blocked", { type: "found", colony: 0, x: 6, y: 0 }],
  ])("%s for %j", (code, command) => {
    const before = match.hash();
    expect(refusalOf(match, command)).toBe(code);
    expect(match.hash()).toBe(before);
  });

  test("only the host sets a timeline, and only a seat commands", () => {
    expect(
      match.apply({ seat: "red", host: false }, { type: "timeline", name: "hunger", rate: 0 }).code,
    ).toBe("not-host");
    expect(match.apply({ seat: undefined, host: true }, { type: "autopilot", on: true }).code).toBe(
      "no-seat",
    );
  });
});

test("digging goes on in a plugged nest, and a plug that nobody can walk to is refused", () => {
  const match = colony({ ants: { miner: 2 }, nest: { rows: [...NEST, "..%%%%%%%%%%%%%%%"] } });
  expect(refusalOf(match, { type: "paint", colony: 0, brush: "plug", cells: [[0, 9]] })).toBe("no-way");
  send(match, { type: "paint", colony: 0, brush: "plug", cells: [[8, 1]] });
  run(match, 20, () => groundAt(match, 8, 1) === Ground.Plug);
  send(match, {
    type: "paint",
    colony: 0,
    brush: "tunnel",
    cells: [6, 7, 8].flatMap((y) => [
      [7, y],
      [8, y],
    ]),
  });
  run(match, 30);
  expect([home(match).dug, groundAt(match, 8, 1)]).toEqual([6, Ground.Plug]);
});

test("a player's first room always turns something up, unless the map has no random finds", () => {
  const unearthed = (seed, randomFinds) => {
    const match = colony({ ants: { miner: 6 }, seed, rules: { randomFinds } });
    send(match, {
      type: "paint",
      colony: 0,
      brush: "store",
      cells: [1, 2, 3, 4].flatMap((x) => [
        [x, 4],
        [x, 5],
      ]),
    });
    run(match, 40);
    return home(match).unearthed;
  };
  for (let seed = 1; seed <= 10; seed++) expect(unearthed(seed, true)).toBeGreaterThan(0);
  expect(unearthed(1, false)).toBe(0);
});
