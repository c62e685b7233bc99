import { portableCodeOf, readPortableCode, resume, saveOf } from "@formicary/archive";
import { Match } from "@formicary/engine";
import { checkAnyMap } from "@formicary/mapkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findGame } from "../../src/index.ts";
import { scentbreakerGame as game } from "../../src/scentbreaker/game.ts";
import { score } from "../../src/scentbreaker/scoring.ts";
import { allCodes } from "../../src/scentbreaker/solver.ts";

const digits = (text) => [...text].map(Number);

/** People sit in every seat but those of `computers`. `code` takes the place of the one that was drawn. */
function table(settings, { code, computers = [], seed = 1, secret } = {}) {
  const setup = { map: checkAnyMap({ game: "scentbreaker", ...settings }).map, seed, secret };
  const match = Match.start(game, setup);
  const cover = (seat, covered) => match.obey({ type: "cover", seat, covered });
  for (const seat of match.seats) if (!computers.includes(seat)) cover(seat, false);
  for (const board of code ? match.state.boards : []) board.code = digits(code);
  const send = (command, seat = match.seats[0]) => match.apply({ seat, host: true }, command);
  return {
    match,
    cover,
    send,
    guess: (text, seat) => send({ type: "guess", code: digits(text) }, seat),
    make: (text, seat) => send({ type: "make", code: digits(text) }, seat),
    facts: (seat) => match.view(match.audience(seat), "table").facts,
    resumeCode: () => portableCodeOf(saveOf(match, setup), findGame),
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) match.step();
      expect(game.check(match.state)).toBeUndefined();
    },
  };
}

describe("alone", () => {
  test("a game is 4 of 6 scents in 10 attempts, and its code shows only at the end", () => {
    const { guess, facts, match } = table({}, { code: "0012" });
    expect(facts()).toMatchObject({ length: 4, scents: 6, attempts: 10 });
    for (let turn = 0; turn < 9; turn++) guess("1000");
    expect(facts("breaker").boards[0]).toMatchObject({
      code: undefined,
      turns: Array(9).fill({ exact: 1, misplaced: 2 }),
    });
    guess("5555");
    expect([match.outcome.winners, facts().boards[0].code]).toEqual([[], [0, 0, 1, 2]]);
  });

  test.each(["012", "01234", "0126"])("the guess %s is refused, and costs no attempt", (text) => {
    const { guess, facts } = table({});
    expect([guess(text).code, facts().boards[0].turns]).toEqual(["bad-code", []]);
  });

  test("a ranked result goes by guesses, and then by time", () => {
    const { guess, run, match } = table({ mode: "ranked" }, { code: "0012" });
    guess("3333");
    run(125);
    guess("0012");
    expect(game.result(match.state, "breaker")).toEqual({
      measure: "time",
      value: 12.5,
      grade: { merit: -2, words: "2 guesses" },
    });
  });

  test("the computer plays a seat that nobody took, for no score, and never one whose player has gone", () => {
    const untaken = table({ mode: "ranked" }, { computers: ["breaker"] });
    untaken.run(100);
    expect([untaken.match.outcome.winners, game.result(untaken.match.state, "breaker")]).toEqual([
      ["breaker"],
      undefined,
    ]);
    const left = table({ mode: "ranked" });
    left.cover("breaker", true);
    left.run(2000);
    expect([left.match.outcome, left.facts().boards[0].turns]).toEqual([undefined, []]);
  });

  test("computer against computer plays itself, with the code on show, and takes no guesses", () => {
    const { guess, facts, run, match } = table({ mode: "computer" });
    expect([guess("0000").code, facts().boards[0].code.length]).toEqual(["not-your-move", 4]);
    run(60);
    expect(match.outcome.reason).toMatch(/^Cracked in [1-6] guess/);
  });

  test.each(["practice", "ranked", "race", "knockout"])(
    "peeking shows the answer only in practice (%s)",
    (mode) => {
      const { send, facts, match } = table({ mode });
      const refusal = send({ type: "peek" });
      const seen = [refusal?.code, facts(match.seats[0]).boards[0].code];
      expect(seen).toEqual(
        mode === "practice" ? [undefined, match.state.boards[0].code] : ["no-peeking", undefined],
      );
    },
  );

  test("with a secret, the code follows from that and not from the seed", () => {
    const codeOf = (seed, digit) =>
      String(table({ length: 8 }, { seed, secret: digit.repeat(32) }).match.state.boards[0].code);
    expect(codeOf(1, "a")).toBe(codeOf(2, "a"));
    expect(codeOf(1, "a")).not.toBe(codeOf(1, "b"));
  });
});

