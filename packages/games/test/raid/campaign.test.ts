import { Match } from "@formicary/engine";
import { HEROES, MARCHES, SEAT, TROOPS } from "@formicary/protocol/raid";
import { describe, expect, test } from "vitest";
import { raidGame } from "../../src/raid/game.ts";
import { bundled } from "../bundled.ts";
import { levelOf, mapOf, raid, seated, shipped } from "./rig.ts";

const EASY = "a..1.... H.....F. ........";
const DEADLY = "a...... H....G. .......";
const NO_TROOPS = Object.fromEntries(TROOPS.map((troop) => [troop, { count: 0 }]));

function winLevel({ must, until, facts }, hero = "major", march = undefined) {
  until(() => facts().phase === "muster");
  must({ type: "begin", hero, march });
  must({ type: "release", troop: "winged", point: 1 });
  until(() => facts().phase === "aftermath");
}

describe("a level", () => {
  test("is won when every building but the walls is destroyed", () => {
    const { release, until, match, health } = raid(EASY);
    release("winged");
    until(() => match.outcome);
    expect([match.outcome.winners, health("wall")]).toEqual([[SEAT], [140]]);
  });

  test("is won even if the last ant falls with the last building", () => {
    const rules = { ...NO_TROOPS, guard: { damage: 99 }, major: { damage: 90, ahead: 5 } };
    const { must, run, match, facts } = raid(DEADLY, { rules });
    must({ type: "steer", strike: "blow" });
    run(1);
    expect([match.outcome.winners, facts().units]).toEqual([[SEAT], {}]);
  });

  test("is not lost while a troop that can attack is in reserve or alive, but a medic does not count", () => {
    const rules = { ...NO_TROOPS, raider: { count: 1 }, medic: { count: 1, healing: 0 } };
    const { release, until, run, match, unit, send } = raid(DEADLY, { rules });
    release("medic");
    until(() => !unit("major"));
    expect(send({ type: "steer", way: "east" }).code).toBe("no-hero");
    run(50);
    release("raider");
    run(5);
    expect(match.outcome).toBeUndefined();
    until(() => !unit("raider"));
    expect(match.outcome).toEqual({ winners: [], reason: expect.stringMatching(/are dead/) });
    expect(unit("medic")).toBeDefined();
  });

  test("is not lost while the hero lives, until its time is up", () => {
    const { run, match } = raid(EASY, { rules: NO_TROOPS, seconds: 60 });
    run(599);
    expect(match.outcome).toBeUndefined();
    run(1);
    expect(match.outcome).toEqual({ winners: [], reason: "The time ran out." });
  });

  test("is lost by quitting", () => {
    const { must, match } = raid(EASY);
    must({ type: "quit" });
    expect(match.outcome).toEqual({ winners: [], reason: "The raid was called off." });
    expect(raidGame.result(match.state, SEAT)).toBeUndefined();
  });

  test.each([
    [EASY, 60, 3],
    [EASY, 1, 2],
    [DEADLY, 60, 2],
    [DEADLY, 1, 1],
  ])("earns a star for the win, one for a living hero and one for par (%#)", (drawing, parSeconds, stars) => {
    const { release, until, match } = raid(drawing, { parSeconds });
    release("winged");
    const ticks = until(() => match.outcome);
    const grade = { merit: stars, words: `${stars} of 3 stars` };
    expect(raidGame.result(match.state, SEAT)).toEqual({ measure: "time", value: ticks / 10, grade });
  });
});

