import { Sight } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { matchChartsOf, matchTimesOf } from "../src/colony/charts/series.ts";
import { namesInBrief, ranked, sidesOf } from "../src/colony/goals/sides.ts";
import { verdictOf } from "../src/colony/goals/wording.ts";
import { accountInWords, isWorthTelling } from "../src/colony/news/account.ts";
import { namesIn, storyOf } from "../src/colony/news/stories.ts";
import { Sight as Seen } from "../src/colony/state/sight.ts";
import { doorNear, rivalsOf, truceLeft } from "../src/colony/war/rivals.ts";
import { raidInBrief, raidInFull } from "../src/colony/war/wording.ts";
import { Clearing } from "../src/stage/fog/clearing.ts";
import { playerStyle } from "../src/stage/players.ts";

const playersOf = (...teams: number[]) =>
  teams.map((team, number) => ({ name: ["red", "blue", "gold"][number], number, team, lost: false }));
const colony = (id: number, player: number, x: number, figures?: object) => ({
  id,
  name: `Hill ${id}`,
  player,
  queenAlive: true,
  entrances: [{ x, y: 0 }],
  figures,
});
const COLONIES = {
  0: colony(0, 0, 0, {}),
  1: colony(1, 1, 10, {}),
  2: colony(2, 2, 20),
  731: colony(731, 2, 25),
};
const FACTS = { players: playersOf(0, 0, 2), colonies: COLONIES };

test("a flag's ring takes the nearest rival door within it, and never an ally's", () => {
  const rivals = rivalsOf(FACTS, FACTS.players[0]);
  const doors = [10, 13, 14, 23].map((x) => doorNear(rivals, { x, y: 0 }, 6)?.colony.id);
  expect(doors).toEqual([undefined, undefined, 2, 731]);
  expect(rivalsOf(FACTS, undefined)).toEqual([]);
});

test("the truce lasts until there is someone to fight", () => {
  const [red, blue, gold] = playersOf(0, 1, 2);
  const newcomer = { ...gold, truceSeconds: 90 };
  expect(truceLeft([red, blue, newcomer], red)).toBe(0);
  expect(truceLeft([red, blue, newcomer], newcomer)).toBe(90);
  expect(truceLeft([red, { ...blue, lost: true }, newcomer], red)).toBe(90);
  expect(truceLeft([red, newcomer], undefined)).toBe(90);
  expect(truceLeft([{ ...red, truceSeconds: 90 }], undefined)).toBe(0);
});

test("a rival's nest opens beside one's own figures, and closes if a new seat has not seen it", () => {
  let overview = { facts: FACTS };
  let frame: () => void;
  let watched: string[];
  const source = {
    view: (layer: string) => (layer === "overview" ? overview : undefined),
    watch: (layers: string[]) => (watched = layers),
    onFrame: (listener: () => void) => (frame = listener),
  };
  const sight = new Seen(source, overview);
  sight.follow();
  sight.turnTo(1);
  sight.turnTo(731);
  expect([sight.colonyId.value, watched.at(-1)]).toEqual([1, "nest:731"]);
  overview = { facts: { ...FACTS, colonies: { 1: colony(1, 1, 10), 5: colony(5, 0, 0, {}) } } };
  frame();
  expect([sight.colonyId.value, watched.at(-1)]).toEqual([5, "nest:5"]);
});

test("a raid is told by its phase, and a setback only once", () => {
  const flag = (phase: string, rest = {}, blocked?: string) => ({
    wanted: 12,
    blocked,
    raid: { phase, party: 1, ...rest },
  });
  expect([flag("mustering"), flag("invading")].map(raidInBrief)).toEqual(["mustering 1 of 12", "1 invading"]);
  expect(raidInFull(flag("marching", { ended: "beaten" }))).toBe("1 warrior on the march.");
  expect(raidInFull(flag("mustering", { ended: "beaten" }))).toMatch(
    /^The last wave was beaten. 1 of 12 warriors/,
  );
  expect(raidInFull(flag("mustering", { ended: "beaten" }, "The last wave…"))).toMatch(/^1 of 12/);
});

