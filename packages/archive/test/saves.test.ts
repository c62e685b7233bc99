import { gzipSync } from "node:zlib";
import { findGame } from "@formicary/games";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mapOf, play, start } from "../../../scripts/soak/runs.ts";
import { seal, unseal } from "../src/envelope.ts";
import { BadFile, readSave, resume, saveOf, writeSave } from "../src/index.ts";
import { packState, unpackState } from "../src/state-bytes.ts";

const SMALL = { surface: { width: 32, height: 32 }, colonies: [{ x: 16, y: 16 }] };
const small = () => saveOf(start(SMALL, 1), { map: mapOf(SMALL), seed: 1 });

function faultOf(open) {
  try {
    open();
  } catch (error) {
    expect(error).toBeInstanceOf(BadFile);
    return `${error.code}: ${error.message}`;
  }
}

test.each(["meadow", "siege", "harvest", "duel"])(
  "on %s, saving, loading and going on equals an unbroken run",
  (map) => {
    const unbroken = start(map, 2);
    let broken = start(map, 2);
    for (const seconds of [0, 0.3, 81.4, 70]) {
      for (const match of [unbroken, broken]) play(match, seconds);
      broken = resume(readSave(writeSave(saveOf(broken, { map: mapOf(map), seed: 2 }))), findGame);
    }
    for (const match of [unbroken, broken]) play(match, 20);
    expect([broken.tick, broken.hash()]).toEqual([unbroken.tick, unbroken.hash()]);
  },
);

test("a save opens though an ant is held up in it, but not with food unaccounted for", () => {
  const match = start("meadow", 1);
  const reopen = () =>
    resume(readSave(writeSave(saveOf(match, { map: mapOf("meadow"), seed: 1 }))), findGame);
  play(match, 20);
  const { ants } = match.state.world;
  ants.progressAt[1] = 0;
  ants.wait[1] = 0;
  expect(match.game.check(match.state)).toMatch(/no progress/);
  expect(reopen().hash()).toBe(match.hash());
  ants.load[1]++;
  expect(faultOf(reopen)).toMatch(/^damaged: .*ledger/);
});

test("any plain state reads back as it was written", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom(undefined, null, true, Number.POSITIVE_INFINITY, "list"),
      fc.integer(),
      fc.string({ unit: "binary" }),
      fc.uint8Array(),
      fc.int16Array().map((column) => column.subarray(1)),
      fc.uint32Array(),
      fc.array(tie("value")),
      fc.array(fc.tuple(fc.integer(), tie("value"))).map((entries) => new Map(entries)),
      fc.dictionary(fc.oneof(fc.string(), fc.constant("__proto__")), tie("value"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, (each) => void expect(unpackState(packState({ each }), 1e7)).toEqual({ each })),
    { seed: 1, numRuns: 200 },
  );
  expect(() => packState({ seen: new Set() })).toThrow("cannot hold a Set");
});

test("a file cut anywhere, or changed anywhere, is refused", () => {
  const file = writeSave(small());
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: file.length - 1 }),
      fc.integer({ min: 1, max: 255 }),
      (place, flip) => {
        expect(faultOf(() => readSave(file.subarray(0, place)))).toMatch(/^damaged: .*cut short/);
        const changed = Uint8Array.from(file);
        changed[place] ^= flip;
        expect(faultOf(() => readSave(changed))).toBeDefined();
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["", "wrong-file: This is not a Formicary save: it is empty."],
  ['{ "colonies": [] }', "wrong-file: This is not a Formicary save."],
  ["formicary recording 1\n", "wrong-file: This is a recording, and not a save."],
  ["formicary save 7\n", "newer-version: This save is in format 7, and this Formicary reads up to 1."],
  ["formicary save 1\r\n", "it was copied as text"],
])("%j is refused by name", (text, fault) => {
  expect(faultOf(() => readSave(Buffer.from(text)))).toContain(fault);
});

test("a part that unpacks past the limit is refused", () => {
  const { heading, parts } = unseal("save", writeSave(small()));
  const bomb = seal("save", { heading, parts: [parts[0], gzipSync(Buffer.alloc(8_000_000))] });
  expect(bomb.length).toBeLessThan(20_000);
  expect(faultOf(() => readSave(bomb, 1_000_000))).toBe(
    "too-large: The file unpacks to more than the limit of 1000000 bytes.",
  );
});

test("a whole file is still refused if the game could not have made it", () => {
  const fault = (change) => faultOf(() => resume(readSave(writeSave({ ...small(), ...change })), findGame));
  const { state } = small();
  state.world.colonies[0].nest.stores[0].food += 5;
  expect(fault({ state })).toMatch(/^damaged: .*food/i);
  expect(fault({ state: {} })).toMatch(/^damaged/);
  expect(fault({ game: "chess" })).toMatch(/^no-such-game: .*"chess"/);
  expect(fault({ rulesVersion: 99 })).toMatch(/^newer-version: .*version 99 of the rules/);
});

test("a save from older rules goes through the game's upgrade", () => {
  const upgrade = (state, from) => ({ ...state, map: `Upgraded from ${from}` });
  const later = () => ({ ...findGame("colony"), rulesVersion: 99, upgrade });
  expect(resume(small(), later).state.map).toBe(`Upgraded from ${findGame("colony").rulesVersion}`);
});
