import { Ground } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { setGround } from "../src/state/terrain.ts";
import { events, figures, NEST, report, run, send, summary } from "./rig.ts";
import { BLUE_DOOR, FED, flagOf, inside, isQueenDead, RAID, war, warriorsOf } from "./war-rig.ts";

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

  test("that meets warriors at the rival's door is an attack on the rival, and not on home", () => {
    const match = war({ blue: { ants: { warrior: 15, foodmanager: 2 } } });
    send(match, RAID);
    const fights = (id) => figures(match, id).alerts.filter(({ kind }) => kind === "attacked");
    expect(run(match, 120, () => fights(0).length > 0 && fights(1).length > 0)).toBe(true);
    expect([...fights(0), ...fights(1)]).toMatchObject([
      { text: "Fighting a rival afield", urgent: false },
      { text: "Rival ants are attacking", urgent: true },
    ]);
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
