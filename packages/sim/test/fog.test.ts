import { cellAt, Match, pointOf } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { Feed, Mirror } from "@formicary/protocol";
import { antsOf as antsIn, Ground, pilesOf, SIGHT_BLOCK, Sight } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { mapOf, play, start } from "../../../scripts/soak/runs.ts";
import { addCreature } from "../src/creatures/arrivals.ts";
import { dropFood, removePile } from "../src/life/piles.ts";
import { EYESHOT } from "../src/space/sight.ts";
import { lookAround } from "../src/systems/fog.ts";
import { carry, foundAt, rowsOf } from "./hidden-changes.ts";
import { colony, NEST, refusalOf, run, send } from "./rig.ts";

const FEW = { explorer: 0, miner: 0, warrior: 0, childcare: 3, foodmanager: 0 };
const BLUE = { x: 84, y: 24, player: "blue", brood: 6, food: 60, ants: FEW, nest: { rows: NEST } };

/** Red at 24, 24 and blue at 84, 24, with nobody out of doors. */
function rivals({ rules, ...rest } = {}) {
  const surface = { width: 96, height: 48 };
  const breeding = { laying: true, layingMost: 0, antsPerQueen: 0, queenCost: 10, broodSeconds: 2 };
  const match = colony({ surface, ants: FEW, others: [BLUE], rules: { ...breeding, ...rules }, ...rest });
  const { world } = match.state;
  const at = (x, y) => cellAt(world.surface, x, y);
  const [scout, mate] = rowsOf(world);
  const visit = (space, cell) => {
    carry(world, scout, space, cell);
    lookAround(world);
  };
  return { match, world, at, visit, mate, goHome: () => visit(1, world.colonies[0].nest.throne) };
}

const seen = (match, layer) => match.view("team:0", layer);
const known = (match) => seen(match, "overview").facts.colonies;
const news = (match, kind, side = "team:0") =>
  match.view(side, "overview").events.flatMap(({ event }) => (event.kind === kind ? event : []));

function sightAt(match, x, y) {
  const { cells, width } = seen(match, "surface").grids.sight;
  return cells[Math.floor(y / SIGHT_BLOCK) * width + Math.floor(x / SIGHT_BLOCK)];
}

describe("sight", () => {
  test("reaches all that an ant can notice, no more than 11 cells along a row, and alike in every direction", () => {
    const { match, at, visit } = rivals();
    const round = Array.from({ length: 27 * 27 }, (_, place) => [
      (place % 27) - 13,
      Math.floor(place / 27) - 13,
    ]);
    const outlook = (x, y, flip) => {
      visit(0, at(x, y));
      return round.map(([dx, dy]) => sightAt(match, x + dx * flip, y + dy * flip) === Sight.InSight);
    };
    for (let place = 0; place < 16; place++) {
      const [across, down] = [place % 4, place >> 2];
      const lit = outlook(56 + across, 20 + down, 1);
      expect(lit).toEqual(outlook(59 - across, 23 - down, -1));
      round.forEach(([dx, dy], cell) => {
        if (dx * dx + dy * dy <= EYESHOT * EYESHOT) expect(lit[cell]).toBe(true);
        if (Math.max(Math.abs(dx), Math.abs(dy)) > 11) expect(lit[cell]).toBe(false);
      });
    }
  });

  test("is shared by allies, and is not limited for spectators, one team or a map without fog", () => {
    const allies = start(
      {
        surface: { width: 96, height: 48 },
        colonies: [{ x: 9, y: 9, player: "red" }, BLUE, { x: 9, y: 40, player: "green" }],
        teams: [["red", "blue"]],
      },
      1,
    );
    expect([sightAt(allies, 84, 24), sightAt(allies, 9, 40)]).toEqual([Sight.InSight, Sight.Unknown]);
    const lone = colony();
    const views = [
      allies.view("spectators", "surface"),
      seen(lone, "surface"),
      seen(rivals({ rules: { fog: false } }).match, "surface"),
    ];
    expect(views.map(({ grids }) => grids.sight.width)).toEqual([0, 0, 0]);
    play(lone, 1);
    expect(lone.state.world.knowledge.size).toBe(0);
  });

  test("shows ants and creatures while it lasts, and leaves piles as they were last seen", () => {
    const { match, world, at, visit, goHome } = rivals({
      food: [{ x: 56, y: 8, amount: 90 }],
      creatures: [{ kind: "beetle", x: 58, y: 8 }],
    });
    carry(world, world.ants.count - 2, 0, at(57, 9));
    const shown = () => {
      const { ants, piles, creatures } = seen(match, "surface").crowds;
      return [
        antsIn(ants).filter(({ colony }) => colony === 1).length,
        creatures.count,
        pilesOf(piles).map(({ amount }) => amount),
      ];
    };
    expect(shown()).toEqual([0, 0, []]);
    visit(0, at(52, 8));
    world.surface.piles.get(at(56, 8)).amount = 70;
    expect(shown()).toEqual([1, 1, [70]]);
    goHome();
    removePile(world, 0, world.surface.piles.get(at(56, 8)));
    lookAround(world);
    expect([...shown(), sightAt(match, 56, 8)]).toEqual([0, 0, [70], Sight.Remembered]);
    expect(pilesOf(seen(Match.load(colonyGame, match.save()), "surface").crowds.piles)).toHaveLength(1);
    visit(0, at(52, 8));
    expect(shown()).toEqual([1, 1, []]);
  });

  test("falls on a running match when a rival joins, and a feed that is open carries on", () => {
    const match = start("meadow", 1);
    play(match, 5);
    const [feed, mirror] = [new Feed("surface", 1, seen(match, "surface"), 0), new Mirror()];
    mirror.patch(feed.keyframe());
    const before = pilesOf(mirror.view.crowds.piles);
    expect(match.obey({ type: "addSeat", name: "guest" })).toBeUndefined();
    mirror.patch(feed.diff(seen(match, "surface"), 1));
    expect(new Set(mirror.view.grids.sight.cells)).toEqual(new Set([Sight.Remembered, Sight.InSight]));
    expect(pilesOf(mirror.view.crowds.piles)).toEqual(expect.arrayContaining(before));
    expect(Object.keys(match.view("team:1", "overview").facts.colonies)).toEqual(["0", "1"]);

    match.obey({ type: "addSeat", name: "latecomer" });
    expect(match.view("team:2", "surface").grids.sight.cells).toContain(Sight.Unknown);
    expect(Object.keys(known(match))).toEqual(["0", "1", "2"]);
  });
});