describe("a campaign", () => {
  const three = (rest) =>
    seated(
      mapOf(
        [EASY, EASY, EASY].map((drawing) => levelOf(drawing)),
        rest,
      ),
    );

  test("is won with its third level, and has a fresh hero and fresh troops for each", () => {
    const rig = three();
    for (const [level, hero] of ["major", "queen", "major"].entries()) {
      expect(rig.match.outcome).toBeUndefined();
      winLevel(rig, hero);
      expect([rig.facts().level, rig.units(hero).length, rig.facts().reserve.winged]).toEqual([level, 1, 2]);
    }
    expect(rig.match.outcome.winners).toEqual([SEAT]);
    expect(raidGame.summary(rig.match.state)).toMatchObject({ won: true, destroyed: 3, stars: 9 });
  });

  test("keeps the march that it began with, and takes no orders between levels", () => {
    const rig = three();
    expect(rig.send({ type: "release", troop: "raider", point: 1 }).code).toBe("not-begun");
    winLevel(rig, "major", "round");
    expect(rig.send({ type: "begin", hero: "major" }).code).toBe("begun");
    rig.until(() => rig.facts().phase === "muster");
    expect(rig.send({ type: "begin", hero: "major", march: "straight" }).code).toBe("march-fixed");
    rig.must({ type: "begin", hero: "major" });
    expect(rig.match.state.battle.march).toBe("round");
  });

  test.each([true, false])("with retries: %s, keeps its progress past a lost level, or ends", (retries) => {
    const rig = three({ retries });
    winLevel(rig);
    rig.until(() => rig.facts().phase === "muster");
    rig.must({ type: "begin", hero: "major" });
    rig.run(3100);
    expect(rig.match.outcome === undefined).toBe(retries);
    expect(rig.facts().reports.map(({ ending }) => ending)).toEqual(["razed", "out-of-time"]);
    if (!retries) return;
    winLevel(rig);
    winLevel(rig);
    expect(raidGame.result(rig.match.state, SEAT).value).toBeGreaterThan(300);
  });

  test("waits for people who have gone, and lets go of their keys", () => {
    const { match, must, run, facts, unit } = raid("H........... a.........F. ............");
    must({ type: "steer", way: "east" });
    run(2);
    match.obey({ type: "cover", seat: SEAT, covered: true });
    run(100);
    expect(facts()).toMatchObject({ ticks: 2, waiting: true, reserve: { raider: 10, mimic: 3 } });
    match.obey({ type: "cover", seat: SEAT, covered: false });
    run(10);
    expect([facts().ticks, unit("major").x]).toEqual([12, 1]);
  });
});

describe("the shipped levels", async () => {
  const { raidGame: quickGame } = await bundled("packages/games/src/raid/game.ts");

  test.each([1, 2, 3])("level %i has one more than that of each defence, at mixed levels", (number) => {
    const { buildings } = shipped(`raid-${number}`).levels[0];
    const levels = (kind) => buildings.filter((each) => each.kind === kind).map(({ level }) => level);
    expect([levels("guard").length, levels("glue").length]).toEqual([number + 1, number + 1]);
    expect(new Set([...levels("guard"), ...levels("glue")]).size).toBeGreaterThan(1);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("the bot wins all three from seed %i, for no score", (seed) => {
    const match = Match.start(quickGame, { map: shipped("raid"), seed });
    while (!match.outcome) match.step();
    expect(raidGame.summary(match.state)).toMatchObject({ won: true, destroyed: 34, buildings: 34 });
    expect(raidGame.result(match.state, SEAT)).toBeUndefined();
  });

  const rushes = [1, 2, 3].flatMap((point) =>
    MARCHES.flatMap((march) => HEROES.map((hero) => [point, march, hero])),
  );
  test.each(rushes)(
    "everything at point %i, going %s, with an idle %s, loses the third",
    (point, march, hero) => {
      const { must, release, facts, match, run } = seated(shipped("raid-3"));
      must({ type: "begin", hero, march });
      for (const troop of TROOPS)
        while (facts().reserve[troop] > 0) release(troop, troop === "medic" ? 1 : point);
      run(600);
      // They are all dead long before the time is up.
      expect(Object.values(facts().units).filter(({ kind }) => kind !== "medic")).toMatchObject([
        { kind: hero },
      ]);
      run(3000);
      expect(match.outcome.winners).toEqual([]);
    },
  );
});
