import { readdirSync, readFileSync } from "node:fs";
import { mapFileSchema } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDraft, readMap, writeMap } from "../src/index.ts";
import { arbitraryMap } from "./arbitrary-map.ts";

const SAMPLE = JSON.stringify({
  surface: { rows: ["..,.#...", "...,..~~"], food: [{ x: 6, y: 0, amount: 9 }] },
  colonies: [
    { x: 1, y: 1, nest: { rows: ["ESE%", "NQ.%"], stores: [{ x: 1, y: 0 }], buried: [{ x: 3, y: 1 }] } },
    { x: 0, y: 0, player: "blue", ants: { miner: 2 }, food: 5, nest: { width: 20 } },
  ],
  teams: [["red", "blue"]],
  creatures: [{ kind: "spider", x: 5, y: 0 }],
  objectives: [{ kind: "minutes", amount: 3 }],
  timeLimit: 9,
  rules: { scent: false },
});

/** Either a map that reads back as itself, or errors that say where. */
function expectSound(source: string | Uint8Array) {
  const { ok, errors, map } = readMap(source);
  if (ok) expect(JSON.stringify(readMap(JSON.stringify(map)).map)).toBe(JSON.stringify(map));
  else {
    expect(errors).not.toEqual([]);
    for (const { line, message } of errors) {
      expect(line).toBeGreaterThan(0);
      // A cause, and then a fix.
      expect(message).toMatch(/\. .*[.?]$/s);
    }
  }
}

function placesIn(value: object): [Record<string, unknown>, string][] {
  return Object.entries(value).flatMap(([key, part]) => [
    [value, key],
    ...(typeof part === "object" ? placesIn(part) : []),
  ]);
}

test("any bytes give a map or an error", () => {
  fc.assert(fc.property(fc.uint8Array(), expectSound), { seed: 1, numRuns: 500 });
});

test("so does a map with a slip of the keyboard", () => {
  const slip = fc.constantFrom(...'{}[],:"019-.e#SQE% \n/', "");
  const edit = fc.property(fc.nat(SAMPLE.length), fc.nat(2), slip, (at, cut, typed) =>
    expectSound(SAMPLE.slice(0, at) + typed + SAMPLE.slice(at + cut)),
  );
  fc.assert(edit, { seed: 2, numRuns: 1500 });
});

test("so does a map with any value anywhere, and none passes that its schema refuses", () => {
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(30), fc.constant(undefined));
  const swap = fc.property(fc.nat(), anything, (pick, other) => {
    const value = JSON.parse(SAMPLE);
    const places = placesIn(value);
    const [owner, key] = places[pick % places.length];
    owner[key] = other;
    expectSound(JSON.stringify(value));
    const { draft } = readDraft(JSON.stringify(value));
    if (draft) expect(mapFileSchema.parse(draft)).toEqual(draft);
  });
  expect(readMap(SAMPLE).errors).toEqual([]);
  fc.assert(swap, { seed: 3, numRuns: 1500 });
});

test("so does a shipped map with bytes changed, cut out or moved", () => {
  const folder = new URL("../../../maps/", import.meta.url);
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder)));
  const inserted = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.nat());
  const damage = fc.property(fc.nat(), fc.nat(), fc.nat(40), inserted, (pick, place, cut, other) => {
    const file = files[pick % files.length];
    const at = place % file.length;
    const piece = typeof other === "number" ? file.subarray(other % file.length).subarray(0, cut) : other;
    expectSound(Buffer.concat([file.subarray(0, at), piece, file.subarray(at + (cut % 8))]));
  });
  fc.assert(damage, { seed: 4, numRuns: 400 });
});

test("writing a map and reading it again changes nothing", () => {
  const roundTrip = fc.property(arbitraryMap, (source) => {
    const { map, errors } = readMap(JSON.stringify(source));
    expect(errors).toEqual([]);
    if (!map) return;
    expect(JSON.stringify(readMap(writeMap(map)).map)).toBe(JSON.stringify(map));
    expect(readMap(writeMap(source)).map).toEqual(map);
  });
  fc.assert(roundTrip, { seed: 5, numRuns: 200 });
});
