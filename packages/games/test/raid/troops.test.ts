import { expect, test } from "vitest";
import { raid } from "./rig.ts";

const LANE = `
  H.......................
  a.....................F.
  ........................`;
const WALLED = `
  H.....1......
  ......1......
  a.....1....F.
  ......1......
  ......1......`;
const GATED = `
  H.....1......
  ......1......
  a.....1....F.
  ......1......
  ......1......
  .............`;

test("a level has 10 raiders, 7 spitters, 3 mimics, 3 winged ants, 5 bombers and a medic, and no more", () => {
  const { facts, release, send, units } = raid(LANE);
  const counts = { raider: 10, spitter: 7, mimic: 3, winged: 3, bomber: 5, medic: 1 };
  expect(facts().reserve).toMatchObject(counts);
  for (const [troop, count] of Object.entries(counts)) {
    for (let released = 0; released < count; released++) release(troop);
    expect(units(troop).map(({ health }) => health)).toEqual(
      Array(count).fill(troop === "medic" ? 250 : 100),
    );
    expect(send({ type: "release", troop, point: 1 })).toMatchObject({ code: "none-left" });
  }
});

test("troops come in at the point that is named, and a medic only at the first", () => {
  const { release, send, units } = raid("a.b.c..... H.......F. ..........");
  for (const point of [1, 2, 3]) release("raider", point);
  expect(units("raider").map(({ x }) => x)).toEqual([0, 2, 4]);
  expect(send({ type: "release", troop: "medic", point: 2 })).toMatchObject({ code: "wrong-point" });
});

test.each([
  ["raider", 5, 1, 20],
  ["spitter", 5, 1, 17],
  ["mimic", 5, 1, 17],
  ["winged", 5, 5, 20],
  ["bomber", 10, 2, 20],
])("a %s goes %i cells a second, and deals %i a tick from x = %i", (troop, speed, damage, x) => {
  const { release, run, unit, until, health } = raid(LANE);
  release(troop);
  run(10);
  expect(unit(troop).x).toBe(speed);
  until(() => unit(troop).hitting);
  run(2);
  expect([unit(troop).x, health("garden")]).toEqual([x, [40 - 3 * damage]]);
});

test("a raider bites the nearest building, and then the next", () => {
  const { release, until, health } = raid("....H........ .F......a..F. .............");
  release("raider");
  until(() => health("garden")[1] === 0);
  expect(health("garden")).toEqual([40, 0]);
  until(() => health("garden")[0] === 0);
});

test("a spitter's range is a circle, and reaches over walls", () => {
  const drawing = (row) => `${row} ${"........ ".repeat(2)}..111111 ..1..... ..1...F. ..1.....`;
  // The garden's nearest cell is 5, 4: four rows below the first start, and four rows and a column from the second.
  const [near, far] = [raid(drawing("H....a..")), raid(drawing("H...a..."))];
  for (const { release, run } of [near, far]) {
    release("spitter");
    run(1);
  }
  expect([near.health("garden"), far.health("garden")]).toEqual([[39], [40]]);
  far.until(() => far.match.outcome);
  expect(new Set(far.health("wall"))).toEqual(new Set([140]));
});

test("going straight, a raider breaks the wall in her line though there is a gate", () => {
  const { release, until, match, health } = raid(GATED);
  release("raider");
  until(() => match.outcome);
  expect(health("wall")).toEqual([140, 140, 0, 140, 140]);
});

test("going round, she takes the gate, and breaks a wall only where there is none", () => {
  for (const [drawing, broken] of [
    [GATED, 0],
    [WALLED, 1],
  ]) {
    const { release, until, match, health } = raid(drawing, { march: "round" });
    release("raider");
    until(() => match.outcome);
    expect(health("wall").filter((left) => left < 140)).toEqual(Array(broken).fill(0));
  }
});

test("ground troops go round rock and water, and slip between no two walls that meet at a corner", () => {
  const drawing = "H..#..1...... a..~..1....F. ...#...1..... .......1.....";
  const { release, until, match, health } = raid(drawing, { march: "round" });
  release("raider");
  until(() => match.outcome);
  expect(health("wall").filter((left) => left === 0)).toHaveLength(1);
});