describe("a rival's colony", () => {
  test("that is founded later is hidden until sighted, and then remembered as it was", () => {
    const { match, world, at, visit, goHome } = rivals();
    foundAt(world, world.colonies[1], at(60, 40));
    const [{ number }, hidden] = [world.colonies[2], world.colonies[2]];
    const stray = rowsOf(world).findLast((ant) => world.ants.colony[ant] === 2);
    carry(world, stray, 0, at(26, 24));
    lookAround(world);
    expect([Object.keys(known(match)), seen(match, `nest:${number}`)]).toEqual([["0", "1"], undefined]);
    expect(antsIn(seen(match, "surface").crowds.ants)).toMatchObject([{ colony: 1, id: 0 }]);

    hidden.mound = 5;
    visit(0, at(54, 40));
    goHome();
    hidden.mound = 9;
    lookAround(world);
    expect(known(match)[number]).toMatchObject({
      id: number,
      player: 1,
      x: 60,
      y: 40,
      mound: 5,
      figures: undefined,
    });
    expect(news(match, "sighted")).toMatchObject([{ rival: number, colony: 0, x: 60, y: 40 }]);
    expect(seen(match, `nest:${number}`).facts.colony).toBe(number);
  });

  test("is soil inside, but for what one's ants have seen there", () => {
    const { match, world, visit, goHome } = rivals();
    const { nest } = world.colonies[1];
    match.apply({ seat: "blue" }, { type: "paint", colony: 1, brush: "tunnel", cells: [[8, 6]] });
    const inside = () => {
      const { facts, grids, crowds } = seen(match, "nest:1");
      const at = (x, y) => [grids.ground.cells[cellAt(nest, x, y)], grids.sight.cells[cellAt(nest, x, y)]];
      expect(new Set(grids.plan.cells)).toEqual(new Set([0]));
      const rooms = Object.values(facts.rooms).map(({ kind }) => kind);
      return { nursery: at(14, 2), store: at(1, 3), rooms: rooms.sort(), brood: crowds.brood.count };
    };
    const unknown = [Ground.Soil, Sight.Unknown];
    expect(inside()).toEqual({ nursery: unknown, store: unknown, rooms: [], brood: 0 });
    visit(2, cellAt(nest, 15, 3));
    expect(inside()).toEqual({
      nursery: [Ground.Nursery, Sight.InSight],
      store: unknown,
      rooms: ["nursery"],
      brood: 6,
    });
    goHome();
    expect(inside()).toEqual({
      nursery: [Ground.Nursery, Sight.Remembered],
      store: unknown,
      rooms: [],
      brood: 0,
    });
  });
});

