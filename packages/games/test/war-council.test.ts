import { Match } from "@formicary/engine";
import { describe, expect, test } from "vitest";
import { mapOf, play, send, start, summary } from "../../../scripts/soak/runs.ts";
import { autopilot } from "../src/colony/autopilot/index.ts";
import { createMemory } from "../src/colony/autopilot/memory.ts";
import { colonyGame } from "../src/index.ts";

const army = (warrior) => ({ explorer: 20, miner: 3, childcare: 4, foodmanager: 8, warrior });
const colony = (player, x, warriors, y = 16) => ({
  player,
  x,
  y,
  food: 500,
  generation: 4,
  ants: army(warriors),
});

/** Red's autopilot against a blue who does nothing unless the test says so. */
function front({ mode = "versus", red = 40, blue = 0, rules = {}, ...orders } = {}) {
  const match = start(
    {
      mode,
      surface: { width: 96, height: 32, food: [{ x: 12, y: 26, amount: 3000 }] },
      colonies: [colony("red", 8, red), colony("blue", 88, blue)],
      rules: { truceSeconds: 0, predators: false, laying: false, ...rules },
    },
    1,
  );
  send(match, { type: "autopilot", on: true, strategy: "rush", ...orders });
  asBlue(match, { type: "autopilot", on: false });
  return match;
}

const asBlue = (match, command) =>
  expect(match.apply({ seat: "blue", host: false }, command)).toBeUndefined();
const figures = (match) => match.view("team:0", "overview").facts.colonies[0].figures;
const flags = (match, kind) => Object.values(figures(match).flags).filter((flag) => flag.kind === kind);
const thought = (match, area) => figures(match).thinking.find((each) => each.area === area);
const BLUE_RAID = { type: "flag", colony: 1, kind: "attack", x: 8, y: 16, share: 100 };

function until(match, seconds, isSo) {
  for (let left = seconds; left > 0 && !isSo(); left--) play(match, 1);
  return Boolean(isSo());
}

describe("the war area", () => {
  test("keeps the truce, then raids, wins, and gives its reasons", () => {
    const match = front({ rules: { truceSeconds: 10 } });
    const thoughts = new Set();
    until(match, 150, () => thoughts.add(thought(match, "war")?.doing.split(" ")[0]) && match.outcome);
    expect([...thoughts]).toEqual([undefined, "Keeping", "Mustering", "Marching", "Invading"]);
    expect(match.outcome.winners).toEqual(["red"]);
  });

  test.each([
    ["outside versus", { mode: "sandbox" }],
    ["with fewer warriors than its strategy wants", { strategy: "greed" }],
    ["when it is switched off", { on: false, area: "war" }],
  ])("starts no war %s", (_, changes) => {
    const match = front(changes);
    expect(until(match, 20, () => flags(match, "attack").length > 0)).toBe(false);
  });

  test("leaves a raid that its player called off, or changed, as the player left it", () => {
    const [dropped, changed] = [front(), front()];
    for (const match of [dropped, changed]) play(match, 3);
    const [{ id, x, y }] = flags(dropped, "attack");
    send(dropped, { type: "unflag", colony: 0, flag: id });
    send(changed, { type: "flag", colony: 0, flag: id, kind: "attack", x, y, aim: "stores" });
    for (const match of [dropped, changed]) play(match, 60);
    expect(flags(dropped, "attack")).toEqual([]);
    expect(thought(dropped, "war").doing).toBe("Leaving the raids to you");
    expect(flags(changed, "attack")).toMatchObject([{ id, raid: { aim: "stores" } }]);
  });

  test("takes only the warriors that its player's flags leave", () => {
    const match = front();
    send(match, { type: "flag", colony: 0, kind: "guard", x: 20, y: 16, share: 30 });
    play(match, 3);
    expect([...flags(match, "guard"), ...flags(match, "attack")].map(({ wanted }) => wanted)).toEqual([
      12, 28,
    ]);
  });

  test("searches out a queen whose colony it has never seen", () => {
    const match = front({
      red: 60,
      rules: { laying: true, antsPerQueen: 1, queenCost: 20, broodSeconds: 5 },
    });
    send(match, { type: "autopilot", on: false });
    asBlue(match, { type: "found", colony: 1, x: 94, y: 1 });
    expect(until(match, 90, () => summary(match).colonies.length === 3)).toBe(true);
    const { world } = match.state;
    world.dying.set(world.colonies[1].queen, "starvation");
    play(match, 1);
    // Red has seen the old colony dead, and nothing of the new.
    world.knowledge.get(0).colonies.get(1).queenAlive = false;
    world.knowledge.get(0).colonies.delete(2);
    send(match, { type: "autopilot", on: true, area: "war" });
    play(match, 2);
    expect(thought(match, "war").doing).toMatch(/Searching/);
    expect(flags(match, "attack")).toHaveLength(1);
    expect(until(match, 400, () => match.outcome)).toBe(true);
    expect(match.outcome.winners).toEqual(["red"]);
  });

  test("draws each strategy, by the match's secret and not its seed", () => {
    const drawn = Array.from({ length: 12 }, (_, secret) => {
      const match = Match.start(colonyGame, {
        map: mapOf("duel"),
        seed: 1,
        secret: secret.toString(16).repeat(32),
      });
      match.step();
      return match.state.autopilots[0].campaign.drawn;
    });
    expect(new Set(drawn)).toEqual(new Set(["rush", "greed", "defence"]));
  });
});