test.each(["winged", "bomber"])("a %s flies over walls", (troop) => {
  const { release, until, match, health } = raid(WALLED);
  release(troop);
  until(() => match.outcome);
  expect(health("wall")).toEqual(Array(5).fill(140));
});

test("a bomber passes a nearer garden for a defence, and then comes back for it", () => {
  const { release, until, health } = raid("H................... a..F..............G. ....................");
  release("bomber");
  until(() => health("guard")[0] === 0);
  expect(health("garden")).toEqual([40]);
  until(() => health("garden")[0] === 0);
});

test("a mimic cannot be targeted for ten seconds", () => {
  const { release, run, unit } = raid("H............ .......a...G. .............", { level: 5 });
  release("mimic");
  run(99);
  expect(unit("mimic")).toMatchObject({ health: 100, hidden: true });
  run(1);
  expect(unit("mimic")).toMatchObject({ health: 100, hidden: undefined });
  run(1);
  expect(unit("mimic").health).toBe(91);
});

test("splash hurts a hidden mimic", () => {
  const { release, run, unit } = raid("H............ .......a...T. .............");
  release("mimic");
  run(1);
  expect(unit("mimic").health).toBe(100);
  release("spitter");
  run(1);
  expect(unit("mimic")).toMatchObject({ health: 95, hidden: true });
});

const TOUGH = { garden: { health: 10_000 } };

test("a medic flies at double speed to the nearest wounded, and heals her from seven cells", () => {
  const drawing = `H........1..............c... a........1.............b..F. .........1..................`;
  const { release, run, unit, wound } = raid(drawing, { rules: TOUGH });
  release("spitter", 2);
  release("medic");
  wound("spitter", 10);
  run(10);
  expect([unit("medic").x, unit("spitter").health]).toEqual([10, 10]);
  run(7);
  expect([unit("medic").x, unit("spitter").health]).toEqual([16, 50]);
  run(9);
  expect([unit("medic").x, unit("spitter").health]).toEqual([16, 100]);
});

test("with nobody wounded, a medic follows the nearest troop", () => {
  const { release, run, unit } = raid(LANE, { rules: TOUGH });
  release("raider");
  release("medic");
  run(60);
  expect([unit("raider").x, unit("medic").x]).toEqual([20, 13]);
});

test("a medic heals ground, air and hero in 3 by 3, and never a medic", () => {
  const rules = { ...TOUGH, medic: { count: 2 } };
  const { release, run, units, wound } = raid("...H.... .b.a.F.. ...c....", { rules });
  for (const [troop, point] of [
    ["raider", 1],
    ["winged", 3],
    ["spitter", 2],
    ["medic", 1],
    ["medic", 1],
  ])
    release(troop, point);
  const kinds = ["raider", "winged", "major", "spitter", "medic"];
  for (const kind of kinds) wound(kind, kind === "major" ? 30 : 50);
  run(1);
  // Both medics heal round the raider, who is nearest. The spitter is two cells from her.
  expect(kinds.flatMap(units).map(({ health }) => health)).toEqual([90, 90, 70, 50, 50, 50]);
});

test("rage doubles speed and damage for a while, three times in a level", () => {
  const { release, run, must, send, unit, until, health } = raid(LANE, { rules: TOUGH });
  const rage = { type: "scent", scent: "rage" };
  release("raider");
  must(rage);
  run(10);
  expect(unit("raider").x).toBe(10);
  until(() => unit("raider").hitting && !unit("raider").stride);
  const before = health("garden")[0];
  must(rage);
  run(30);
  expect(before - health("garden")[0]).toBe(20 * 2 + 10);
  must(rage);
  expect(send(rage)).toMatchObject({ code: "none-left" });
});

test("the healing scent raises health by half, up to full, and is not wasted on the unhurt", () => {
  const { release, must, send, unit, wound, facts } = raid(LANE);
  const heal = { type: "scent", scent: "heal" };
  release("raider");
  expect(send(heal)).toMatchObject({ code: "unhurt" });
  wound("raider", 40);
  wound("major", 80);
  must(heal);
  expect([unit("raider").health, unit("major").health, facts().reserve.heal]).toEqual([60, 100, 2]);
});
