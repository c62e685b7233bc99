import { deepStrictEqual } from "node:assert";
import { readRecording, readSave, resume, saveOf, verify, writeSave } from "@formicary/archive";
import { Match } from "@formicary/engine";
import { checkAnyMap } from "@formicary/mapkit";
import { Feed, Mirror } from "@formicary/protocol";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shippedMap } from "../../mapkit/test/shipped-maps.ts";
import { bundled } from "./bundled.ts";

const { findGame, Run } = await bundled("packages/games/src/index.ts", "packages/lab/src/index.ts");

const upTo = (least, most) => fc.integer({ min: least, max: most });
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const verb = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const code = fc.array(upTo(0, 5), { minLength: 4, maxLength: 4 });
const scentbreaker = (settings) => checkAnyMap({ game: "scentbreaker", ...settings }).map;

const GAMES = {
  pillbug: {
    maps: ["pillbug", "pillbug-waves", "pillbug-plain"].map(shippedMap),
    command: fc.oneof(
      { weight: 6, arbitrary: verb("serve") },
      verb("hold"),
      { weight: 3, arbitrary: verb("steer", { x: upTo(0, 32_000) }) },
      {
        weight: 3,
        arbitrary: verb("plan", {
          from: upTo(0, 200),
          aims: fc.array(upTo(0, 13_000), { minLength: 1, maxLength: 8 }),
        }),
      },
    ),
  },
  scentbreaker: {
    maps: [
      ...["practice", "ranked", "computer", "race"].map((mode) => scentbreaker({ mode })),
      ...[true, false].map((oneDevice) =>
        scentbreaker({ mode: "knockout", attempts: 3, players: [..."abc"], oneDevice }),
      ),
    ],
    command: fc.oneof(
      { arbitrary: verb("guess", { code }), weight: 20 },
      { arbitrary: verb("make", { code }), weight: 10 },
      verb("peek"),
      verb("resign"),
    ),
  },
  raid: {
    maps: ["raid", "raid-3"].map(shippedMap),
    command: fc.oneof(
      verb("begin", { hero: fc.constantFrom("major", "queen"), march: maybe("straight", "round") }),
      verb("release", {
        troop: fc.constantFrom("raider", "spitter", "mimic", "winged", "bomber", "medic"),
        point: upTo(1, 3),
      }),
      verb("steer", { way: maybe("east", "south", "west", "north"), strike: maybe("blow", "special") }),
      verb("lead", { x: upTo(0, 60), y: upTo(0, 40) }),
      verb("scent", { scent: fc.constantFrom("rage", "heal") }),
    ),
  },
};

const plain = (value) => JSON.parse(JSON.stringify(value));

describe.each(Object.entries(GAMES))("%s", (id, { maps, command }) => {
  const game = findGame(id);
  const move = fc.record({ seat: fc.nat(), command, ticks: upTo(0, 6) });
  const plays = fc.record({
    map: fc.constantFrom(...maps),
    seed: fc.nat(),
    isSeated: fc.boolean(),
    moves: fc.array(move, { minLength: 20, maxLength: 60 }),
  });
  const holds = (property) => fc.assert(fc.property(plays, property), { seed: 8, numRuns: 15 });

  function begin({ map, seed, isSeated }) {
    const match = Match.start(game, { map, seed });
    for (const seat of isSeated ? match.seats : []) match.obey({ type: "cover", seat, covered: false });
    return match;
  }

  function play(match, { seat, command, ticks }) {
    match.apply(
      { seat: match.seats[seat % match.seats.length], host: true },
      game.commandSchema.parse(command),
    );
    for (let tick = 0; tick < ticks; tick++) match.step();
  }

  test("a game that is saved and loaded after every move is the same as one that is not, and stays sound", () =>
    holds((plan) => {
      const unbroken = begin(plan);
      let broken = begin(plan);
      for (const each of plan.moves) {
        play(unbroken, each);
        play(broken, each);
        broken = resume(readSave(writeSave(saveOf(broken, plan))), findGame);
      }
      expect(broken.hash()).toBe(unbroken.hash());
    }));

  test("a mirror keeps up with every audience's view, and looking changes nothing", () =>
    holds((plan) => {
      const [match, unseen] = [begin(plan), begin(plan)];
      const watchers = [undefined, ...match.seats].map((seat) => {
        const audience = match.audience(seat);
        const [{ layer }] = game.recordedLayers(match.state, audience);
        const view = () => match.view(audience, layer);
        const [feed, mirror] = [new Feed(layer, 1, view(), 0), new Mirror()];
        mirror.patch(plain(feed.keyframe()));
        return { view, feed, mirror };
      });
      for (const each of plan.moves) {
        play(match, each);
        play(unseen, each);
        for (const { view, feed, mirror } of watchers) {
          const frame = feed.diff(view(), match.tick);
          if (frame) mirror.patch(plain(frame));
          // `expect` is many times slower over a field of walls.
          deepStrictEqual(mirror.view.facts, plain(view().facts));
          for (const [name, { cells }] of Object.entries(view().grids))
            deepStrictEqual(mirror.view.grids[name].cells, cells);
        }
      }
      expect(match.hash()).toBe(unseen.hash());
    }));

  test("its recording is verified", () =>
    holds(({ map, seed, moves }) => {
      const run = Run.start(map, seed);
      run.record();
      for (const { seat, command, ticks } of moves) {
        run.apply(run.match.seats[seat % run.match.seats.length], command);
        for (let tick = 0; tick < ticks && !run.match.outcome; tick++) run.step();
      }
      const verdict = verify(readRecording(run.recordingFile()), findGame);
      expect(verdict).toMatchObject({ verdict: "verified", hash: run.match.hash() });
    }));

  test("its usual map is shipped", () => {
    expect(shippedMap(game.usualMap).game).toBe(id);
  });
});