describe("a race", () => {
  const race = (options) =>
    table({ mode: "race", attempts: 2, players: ["Ann", "Ben"] }, { code: "0012", ...options });

  test("shows feedback to all and guesses to their maker, and goes to the first to crack it", () => {
    const { guess, facts, match } = race();
    guess("0000", "Ann");
    const turnsOfAnn = (seat) => facts(seat).boards[0].turns;
    expect(turnsOfAnn("Ann")).toEqual([{ guess: [0, 0, 0, 0], exact: 2, misplaced: 0 }]);
    expect([turnsOfAnn("Ben"), turnsOfAnn()]).toEqual(Array(2).fill([{ exact: 2, misplaced: 0 }]));
    guess("1111", "Ann");
    expect([guess("0012", "Ann").code, match.outcome]).toEqual(["not-your-move", undefined]);
    guess("0012", "Ben");
    expect([match.outcome.winners, turnsOfAnn()[0].guess]).toEqual([["Ben"], [0, 0, 0, 0]]);
  });

  test("has the computer take its time, and does not wait for ever for someone who has gone", () => {
    const { run, facts, cover, match } = race({ code: "5555", computers: ["Ben"] });
    cover("Ann", true);
    run(249);
    expect(facts().boards[1].turns).toHaveLength(0);
    run(950);
    expect([facts().boards[1].turns.length, match.outcome]).toEqual([2, undefined]);
    run(1);
    expect(match.outcome.winners).toEqual([]);
  });
});

test.each(["ranked", "race"])(
  "%s: two codes that give the same feedback are told apart by no view and no answer",
  (mode) => {
    const codes = allCodes({ length: 4, scents: 6 });
    const anyCode = fc.constantFrom(...codes);
    const property = fc.property(
      anyCode,
      fc.array(anyCode, { maxLength: 3 }),
      fc.nat(),
      (code, guesses, choice) => {
        const feedbackTo = (secret) => JSON.stringify(guesses.map((guess) => score(secret, guess)));
        const twins = codes.filter((other) => other !== code && feedbackTo(other) === feedbackTo(code));
        fc.pre(twins.length > 0);
        const [one, other] = [code, twins[choice % twins.length]].map((secret) => {
          const { send, facts, run, match } = table({ mode }, { code: secret.join("") });
          const commands = [
            { type: "peek" },
            { type: "make", code },
            ...guesses.map((guess) => ({ type: "guess", code: guess })),
          ];
          return commands.map((command, turn) => {
            const answer = send(command, match.seats[turn % match.seats.length]);
            run(3);
            return JSON.stringify([
              answer,
              match.lineup,
              match.outcome,
              [undefined, ...match.seats].map(facts),
            ]);
          });
        });
        expect(one).toEqual(other);
      },
    );
    fc.assert(property, { seed: 9, numRuns: 60 });
  },
);

