import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { events, figures, groundAt, NEST, refusalOf, report, run, send, summary } from "./rig.ts";
import { asBlue, FED, flagOf, inside, isQueenDead, plugShaft, RAID, war, warriorsOf } from "./war-rig.ts";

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