describe("fault 27: hidden state does not leak", () => {
  test("through the first snapshot", () => {
    const match = start("duel", 1);
    const { players, colonies } = seen(match, "overview").facts;
    expect([players[1].autopilot, colonies[1].figures]).toEqual([undefined, undefined]);
    expect(Object.values(seen(match, "nest:1").crowds).map(({ count }) => count)).toEqual([0, 0, 0, 0]);
    const piles = pilesOf(seen(match, "surface").crowds.piles);
    expect(piles.length).toBeLessThan(match.state.world.surface.piles.size / 2);
    expect(piles.filter(({ x, y }) => sightAt(match, x, y) !== Sight.InSight)).toEqual([]);
  });

  test("through an event: fruit is news only to a side that sees it fall", () => {
    const { match, world } = rivals({ rules: { foodRegrowth: 100, fruitFood: 300 } });
    play(match, 20);
    const told = news(match, "windfall");
    const fallen = [...world.surface.piles.values()].filter(({ kind }) => kind === "fruit");
    const inSight = fallen
      .map(({ cell }) => pointOf(world.surface, cell))
      .filter(({ x, y }) => sightAt(match, x, y) === Sight.InSight);
    expect(inSight.length).toBeGreaterThan(0);
    expect(told).toMatchObject(inSight);
  });

  test("through a refusal: a site beside a hidden colony is accepted, and the queen settles clear of it", () => {
    const { match, world, at } = rivals();
    foundAt(world, world.colonies[1], at(56, 10));
    expect(refusalOf(match, { type: "found", colony: 0, x: 80, y: 24 })).toBe("too-close");
    send(match, { type: "found", colony: 0, x: 54, y: 10 });
    expect(run(match, 120, () => world.colonies.length === 4)).toBe(true);
    const [{ x, y, colony: number }] = news(match, "founded");
    expect(Math.hypot(x - 56, y - 10)).toBeGreaterThanOrEqual(12);
    expect(news(match, "sighted")).toMatchObject([{ x: 56, y: 10 }]);

    // Her colony answers to the number that its player was given.
    expect(number).toBeGreaterThan(63);
    send(match, {
      type: "flag",
      colony: number,
      kind: "guard",
      nest: number,
      ...pointOf(world.colonies[3].nest, world.colonies[3].nest.throne),
    });
    expect(Object.values(known(match)[number].figures.flags)).toMatchObject([{ nest: number }]);
    expect(refusalOf(match, { type: "dig", colony: 3, x: 1, y: 1 })).toBe("not-your-colony");
  });

  test("through a refusal: each player has a share of the limit on colonies", () => {
    const spare = Array.from({ length: 58 }, (_, place) => ({
      ...BLUE,
      brood: 0,
      x: 4 + (place % 15) * 6,
      y: 2 + Math.floor(place / 15) * 4,
    }));
    const { match } = rivals({ others: [BLUE, ...spare] });
    const found = (seat, colony, x) => refusalOf(match, { type: "found", colony, x, y: 44 }, seat);
    expect([1, 2, 3, 4].map((colony) => found("blue", colony, colony * 14))).toEqual([
      undefined,
      undefined,
      "too-many-colonies",
      "too-many-colonies",
    ]);
    expect(found("red", 0, 14)).toBeUndefined();
  });

  test("through the ants: they walk to food that has gone unseen, and give up a foe that is out of sight", () => {
    const { match, world, at, visit, goHome, mate } = rivals();
    const pile = dropFood(world, 0, at(56, 8), "seeds", 0);
    pile.amount = 50;
    addCreature(world, "beetle", at(56, 40));
    const order = (what, y) =>
      refusalOf(match, { type: "order", order: what, ants: [world.ants.id[mate]], x: 56, y });
    expect([order("fetch", 8), order("attack", 40)]).toEqual(["no-food", "no-foe"]);

    visit(0, at(56, 8));
    goHome();
    removePile(world, 0, pile);
    expect(order("fetch", 8)).toBeUndefined();
    expect(run(match, 30, () => world.ants.order[mate] === 0)).toBe(true);
    expect(sightAt(match, 56, 8)).toBe(Sight.InSight);

    const [beetle] = world.creatures.values();
    beetle.cell = at(56, 40);
    carry(world, mate, 0, at(20, 40));
    visit(0, beetle.cell);
    expect(order("attack", 40)).toBeUndefined();
    match.step();
    goHome();
    expect(run(match, 1, () => world.ants.order[mate] === 0)).toBe(true);
  });

  test("through the seed: with a secret it sets the earth and nothing else", () => {
    const [one, other] = ["1", "2"].map((digit) => digit.repeat(32));
    const playedWith = (seed, secret, later) => {
      const colonies = [{ x: 24, y: 24, nest: { rows: NEST } }];
      const map = mapOf({
        surface: { width: 48, height: 48 },
        colonies,
        rules: { daySeconds: 20, foodRegrowth: 3, antsPerSpider: 20 },
      });
      const match = Match.start(colonyGame, { map, seed, secret });
      if (later) match.obey({ type: "conceal", secret: later });
      play(match, 30);
      return ["surface", "nest:0"].map((layer) => new Feed(layer, 1, seen(match, layer), 0).keyframe());
    };
    expect(playedWith(1, one)).toEqual(playedWith(2, one));
    expect(playedWith(1, one)).not.toEqual(playedWith(1, other));
    expect(playedWith(1, undefined, one)).not.toEqual(playedWith(1, undefined, other));
    expect(() => playedWith(1, "short")).toThrow("32 hex digits");
  });
});
