// As `small-print.test.ts`, for alarms, fights and raids.

import { cellAt } from "@formicary/engine";
import { Pose } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { addCreature } from "../src/creatures/arrivals.ts";
import { carry } from "./hidden-changes.ts";
import { antsOf, colony, events, report, run, send } from "./rig.ts";
import { FED, flagOf, inside, RAID, war, warriorsOf } from "./war-rig.ts";

describe("an alarm", () => {
  const WIDE = { width: 96, height: 24 };

  test("far from home sends the foragers there home", () => {
    const creatures = [{ kind: "spider", x: 80, y: 12 }];
    const match = colony({
      surface: WIDE,
      x: 8,
      y: 12,
      ants: { explorer: 2 },
      creatures,
      timelines: { movement: 0 },
    });
    const { world } = match.state;
    const [near, far] = antsOf(match);
    carry(world, near.row, 0, cellAt(WIDE, 75, 12));
    carry(world, far.row, 0, cellAt(WIDE, 60, 12));
    run(match, 1);
    expect(antsOf(match).map(({ doing }) => doing)).toEqual(["Heading home", "Setting out to look for food"]);
  });

  test("at the door keeps workers in until it is over", () => {
    const rules = { spiderDamage: 0, spiderHealth: 30_000 };
    const creatures = [{ kind: "spider", x: 24, y: 24 }];
    const match = colony({ ants: { explorer: 6, warrior: 8 }, creatures, rules });
    const { world } = match.state;
    for (const { row } of antsOf(match, "warrior")) carry(world, row, 0, cellAt(world.surface, 24, 24));
    for (const { row } of antsOf(match, "explorer")) carry(world, row, 1, world.colonies[0].nest.throne);
    const outside = () => antsOf(match, "explorer").filter(({ place }) => place.nest === undefined).length;
    expect(run(match, 10, outside)).toBe(false);
    world.creatures.clear();
    expect(run(match, 10, () => outside() === 6)).toBe(true);
  });

  test.each([
    [14, 1],
    [16, 2],
  ])("is news again only after 15 s of peace: %i s make %i events", (seconds, count) => {
    const match = colony({ ants: { warrior: 1 }, timelines: { movement: 0 } });
    const { world } = match.state;
    const cell = cellAt(world.surface, 4, 4);
    carry(world, antsOf(match)[0].row, 0, cell);
    for (const peace of [seconds, 0]) {
      addCreature(world, "raider", cell);
      run(match, 1);
      world.creatures.clear();
      run(match, peace);
    }
    expect(events(match, "attacked")).toHaveLength(count);
  });
});

test.each([
  [1, 0],
  [2, 1],
])("it takes two to carry a beetle: %i bring home %i", (explorer, hauled) => {
  const match = colony({ ants: { explorer }, creatures: [{ kind: "beetle", x: 30, y: 24 }] });
  const { world } = match.state;
  const [beetle] = world.creatures.values();
  Object.assign(beetle, { health: 0, pose: Pose.Dead, beatsLeft: 240 });
  for (const { row } of antsOf(match)) carry(world, row, 0, beetle.cell);
  run(match, 20);
  expect(events(match, "hauled")).toHaveLength(hauled);
});

describe("in a fight", () => {
  /** Full-grown ants on the cell of some creatures, for one action beat. */
  function beat(job, creatures) {
    const rules = { spiderDamage: 0, raiderDamage: 2, workerDamage: 8, warriorDamage: 8 };
    const placed = creatures.map((kind) => ({ kind, x: 4, y: 4 }));
    const match = colony({
      ants: { [job]: 1 },
      generation: 4,
      creatures: placed,
      rules,
      timelines: { movement: 0 },
    });
    const { world } = match.state;
    const [{ id, row, fullHealth }] = antsOf(match);
    carry(world, row, 0, cellAt(world.surface, 4, 4));
    run(match, 0.5);
    const first = match.game.inspect(match.state, "spectators", { about: "creature", id: 1 });
    return { dealt: first.fullHealth - first.health, taken: fullHealth - report(match, id).health };
  }

  test("a spider takes half the harm from a worker", () => {
    const dealt = (job, kind) => beat(job, [kind]).dealt;
    expect([dealt("miner", "spider"), dealt("warrior", "spider"), dealt("miner", "raider")]).toEqual([
      2, 4, 4,
    ]);
  });

  test("four foes can get at an ant in the open", () => {
    const taken = (count) => beat("warrior", Array(count).fill("raider")).taken;
    expect([3, 4, 7].map(taken)).toEqual([3, 4, 4]);
  });
});