describe("a knockout", () => {
  const knockout = (players, rest, options) =>
    table({ mode: "knockout", attempts: 3, players, ...rest }, options);

  /** The breaker takes this many guesses, or fails with more than the attempts. */
  function round({ make, guess }, maker, breaker, guesses) {
    expect(make("1234", maker)).toBeUndefined();
    for (let turn = 1; turn <= Math.min(3, guesses); turn++)
      expect(guess(turn === guesses ? "1234" : "0000", breaker)).toBeUndefined();
  }

  test("swaps maker and breaker, and shows a code only to its maker until its round is over", () => {
    const rig = knockout(["Ann", "Ben"]);
    expect([rig.make("1234", "Ben").code, rig.guess("1234", "Ben").code]).toEqual([
      "not-your-move",
      "not-your-move",
    ]);
    rig.make("1234", "Ann");
    expect(["Ann", "Ben", undefined].map((seat) => rig.facts(seat).boards[0].code)).toEqual([
      [1, 2, 3, 4],
      undefined,
      undefined,
    ]);
    expect(rig.guess("1234", "Ann").code).toBe("not-your-move");
    rig.guess("1234", "Ben");
    expect(rig.facts("Ben")).toMatchObject({
      yours: 1,
      boards: [{ code: [1, 2, 3, 4] }, { maker: 1, breaker: 0 }],
    });
  });

  test.each([
    [2, 1, "Ann"],
    [3, 4, "Ben"],
    [4, 3, "Ann"],
  ])("goes to fewer guesses: Ben's %i against Ann's %i", (bens, anns, winner) => {
    const rig = knockout(["Ann", "Ben"]);
    round(rig, "Ann", "Ben", bens);
    round(rig, "Ben", "Ann", anns);
    expect(rig.match.outcome.winners).toEqual([winner]);
  });

  test("goes to less time where the guesses are level", () => {
    const rig = knockout(["Ann", "Ben"]);
    rig.make("1234", "Ann");
    rig.run(5);
    rig.guess("1234", "Ben");
    rig.run(50);
    round(rig, "Ben", "Ann", 1);
    expect(rig.match.outcome.winners).toEqual(["Ann"]);
  });

  test("of five, plays a stage's duels at once, and gives nobody two byes", () => {
    const rig = knockout([..."ABCDE"]);
    expect(rig.facts("C").yours).toBe(1);
    for (const seat of "BDEA") expect(rig.send({ type: "resign" }, seat)).toBeUndefined();
    expect(rig.facts().duels.map(({ stage, players }) => `${stage}:${players}`)).toEqual([
      "0:0,1",
      "0:2,3",
      "1:4,0",
      "2:2,0",
    ]);
    expect(rig.match.outcome.winners).toEqual(["C"]);
  });

  test("on one device, plays one board at a time, and shows nobody a code that is in play", () => {
    const rig = knockout([..."ABCD"], { oneDevice: true });
    rig.make("1234");
    expect(rig.facts("table")).toMatchObject({
      yours: 0,
      boards: [{ code: undefined }, { state: "making" }],
    });
    rig.guess("1234");
    expect(rig.facts("table").yours).toBe(2);
    for (const guesses of [2, 3, 1, 2, 1]) round(rig, "table", "table", guesses);
    expect(rig.match.outcome).toEqual({ winners: ["table"], reason: "B won the tournament." });
  });

  test("of sixteen computers comes to an end", () => {
    const players = [..."ABCDEFGHIJKLMNOP"];
    const rig = knockout(players, { attempts: 10 }, { computers: players });
    rig.run(1500);
    expect([rig.match.outcome.winners.length, rig.facts().duels.length]).toEqual([1, 15]);
  });
});

describe("a self-contained resume code", () => {
  function interrupted() {
    const rig = table({ length: 5, scents: 8, attempts: 12 }, { seed: 77 });
    for (const text of ["00123", "45677"]) rig.guess(text);
    return rig;
  }

  test("holds the settings, the code and the guesses, however it is typed", () => {
    const { resumeCode, match } = interrupted();
    const code = resumeCode();
    for (const typed of [
      code,
      ` ${code.toUpperCase().replaceAll("-", " ")}\n`,
      code.toLowerCase().replace(/0/g, "o").replace(/1/g, "l"),
    ]) {
      const { state } = resume(readPortableCode(typed, findGame), findGame);
      expect(state).toMatchObject({
        boards: match.state.boards,
        map: { length: 5, scents: 8, attempts: 12 },
      });
    }
  });

  test("is refused with any one character wrong, missing or extra", () => {
    const code = interrupted().resumeCode();
    for (const { index, 0: character } of code.matchAll(/[0-9A-Z]/g)) {
      for (const instead of ["", character === "X" ? "Y" : "X", `${character}7`, "!"]) {
        const damaged = code.slice(0, index) + instead + code.slice(index + 1);
        expect(() => readPortableCode(damaged, findGame), damaged).toThrow(/resume code is damaged/);
      }
    }
  });

  test("written by this release still opens", () => {
    const { state } = readPortableCode("scentbreaker-S4E4K-QG2FF-GXQCR-EJ", findGame);
    expect(state).toMatchObject({
      peeked: true,
      boards: [{ code: [2, 1, 5, 0], turns: [{ guess: [0, 0, 1, 1] }] }],
    });
  });

  test.each(["ranked", "race", "knockout"])("is not given for a %s game", (mode) => {
    expect(table({ mode }).resumeCode()).toBeUndefined();
  });
});

test.each([
  [{ length: 9 }, "length", /from 2 to 8/],
  [{ scents: 1 }, "scents", /from 2 to 10/],
  [{ attempts: 2.5 }, "attempts", /whole number/],
  [{ mode: "raec" }, "mode", /"race"/],
  [{ oneDevice: true }, "oneDevice", /Only a knockout/],
  [{ mode: "race", players: ["Ann", "ann"] }, "players[1]", /Two players are called/],
  [{ mode: "race", players: ["Ann"] }, "players", /at least 2/],
])("the setting %j gets one clear error", (settings, path, message) => {
  expect(checkAnyMap({ game: "scentbreaker", ...settings }).errors).toMatchObject([
    { path, message: expect.stringMatching(message) },
  ]);
});
