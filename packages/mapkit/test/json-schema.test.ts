import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { shippedNames, shippedText } from "./shipped-maps.ts";

const shipped = readFileSync("maps/map.schema.json", "utf8");
const isValid = new Ajv({ strict: false }).compile(JSON.parse(shipped));
const colonies = [{ x: 20, y: 20 }];

test("a validator passes the smallest map", () => {
  expect(isValid({ colonies })).toBe(true);
});

test.each(shippedNames())("%s is valid under its game's schema", (name) => {
  const map = JSON.parse(shippedText(name));
  const ajv = new Ajv({ strict: false });
  ajv.validate(
    JSON.parse(readFileSync(`maps/${(map.game ?? "colony").replace("colony", "map")}.schema.json`, "utf8")),
    map,
  );
  expect(ajv.errors).toBeNull();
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
