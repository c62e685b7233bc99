import type { ColonyFacts, Thought } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rankedAlerts } from "../src/colony/news/alerts.ts";
import { Bulletin, LINE_MS, MOST_LINES, REST_MS } from "../src/colony/news/bulletin.ts";
import { type NewsEvent, storyOf, Weight } from "../src/colony/news/stories.ts";
import { newestFirst } from "../src/colony/news/thoughts.ts";
import { CuePace } from "../src/sound/cues.ts";

const event = (fields: object) => ({ tick: 1, colony: 0, x: 0, y: 0, ...fields }) as NewsEvent;
const NAMES = { colony: (id: number) => ["Old Oak", "Far Bank"][id], player: () => "blue" };
const FELL = event({ kind: "died", cause: "combat", name: "Tansy", job: "foodmanager" });
const FOUND = event({ kind: "found", food: "seeds", amount: 1200 });
const WAVE = event({ kind: "wave", wave: 2, creatures: 9 });
const NIGHT = event({ kind: "nightfall" });
const KILL = event({ kind: "killed", creature: "raider" });
const STARVED = event({ kind: "died", cause: "starvation", name: "Rue", job: "miner" });

function newsroom() {
  const bulletin = new Bulletin<NewsEvent>();
  return (now: number, ...events: NewsEvent[]) => {
    for (const each of events) {
      const story = storyOf(each, NAMES);
      if (story) bulletin.add(story, each, now);
    }
    return bulletin.linesAt(now).map(({ text }) => text);
  };
}

test("a big fight is one line for the dead and one for the kills, which then go", () => {
  const at = newsroom();
  expect(at(0, FELL)).toEqual(["Tansy (food manager) died fighting"]);
  expect(at(500, ...Array(40).fill([FELL, KILL]).flat())).toEqual([
    "41 ants died fighting",
    "40 raiders were killed",
  ]);
  expect(at(LINE_MS)).toEqual(["40 raiders were killed"]);
  expect(at(LINE_MS + 500)).toEqual([]);
});

test("routine news rests before it comes back, and grave news does not", () => {
  const at = newsroom();
  expect(at(0, FOUND, WAVE)).toEqual(["Explorers found 1,200 seeds", "Wave 2 is here, 9 strong"]);
  expect(at(LINE_MS, FOUND, WAVE)).toEqual(["Wave 2 is here, 9 strong"]);
  expect(at(LINE_MS + REST_MS[Weight.Routine], FOUND)).toEqual(["Explorers found 1,200 seeds"]);
});

test("a full feed gives up its lightest line, and only to heavier news", () => {
  const at = newsroom();
  const full = at(0, KILL, FOUND, FELL);
  expect(at(1, NIGHT)).toEqual(full);
  expect(at(2, WAVE)).toEqual([full[0], full[2], "Wave 2 is here, 9 strong"]);
});

test("births and deaths of old age are not news", () => {
  const born = event({ kind: "hatched", name: "Ivy", job: "miner" });
  expect(newsroom()(0, born, event({ ...FELL, cause: "age" }))).toEqual([]);
});

test("no flood makes more than a few lines, nor two on one topic", () => {
  const moment = fc.tuple(fc.nat(3000), fc.array(fc.constantFrom(FELL, FOUND, WAVE, NIGHT, KILL, STARVED)));
  const flood = fc.property(fc.array(moment), (moments) => {
    const at = newsroom();
    let now = 0;
    for (const [gap, events] of moments) {
      now += gap;
      const lines = at(now, ...events);
      expect(lines.length).toBeLessThanOrEqual(MOST_LINES);
      expect(new Set(lines).size).toBe(lines.length);
    }
  });
  fc.assert(flood, { seed: 1 });
});

test("urgent alerts come first, then the nest on screen, and a dead colony has none", () => {
  const colony = (id: number, urgencies: boolean[], queenAlive = true) =>
    ({
      id,
      queenAlive,
      figures: { flags: {}, alerts: urgencies.map((urgent) => ({ urgent })) },
    }) as ColonyFacts;
  const ranked = rankedAlerts([colony(0, [true, false]), colony(1, [false]), colony(2, [true], false)], 1);
  expect(ranked.map(({ colony, urgent }) => [colony.id, urgent])).toEqual([
    [0, true],
    [1, false],
    [0, false],
  ]);
});

test("a forage flag that holds explorers where there is no food is an alert, at its place", () => {
  const alertsWith = (flag) =>
    rankedAlerts([{ id: 0, queenAlive: true, figures: { alerts: [], flags: { 1: flag } } }], 0);
  const bare = { kind: "forage", x: 3, y: 4, assigned: 5, blocked: "There is no food here." };
  expect(alertsWith(bare)).toMatchObject([{ kind: "flag", urgent: false, x: 3, y: 4 }]);
  for (const other of [{ blocked: undefined }, { assigned: 0 }, { kind: "attack" }])
    expect(alertsWith({ ...bare, ...other })).toEqual([]);
});

test("a change of mind comes to the front, and a change of number does not", () => {
  const thought = (area: Thought["area"], doing: string) => ({ area, doing, because: "" });
  const [gather, dig] = [thought("economy", "Gathering"), thought("digging", "Digging a store")];
  const before = [gather, thought("defence", "Raising 2 more warriors")];
  const one = thought("defence", "Raising 1 more warrior");
  expect(newestFirst(before, [gather, dig, one])).toEqual([dig, gather, one]);
});

test("a minute of alarms is six cues, and keeps no other cue from sounding", () => {
  const pace = new CuePace();
  const frames = Array.from({ length: 600 }, (_, frame) => frame * 100);
  expect(frames.filter((now) => pace.admits("alarm", now))).toHaveLength(6);
  expect(pace.admits("order", 59_900)).toBe(true);
});
