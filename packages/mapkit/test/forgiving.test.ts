import { commandSchema, mapFileSchema } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { checkMap, readDraft, readMap, readMapUnder } from "../src/index.ts";
import { folded } from "../src/shape/spelling.ts";
import { arbitraryMap } from "./arbitrary-map.ts";
import { ENCODINGS, picker, respell } from "./respell.ts";

const home = { x: 1, y: 0 };
const nulls = (keys: string) => Object.fromEntries(keys.split(" ").map((key) => [key, null]));

test("any mix of the forgiven spellings gives the same map, byte for byte", () => {
  const choices = fc.array(fc.nat(), { minLength: 50, maxLength: 97 });
  const same = fc.property(arbitraryMap, choices, fc.constantFrom(...ENCODINGS), (clean, numbers, encode) => {
    const withNulls = {
      ...nulls("$schema version game mode name seed surface teams creatures timeLimit timelines rules"),
      ...clean,
      colonies: clean.colonies.map((colony) => ({ ...nulls("name player ants food brood nest"), ...colony })),
    };
    const { map, errors } = readMap(encode(respell(withNulls, picker(numbers))));
    expect(errors).toEqual([]);
    expect(JSON.stringify(map)).toBe(JSON.stringify(checkMap(clean).map));
  });
  fc.assert(same, { seed: 6, numRuns: 200 });
});

test("no two keys or words of one place in a schema fold to the same", () => {
  const groups: string[][] = [];
  JSON.stringify(
    [mapFileSchema, commandSchema].map((schema) => z.toJSONSchema(schema, { io: "input" })),
    (key, part) => {
      if (key === "properties") groups.push(Object.keys(part));
      if (key === "enum") groups.push(part);
      return part;
    },
  );
  expect(groups.length).toBeGreaterThan(30);
  for (const group of groups) expect(new Set(group.map(folded)).size, String(group)).toBe(group.length);
});

test("a problem under keys in another case has its own line, and the path as the schema spells it", () => {
  const { errors } = readMap(`{
    "COLONIES": [
      { "X": "1", "Y": 0,
        "Ants": {
          "Food Manager": -1,
          "Minner": 2 },
        "Nest": { "ROWS": [
          "ESQN",
          "%%%?"] } }],
    "Seed": 1,
    "seed": 2
  }`);
  expect(errors.map(({ line, path }) => `${line} ${path}`)).toEqual([
    "5 colonies[0].ants.foodmanager",
    "6 colonies[0].ants.Minner",
    "9 colonies[0].nest.rows[1]",
    "11 seed",
  ]);
});

test("a draft is spelt as the schema is", () => {
  const { draft } = readDraft('{ "Mode": "VERSUS", "Colonies": [{ "X": "500", "y": 0, "food": null }] }');
  expect(draft).toEqual(mapFileSchema.parse({ mode: "versus", colonies: [{ x: 500, y: 0 }] }));
});

test("a name is the same in either Unicode form, and is measured once composed", () => {
  const [composed, apart] = ["NFC", "NFD"].map((form) => "개".repeat(60).normalize(form));
  const colonies = [composed, apart].map((player, x) => ({ x, y: 0, player }));
  expect(checkMap({ colonies, teams: [[apart]] }, `${apart}!`)).toMatchObject({
    warnings: [],
    map: { name: composed, colonies: [{ player: composed }, { player: composed }], teams: [[composed]] },
  });
});

test("a team may spell a player in another case", () => {
  expect(checkMap({ colonies: [home], teams: [["RED"]] }).map?.teams).toEqual([["red"]]);
});

test("minus zero is zero", () => {
  expect(readMap('{ "colonies": [{ "x": -0, "y": "-0.0" }] }').map?.colonies).toMatchObject([{ x: 0, y: 0 }]);
});

test("a map inside a request is read from its text, so a repeated key is not lost", () => {
  const body = '{ "seed": 1,\n"map": { "colonies": [\n{ "x": 1, "y": 1,\n"x": 2 }] } }';
  expect(readMapUnder("map", body).errors).toMatchObject([{ line: 4, path: "colonies[0].x" }]);
});