test.each([
  [{ kind: "sighted", rival: 731 }, "A rival's nest is found: Hill 731"],
  [{ kind: "conquered", rival: 99 }, "The queen of a colony is slain"],
  [{ kind: "invaded", by: 2 }, "Ants of gold are in the nest"],
  [{ kind: "robbed", amount: 1200 }, "Rivals carried off 1,200 food"],
  [{ kind: "attacked", by: "ant", nest: 0 }, "Rival ants have struck"],
  [{ kind: "attacked", by: "ant", nest: 2 }, "A fight has begun inside Hill 2"],
])("%j is news", (event, text) => {
  expect(storyOf({ colony: 0, ...event }, namesIn(FACTS)).text).toBe(text);
});

test.each([
  [["red"], "blue", "Defeat", "Red won: every rival surrendered."],
  [["red", "blue"], "blue", "A draw", "Every rival surrendered."],
  [["red", "blue"], undefined, "A draw", "Every rival surrendered."],
  [["red", "blue"], "gold", "Defeat", "Red and blue won: every rival surrendered."],
])("a war won by %j is told to %s as %s", (winners, seat, title, text) => {
  const outcome = { winners, reason: "Every rival surrendered" };
  const facts = { players: playersOf(0, 1, 2), goal: { mode: "versus" }, outcome };
  expect(verdictOf({ facts, events: [] }, seat)).toMatchObject({ title, text });
});

test("sides are listed by known score, and standings put winners first and allies together", () => {
  const [red, blue, gold] = playersOf(0, 1, 2);
  expect(sidesOf([{ ...red, lost: true }, blue, gold], { 0: 900, 2: 5 }).map(({ team }) => team)).toEqual([
    2, 1, 0,
  ]);
  const results = [10, 25, 20].map((score, player) => ({ player, score }));
  const order = (winners: string[]) =>
    ranked(results, playersOf(0, 1, 0), winners).map(({ player }) => player);
  expect([order([]), order(["blue"])]).toEqual([
    [2, 0, 1],
    [1, 2, 0],
  ]);
  expect(namesInBrief([..."abcde"])).toBe("a, b and 3 others");
});

test("sixteen sides' lines differ by marking, and end when the match did", () => {
  const series = { score: [0, 1, 2] };
  const results = { seconds: 5, players: Array.from({ length: 16 }, (_, player) => ({ player, series })) };
  const [score] = matchChartsOf(results, (player) => playerStyle(player).name);
  expect(new Set(score.series.map(({ marking }) => marking)).size).toBe(16);
  expect(matchTimesOf(results, 7.5)).toEqual([0, 5, 7.5]);
});

test("an account gives what changed, and a moment away has none unless it was grave", () => {
  const deaths = { starvation: 0, age: 1, combat: 9 };
  const account = {
    seconds: 3,
    ants: { before: 40, now: 31 },
    stored: { before: 8, now: 8 },
    deaths,
    events: [],
  };
  expect(accountInWords(account)).toBe(
    "Ants fell from 40 to 31, and food stayed at 8. Deaths: 9 in fights, 1 of old age.",
  );
  const accounts = [account, { ...account, seconds: 60 }, { ...account, events: [{ kind: "invaded" }] }];
  expect(accounts.map(isWorthTelling)).toEqual([false, true, true]);
});

test("fog has no hard edge, eases to a change, comes to rest, and lifts with the grid", () => {
  const row = (lit: number) => ({
    width: 8,
    height: 1,
    cells: Uint8Array.from({ length: 8 }, (_, x) => (x < lit ? Sight.InSight : Sight.Remembered)),
  });
  const clearing = new Clearing(Sight.InSight);
  clearing.take(row(4));
  expect([-3, 2.5, 3.5, 4, 4.5, 5.5, 11].map((x) => clearing.at(x, 0.5))).toEqual([
    1, 1, 0.75, 0.5, 0.25, 0, 0,
  ]);
  clearing.take(row(0));
  clearing.advance(0.1);
  expect(clearing.at(0.5, 0.5)).toBeGreaterThan(0.8);
  expect(clearing.at(0.5, 0.5)).toBeLessThan(1);
  const frames = Array.from({ length: 60 }, () => clearing.advance(0.1));
  expect([frames.at(-1), clearing.at(0.5, 0.5)]).toEqual([false, 0]);
  clearing.take({ width: 0, height: 0, cells: new Uint8Array(0) });
  clearing.advance(5);
  expect(clearing.at(7.5, 0.5)).toBeCloseTo(1);
});
