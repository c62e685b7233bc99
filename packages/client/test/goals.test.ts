import type { Overview } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { tabledSamples } from "../src/colony/charts/series.ts";
import { deathsInWords, killsInWords } from "../src/colony/charts/tallies.ts";
import { bearing, verdictOf } from "../src/colony/goals/wording.ts";

function ended(names: string[], winners: string[], lost: string[]) {
  const players = names.map((name, number) => ({ name, number, lost: lost.includes(name) }));
  const colonies = players.map(({ name, number }) => ({ name: `${name}'s hill`, player: number }));
  const events = lost.map((name, place) => ({
    event: { kind: "ended", colony: names.indexOf(name), cause: place === 0 ? "combat" : "starvation" },
  }));
  const objectives = [5, 1].map((have) => ({ have, need: 5 }));
  const facts = { players, colonies, goal: { objectives }, outcome: { winners, reason: "So it went" } };
  return { facts, events } as unknown as Overview;
}
const [ONE, TWO] = [["ada"], ["ada", "bo"]];

// biome-ignore format: one case a line
test.each([
  [ended(ONE, ONE, []), "ada", "victory", "Victory", "So it went."],
  [ended(ONE, [], ONE), undefined, "queen", "The queen is dead", "The queen of ada's hill was killed in a fight."],
  [ended(ONE, [], []), "ada", "time", "Time has run out", "Objectives met: 1 of 2."],
  [ended(TWO, TWO, []), undefined, "victory", "Ada and bo won", "So it went."],
  [ended(TWO, ONE, []), "bo", "outdone", "Ada won", "So it went."],
  [ended(TWO, ONE, ["bo"]), "bo", "queen", "The queen is dead", "The queen of bo's hill was killed in a fight. Ada won."],
  [ended(TWO, [], TWO), "bo", "queen", "The queen is dead", "The queen of bo's hill starved."],
  [ended(TWO, [], TWO), undefined, "queen", "The queens are dead", "So it went."],
])("ending %# is told from the side of whoever sees it", (overview, seat, kind, title, text) => {
  expect(verdictOf(overview, seat)).toEqual({ kind, title, text });
});

test("north is up", () => {
  const towards = (x: number, y: number) => bearing({ x: 48, y: 48 }, { x, y });
  expect([towards(50, 0), towards(95, 95), towards(0, 47), towards(0, 49), towards(0, 5)]).toEqual([
    "north",
    "south-east",
    "west",
    "west",
    "north-west",
  ]);
});

test("the charts' table has the first sample, the last, and no more than twelve", () => {
  for (let count = 2; count < 300; count++) {
    const samples = tabledSamples(count);
    expect([samples[0], samples.at(-1)]).toEqual([0, count - 1]);
    expect(samples.length).toBeLessThanOrEqual(12);
  }
});

test("deaths and kills are told largest first, without the noughts", () => {
  expect(deathsInWords({ starvation: 2, age: 0, combat: 1500 })).toBe("1,500 in fights, 2 of hunger");
  expect(killsInWords({ spider: 1, beetle: 0, raider: 0, ant: 3 })).toBe("3 rival ants, 1 spider");
  expect(deathsInWords({ starvation: 0, age: 0, combat: 0 })).toBe("None yet");
});
