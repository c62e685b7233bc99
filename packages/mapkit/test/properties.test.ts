import { mapFileSchema } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkMap, readMap } from "../src/index.ts";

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
  else
    expect(Math.min(...errors.map(({ line }) => line))).toSatisfy(
      (line) => Number.isInteger(line) && line > 0,
    );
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
    if (checkMap(value).ok) expect(mapFileSchema.safeParse(value).error).toBeUndefined();
  });
  expect(readMap(SAMPLE).errors).toEqual([]);
  fc.assert(swap, { seed: 3, numRuns: 1500 });
});