describe("a raid's wave", () => {
  const secondsUntil = (match, holds) => {
    const start = match.tick;
    expect(run(match, 120, holds)).toBe(true);
    return (match.tick - start) / 10;
  };
  const isOut = (match) => () => flagOf(match).raid.phase !== "mustering";

  test("makes do with half its warriors after 40 s", () => {
    const match = war({ rules: FED });
    send(match, {
      type: "order",
      ants: warriorsOf(match)
        .slice(10)
        .map(({ id }) => id),
      order: "go",
      x: 2,
      y: 2,
    });
    send(match, RAID);
    expect(secondsUntil(match, isOut(match))).toBe(40);
  });

  test("that found the stores bare is followed by the next after a minute", () => {
    const match = war({ rules: FED, blue: { food: 0 } });
    send(match, { ...RAID, aim: "stores" });
    secondsUntil(match, isOut(match));
    secondsUntil(match, () => !isOut(match)());
    expect(flagOf(match).raid.ended).toBe("bare");
    expect(secondsUntil(match, isOut(match))).toBe(60);
  });

  test.each([
    [60, "beaten"],
    [40, undefined],
  ])(
    "with a quarter left, and the queen in sight at %i percent of her health, ends as %s",
    (percent, ended) => {
      const match = war({ rules: { ...FED, warriorDamage: 0, workerDamage: 0 } });
      const { ants, colonies, dying } = match.state.world;
      send(match, RAID);
      secondsUntil(match, () => inside(match).filter(({ place }) => place.y >= 3).length >= 10);
      const [party, { queen }] = [warriorsOf(match).filter(({ row }) => ants.inParty[row]), colonies[1]];
      ants.health[queen] = percent * 1000;
      party.sort((first, second) => (second.place.nest ?? 0) - (first.place.nest ?? 0));
      for (const { row } of party.slice(party.length >> 2)) dying.set(row, "combat");
      run(match, 1);
      expect(flagOf(match).raid.ended).toBe(ended);
    },
  );

  test("that was beaten holds back a smaller one only until the flag is planted again", () => {
    const match = war({ rules: FED });
    send(match, RAID);
    secondsUntil(match, isOut(match));
    for (const { row } of warriorsOf(match).slice(4)) match.state.world.dying.set(row, "combat");
    run(match, 1);
    expect(run(match, 50, isOut(match))).toBe(false);
    send(match, { ...RAID, flag: 1 });
    expect(run(match, 10, isOut(match))).toBe(true);
  });

  test("goes on without a warrior who is ordered away, or possessed", () => {
    const match = war({ rules: FED });
    send(match, RAID);
    secondsUntil(match, isOut(match));
    const { party } = flagOf(match).raid;
    const [first, second] = warriorsOf(match).filter(({ row }) => match.state.world.ants.inParty[row]);
    send(match, { type: "order", ants: [first.id], order: "go", x: 2, y: 2 });
    send(match, { type: "possess", ant: second.id });
    run(match, 1);
    expect(flagOf(match).raid.party).toBe(party - 2);
  });

  test("takes lootLoad for each warrior", () => {
    const match = war({ warriors: 3, rules: { ...FED, lootLoad: 15 }, stored: 0 });
    send(match, { ...RAID, aim: "stores" });
    secondsUntil(match, () => flagOf(match).raid.ended === "laden" && !isOut(match)());
    expect(warriorsOf(match).map(({ load }) => load)).toEqual([15, 15, 15]);
  });
});
