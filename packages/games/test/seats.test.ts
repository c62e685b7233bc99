import { Match } from "@formicary/engine";
import { expect, test } from "vitest";
import { play, send, start, summary } from "../../../scripts/soak/runs.ts";
import { colonyGame } from "../src/index.ts";

const SMALL = { surface: { width: 64, height: 64 }, colonies: [{ x: 32, y: 32, player: "red" }] };
const facts = (match, audience = "spectators") => match.view(audience, "overview").facts;
const account = (match, since, audience = "team:0") =>
  colonyGame.inspect(match.state, audience, { about: "account", player: 0, since });
const switchesOn = (match) =>
  Object.entries(facts(match).players[0].autopilot).flatMap(([area, on]) => (on ? area : []));

test("cover runs every area, and hands the switches back as they were", () => {
  const match = start(SMALL, 1);
  const cover = (covered) => match.obey({ type: "cover", seat: "red", covered });
  cover(false);
  expect(switchesOn(match)).toEqual(["economy", "digging", "defence", "expansion"]);
  send(match, { type: "autopilot", on: false });
  send(match, { type: "autopilot", on: true, area: "economy" });
  cover(true);
  cover(true);
  expect(switchesOn(match)).toHaveLength(5);
  cover(false);
  expect(switchesOn(match)).toEqual(["economy"]);
});

test("fault 18: a covered colony goes on digging, though its player had switched the autopilot off", () => {
  const [idle, covered] = [false, true].map((isCovered) => {
    const match = start(SMALL, 1);
    match.obey({ type: "cover", seat: "red", covered: false });
    send(match, { type: "autopilot", on: false });
    if (isCovered) match.obey({ type: "cover", seat: "red", covered: true });
    play(match, 180);
    return summary(match).colonies[0].dug;
  });
  expect(idle).toBe(0);
  expect(covered).toBeGreaterThan(10);
});

test("fault 21: the account of an absence tells what changed, and only to that side", () => {
  const match = start({ ...SMALL, colonies: [...SMALL.colonies, { x: 4, y: 4 }] }, 1);
  play(match, 60);
  const [before] = summary(match).colonies;
  play(match, 200);
  const [now] = summary(match).colonies;
  const told = account(match, 600);
  expect(told).toMatchObject({
    seconds: 200,
    ants: { before: before.ants, now: now.ants },
    stored: { before: before.stored, now: now.stored },
    deaths: { combat: now.deaths.combat - before.deaths.combat },
  });
  expect(told.events).toContainEqual(expect.objectContaining({ kind: "generation", generation: 2 }));
  expect(told.events.length).toBeLessThanOrEqual(6);
  expect(told.events.every(({ tick, colony }) => tick > 600 && colony === 0)).toBe(true);
  expect(account(match, 600, "team:1")).toBeNull();
});

test("a long match keeps a bounded past, which is still exact for a short absence", () => {
  const quiet = { ...SMALL, rules: { laying: false, predators: false, lifeSeconds: 100_000 } };
  const match = start(quiet, 1);
  play(match, 3000);
  const [tick, { stored }] = [match.tick, summary(match).colonies[0]];
  play(match, 120);
  expect(match.state.annals[0].entries).toHaveLength(320);
  expect(account(match, tick).stored.before).toBe(stored);
  expect(account(match, 0).stored.before).toBe(60);
});

test("fault 15: a friend who joins a sandbox gets room, a pile, and a colony that thrives", () => {
  const match = start("meadow", 1);
  play(match, 120);
  expect(match.obey({ type: "addSeat", name: "red" })).toBeUndefined();
  expect(match.obey({ type: "addSeat", name: "Bo", ally: "red" })).toBeUndefined();
  expect(match.lineup.map(({ seat, team }) => [seat, team])).toEqual([
    ["red", 0],
    ["red 2", 1],
    ["Bo", 0],
  ]);
  expect(colonyGame.check(match.state)).toBeUndefined();
  const sites = Object.values(facts(match).colonies);
  for (const site of sites) {
    const others = sites.filter((other) => other !== site);
    expect(Math.min(...others.map(({ x, y }) => Math.hypot(x - site.x, y - site.y)))).toBeGreaterThan(40);
  }

  const twin = Match.load(colonyGame, match.save());
  for (const each of [match, twin]) play(each, 180);
  expect(twin.hash()).toBe(match.hash());
  for (const { ants } of summary(match).colonies) expect(ants).toBeGreaterThan(30);
});

test("a sandbox goes on when the rival who joined it gives up", () => {
  const match = start(SMALL, 1);
  match.obey({ type: "addSeat", name: "Bo" });
  match.apply({ seat: "Bo", host: false }, { type: "surrender" });
  play(match, 5);
  expect([match.outcome, facts(match).players[1].lost]).toEqual([undefined, true]);
});

test("a seat that there is no room for is refused, and changes nothing", () => {
  const cramped = { surface: { width: 12, height: 12 }, colonies: [{ x: 6, y: 6 }] };
  const full = start({ surface: { width: 160, height: 160 }, colonies: [{ x: 80, y: 80 }] }, 1);
  for (let seat = 2; seat <= 16; seat++) expect(full.obey({ type: "addSeat", name: "Bo" })).toBeUndefined();
  for (const match of [start(cramped, 1), start("duel", 1), full]) {
    const hash = match.hash();
    expect(match.obey({ type: "addSeat", name: "Cy" })).toMatchObject({ code: "no-room" });
    expect(match.hash()).toBe(hash);
  }
});
