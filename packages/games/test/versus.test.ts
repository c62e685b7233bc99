import { Match } from "@formicary/engine";
import { pilesOf } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { mapOf, play, start, summary } from "../../../scripts/soak/runs.ts";
import { colonyGame } from "../src/index.ts";

const SECRETS = ["0123456789abcdef0123456789abcdef", "fedcba9876543210fedcba9876543210"];
const PAIR = {
  mode: "versus",
  timeLimit: 1,
  surface: { width: 96, height: 32 },
  colonies: [
    { x: 10, y: 16, player: "red" },
    { x: 85, y: 16, player: "blue", ants: { explorer: 30, childcare: 4, foodmanager: 3 } },
  ],
};
const starter = (seat, team, strength = "normal") => ({ seat, team, strength });
const facts = (match, audience) => match.view(audience, "overview").facts;
const ask = (match, audience, question) => colonyGame.inspect(match.state, audience, question);
const surrender = (match, seat) => match.apply({ seat, host: false }, { type: "surrender" });

test("the time limit goes to the better score, which only spectators and one's own side see", () => {
  const match = start(PAIR, 1);
  play(match, 59);
  const { scores } = facts(match, "spectators").goal;
  expect(scores[1]).toBeGreaterThan(scores[0]);
  expect(facts(match, "team:0").goal.scores).toEqual({ 0: scores[0] });
  expect(ask(match, "team:0", { about: "results" })).toBeNull();
  play(match, 5);
  expect([match.tick, match.outcome]).toEqual([
    600,
    { winners: ["blue"], reason: "Ahead on score when time ran out" },
  ]);

  const { seconds, players } = ask(match, "spectators", { about: "results" });
  const blue = summary(match).colonies[1];
  expect(seconds).toBe(5);
  expect(players[1].score).toBe(blue.ants + 100 + Math.floor(blue.delivered / 25));
  expect(players[1].series.ants).toHaveLength(13);
  expect([players[1].series.ants[0], players[1].series.ants.at(-1)]).toEqual([37, blue.ants]);
  expect(players[1].series.score.at(-1)).toBe(facts(match, "spectators").goal.scores[1]);
});

test("level scores share the win", () => {
  const frozen = { movement: 0, action: 0, hunger: 0 };
  const match = start(
    { ...PAIR, colonies: PAIR.colonies.map(({ x, y }) => ({ x, y })), timelines: frozen },
    1,
  );
  play(match, 60);
  expect(match.outcome).toEqual({ winners: ["red", "blue"], reason: "Level on score when time ran out" });
});

test("a lineup closes seats, makes teams and sets strengths", () => {
  const lineup = [
    starter("north-east", 5, "hard"),
    starter("south-east", 2, "easy"),
    starter("south-west", 5),
  ];
  const match = Match.start(colonyGame, { map: mapOf("four-corners"), seed: 1, lineup });
  expect(match.lineup).toEqual([
    starter("north-east", 0, "hard"),
    starter("south-east", 1, "easy"),
    starter("south-west", 0),
  ]);
  expect(summary(match).colonies.map(({ player }) => player)).toEqual(match.seats);
});

test("rivals who line up on a sandbox map play versus, and allies do not", () => {
  const modes = [1, 0].map((team) => {
    const map = mapOf({ colonies: PAIR.colonies });
    const match = Match.start(colonyGame, {
      map,
      seed: 1,
      lineup: [starter("red", 0), starter("blue", team)],
    });
    play(match, 1);
    return [facts(match, "spectators").goal.mode, match.outcome];
  });
  expect(modes).toEqual([
    ["versus", undefined],
    ["sandbox", undefined],
  ]);
});

test("a team plays on after one of it surrenders, and loses when all have", () => {
  const lineup = colonyGame
    .lineup(mapOf("four-corners"))
    .map((seat, place) => ({ ...seat, team: place % 2 }));
  const match = Match.start(colonyGame, { map: mapOf("four-corners"), seed: 1, lineup });
  expect(surrender(match, "north-west")).toBeUndefined();
  play(match, 2);
  expect(summary(match).colonies[0]).toMatchObject({ queenAlive: false, ants: 0 });
  expect([match.outcome, colonyGame.check(match.state)]).toEqual([undefined, undefined]);
  expect(surrender(match, "north-west")).toMatchObject({ code: "already-lost" });
  surrender(match, "south-east");
  play(match, 1);
  expect(match.outcome).toEqual({ winners: ["north-east", "south-west"], reason: "Every rival surrendered" });
});

test("with a secret, the seed no longer tells how a match will go", () => {
  const piles = (secret, isLate) => {
    const match = Match.start(colonyGame, {
      map: mapOf("duel"),
      seed: 1,
      secret: isLate ? undefined : secret,
    });
    if (isLate) match.obey({ type: "conceal", secret });
    play(match, 60);
    return JSON.stringify(summary(match).piles);
  };
  for (const isLate of [false, true]) {
    expect(piles(SECRETS[0], isLate)).toBe(piles(SECRETS[0], isLate));
    expect(new Set([piles(undefined), ...SECRETS.map((secret) => piles(secret, isLate))]).size).toBe(3);
  }
});

test.each(["duel", "four-corners", "island"])("fault 15: on %s every start is the same", (name) => {
  const match = start(name, 3);
  const colonies = summary(match).colonies.map(({ id, name, player, ...start }) => start);
  expect(colonies).toEqual(colonies.map(() => colonies[0]));
  const nests = colonies.map((_, id) => match.view("spectators", `nest:${id}`).grids.ground.cells.join());
  expect(new Set(nests).size).toBe(1);
  const piles = pilesOf(match.view("spectators", "surface").crowds.piles);
  for (const { x, y } of mapOf(name).colonies) {
    const near = piles.filter((pile) => Math.hypot(pile.x - x, pile.y - y) <= 6);
    expect(near.map(({ amount }) => amount)).toEqual([400]);
  }
  play(match, 45);
  for (const { delivered } of summary(match).colonies) expect(delivered).toBeGreaterThan(0);
});

test("a surrender ends a paused match", () => {
  const match = start(PAIR, 1);
  surrender(match, "blue");
  expect([match.tick, match.outcome.winners]).toEqual([0, ["red"]]);
});

test("a raid that the autopilot called while covering is called off when the player is back", () => {
  const colonies = [
    { ...PAIR.colonies[0], ants: { warrior: 40, explorer: 10 }, food: 400 },
    PAIR.colonies[1],
  ];
  const match = start({ ...PAIR, colonies, rules: { truceSeconds: 0 } }, 1);
  const raids = () =>
    Object.values(facts(match, "team:0").colonies[0].figures.flags).filter(({ raid }) => raid);
  match.apply({ seat: "red" }, { type: "autopilot", on: false, strategy: "rush", strength: "hard" });
  match.obey({ type: "cover", seat: "red", covered: true });
  play(match, 5);
  expect(raids()).toHaveLength(1);
  match.obey({ type: "cover", seat: "red", covered: false });
  play(match, 3);
  expect(raids()).toEqual([]);
  expect(match.lineup[0].strength).toBe("normal");
});
