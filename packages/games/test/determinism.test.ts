import { Match } from "@formicary/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPlay, BLUE, BUSY_MAP, RED } from "./any-commands.ts";
import { bundled } from "./bundled.ts";

const { colonyGame, play, send, start } = await bundled(
  "packages/games/src/index.ts",
  "scripts/soak/runs.ts",
);

const RUNS = Number(process.env.FORMICARY_RUNS ?? 20);
const seeds = fc.integer({ min: 0, max: 1e6 });

test("whatever is commanded, every invariant holds on every tick", () => {
  const happened = new Set();
  const property = fc.property(seeds, anyPlay, (seed, turns) => {
    const match = start(BUSY_MAP, seed);
    for (const { command, answer, ticks } of turns) {
      match.apply(RED, command);
      if (answer) match.apply(BLUE, answer);
      for (let left = ticks; left > 0; left--) {
        match.step();
        const broken = colonyGame.check(match.state);
        if (broken) throw new Error(`Tick ${match.tick}: ${broken}`);
      }
      for (const { event } of match.view("spectators", "overview").events) happened.add(event.kind);
    }
  });
  fc.assert(property, { seed: 2, numRuns: RUNS, endOnFailure: true });
  expect([...happened]).toEqual(expect.arrayContaining(["marched", "invaded", "robbed", "looted"]));
}, 3_600_000);

test("a match that is watched, saved and loaded at every turn ends as one that is left alone", () => {
  const property = fc.property(seeds, anyPlay, (seed, turns) => {
    const unbroken = start(BUSY_MAP, seed);
    let reloaded = start(BUSY_MAP, seed);
    for (const { command, answer, ticks } of turns) {
      expect(reloaded.apply(RED, command)).toEqual(unbroken.apply(RED, command));
      if (answer) expect(reloaded.apply(BLUE, answer)).toEqual(unbroken.apply(BLUE, answer));
      reloaded = Match.load(colonyGame, structuredClone(reloaded.save()));
      for (const layer of ["overview", "surface", "scent", "nest:0"])
        structuredClone(reloaded.view("team:0", layer));
      for (let left = ticks; left > 0; left--) for (const match of [unbroken, reloaded]) match.step();
    }
    expect(reloaded.hash()).toBe(unbroken.hash());
  });
  fc.assert(property, { seed: 3, numRuns: Math.ceil(RUNS / 2), endOnFailure: true });
}, 3_600_000);

test("a save is a copy: playing on does not change it, nor does loading it", () => {
  const match = start("meadow", 1);
  play(match, 30);
  const [saved, hash] = [match.save(), match.hash()];
  play(match, 30);
  play(Match.load(colonyGame, saved), 30);
  expect(Match.load(colonyGame, saved).hash()).toBe(hash);
});

test("the hash tells apart another seed, one command and one crumb", () => {
  const hashAfter = (seed, change = () => {}) => {
    const match = start("meadow", seed);
    play(match, 5);
    change(match);
    return match.hash();
  };
  const hashes = [
    hashAfter(1),
    hashAfter(2),
    hashAfter(1, (match) => send(match, { type: "dig", colony: 0, x: 20, y: 3 })),
    hashAfter(1, (match) => match.state.world.ants.belly[3]--),
  ];
  expect(new Set(hashes).size).toBe(4);
  expect(hashAfter(1)).toBe(hashes[0]);
});

test("the invariant check notices lost food and a stuck ant", () => {
  const match = start("meadow", 1);
  play(match, 20);
  const { ants } = match.state.world;
  ants.load[1]++;
  expect(colonyGame.check(match.state)).toMatch(/ledger/);
  ants.load[1]--;
  ants.progressAt[1] = match.tick - 101;
  ants.wait[1] = 0;
  expect(colonyGame.check(match.state)).toMatch(/no progress/);
});
