import { describe, expect, test } from "vitest";
import { raid } from "./rig.ts";

/** Entry points 1 and 2 lie these many cells west of the building's middle. */
function facing(symbol, first, second = first + 1) {
  const row = [..."............................."];
  [row[26], row[26 - second], row[26 - first]] = [symbol, "b", "a"];
  return `H${".".repeat(28)} ${".".repeat(29)} ${row.join("")} ${".".repeat(29)} ${".".repeat(29)}`;
}
/** They stay where they are released, and do no harm. */
const STILL = { range: 20, damage: 0 };
const rules = { raider: STILL, spitter: STILL, winged: STILL };

describe.each([1, 2, 3, 4, 5])("at level %i", (level) => {
  test.each([
    ["G", "guard"],
    ["T", "glue"],
  ])("%s has health 60 + 30L, damage 4 + L and range 5 + L/2", (symbol, kind) => {
    const range = Math.floor(5 + level / 2);
    const { release, run, unit, health } = raid(facing(symbol, range, range + 3), { level, rules });
    release("raider");
    run(2);
    expect([health(kind), unit("raider").health]).toEqual([[60 + 30 * level], 100 - 2 * (4 + level)]);

    const beyond = raid(facing(symbol, range + 1), { level, rules });
    beyond.release("raider");
    beyond.run(2);
    expect(beyond.unit("raider").health).toBe(100);
  });

  test(`a wall has health 100 + 40L, and ${level >= 3 ? "bursts in 5 by 5" : "does not burst"}`, () => {
    const drawing = `b....... .a.H${level}... ........ ..c...F. ........`;
    const tough = { ...STILL, health: 300 };
    const rig = raid(drawing, { rules: { raider: tough, winged: tough, major: { health: 300 } } });
    expect(rig.health("wall")).toEqual([100 + 40 * level]);
    rig.release("raider", 1);
    rig.release("raider", 3);
    rig.release("winged", 3);
    rig.must({ type: "steer", way: "east", strike: "blow" });
    rig.until(() => rig.health("wall")[0] === 0);
    const left = level >= 3 ? 100 : 300;
    const healths = ["major", "raider", "winged"].flatMap(rig.units).map(({ health }) => health);
    expect(healths).toEqual([left, 300, left, left]);
  });
});

test("a half cell of range counts", () => {
  // 5 across and 2 down is 5.39 cells.
  const { release, run, unit } = raid("H........... .....a...... ............ ..........G. ............", {
    rules,
  });
  release("raider");
  run(1);
  expect(unit("raider").health).toBe(95);
});

test("a guard post hits one ground target, stays on it, and cannot hit a flyer", () => {
  const { release, run, unit, units, facts } = raid(facing("G", 5, 3), { rules });
  release("winged", 2);
  run(2);
  release("raider");
  release("raider");
  run(1);
  release("spitter", 2);
  run(1);
  expect([...units("raider"), unit("spitter"), unit("winged")].map(({ health }) => health)).toEqual([
    90, 100, 100, 100,
  ]);
  expect(facts().units[facts().structures[0].aim].health).toBe(90);
});

test.each([
  [5, 95],
  [6, 100],
])("a glue tower hits a flyer at 4 cells, and leaves a raider at %i with %i", (distance, health) => {
  const { release, run, unit } = raid(facing("T", 4, distance), { rules });
  release("winged");
  release("raider", 2);
  run(1);
  expect([unit("winged").health, unit("raider").health]).toEqual([95, health]);
});

test.each([
  ["F", "garden", 40],
  ["R", "royal", 100],
])("%s, a %s, has health %i and does nothing", (symbol, kind, full) => {
  const { release, run, unit, health } = raid(facing(symbol, 3), { rules, level: 5 });
  release("raider");
  run(20);
  expect([health(kind), unit("raider").health]).toEqual([[full], 100]);
});

test("a fallen tower shoots no more, though its last shot lands", () => {
  const { release, run, unit } = raid(
    `${facing("G", 3)} .${".".repeat(28)} .F${".".repeat(27)} ${".".repeat(29)}`,
    {
      rules: { raider: { range: 3, damage: 90, speed: 1 } },
    },
  );
  release("raider");
  run(5);
  expect(unit("raider").health).toBe(95);
});