test("in any mode it meets a raid in the shaft and then stands down, unless it is easy", () => {
  const [normal, easy] = ["normal", "easy"].map((strength) =>
    front({ mode: "sandbox", red: 16, blue: 20, strength }),
  );
  for (const match of [normal, easy]) asBlue(match, BLUE_RAID);
  expect(until(normal, 90, () => thought(normal, "defence")?.doing === "Holding the shaft")).toBe(true);
  expect(flags(normal, "guard")).toMatchObject([{ nest: 0, share: 100 }]);
  expect(until(normal, 90, () => flags(normal, "guard").length === 0)).toBe(true);
  expect(normal.outcome).toBeUndefined();
  expect(until(easy, 90, () => flags(easy, "guard").length > 0)).toBe(false);
});

test.each(["easy", "hard"])(
  "%s, played from outside on copies of its side's views, fights the same war",
  (strength) => {
    const [inside, outside] = [front({ strength, blue: 12 }), front({ on: false, blue: 12 })];
    const memory = { ...createMemory(1, 0, strength), strategy: "rush" };
    for (let tick = 0; tick < 800; tick++) {
      const view = (layer) => structuredClone(outside.view("team:0", layer));
      for (const command of tick % 20 === 0 ? autopilot({ player: 0, tick, view }, memory) : [])
        outside.apply({ seat: "red", host: false }, colonyGame.commandSchema.parse(command));
      inside.step();
      outside.step();
    }
    expect(summary(inside).colonies[1].deaths.combat).toBeGreaterThan(5);
    expect(summary(outside)).toEqual(summary(inside));
  },
);

test("under fog it keeps after a beetle that has passed out of sight", () => {
  const match = start(
    {
      surface: { width: 96, height: 32 },
      colonies: [{ ...colony("red", 8, 14), ants: { warrior: 14, miner: 1 } }, colony("blue", 88, 0)],
      creatures: [{ kind: "beetle", x: 40, y: 16 }],
      rules: { predators: false, laying: false, foodRegrowth: 0 },
    },
    1,
  );
  const { ants, surface } = match.state.world;
  const scout = ants.job.indexOf(1);
  play(match, 1);
  const home = [ants.space[scout], ants.cell[scout]];
  for (let tick = 0; tick < 11; tick++) {
    [ants.space[scout], ants.cell[scout]] = [0, 16 * surface.width + 37];
    match.step();
  }
  expect(flags(match, "attack")).toHaveLength(1);
  [ants.space[scout], ants.cell[scout]] = home;
  expect(until(match, 60, () => figures(match).kills.beetle === 1)).toBe(true);
});
