import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { mapSchemaText } from "../src/index.ts";

const shipped = readFileSync("maps/map.schema.json", "utf8");
const isValid = new Ajv({ strict: false }).compile(JSON.parse(shipped));
const colonies = [{ x: 20, y: 20 }];

test("the shipped schema is the one that `npm run schema` writes", () => {
  expect(shipped).toBe(mapSchemaText());
});

test("a validator passes the smallest map and every shipped one", () => {
  const files = readdirSync("maps").filter((file) => !file.endsWith(".schema.json"));
  for (const map of [
    { colonies },
    ...files.map((file) => JSON.parse(readFileSync(`maps/${file}`, "utf8"))),
  ]) {
    expect(isValid(map), JSON.stringify(isValid.errors)).toBe(true);
  }
});

test.each([
  {},
  { colonies: [{ x: 1 }] },
  { colonies, surface: { rows: ["..x"] } },
  { colonies, surface: { width: 1025 } },
  { colonies, rules: { foodRegroth: 1 } },
  { colonies, mode: "war" },
])("a validator refuses %j", (map) => {
  expect(isValid(map)).toBe(false);
});
