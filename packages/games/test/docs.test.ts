import { readFileSync } from "node:fs";
import { commandSchema, rulesSchema } from "@formicary/protocol/colony";
import { expect, test } from "vitest";

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8");

test("the rules page gives every rule with its real default", () => {
  const table = page("rules").split("## Numbers")[1];
  const documented = [...table.matchAll(/^\| `(\w+)` +\| (\S+)/gm)].map(([, name, value]) => [
    name,
    JSON.parse(value),
  ]);
  expect(Object.fromEntries(documented)).toEqual(rulesSchema.parse({}));
});

test("the commands page has a valid example of every command", () => {
  const examples = [...page("commands").matchAll(/^\{ "type".*$/gm)].map(([line]) =>
    commandSchema.parse(JSON.parse(line)),
  );
  expect(new Set(examples.map(({ type }) => type))).toEqual(
    new Set(commandSchema.options.map(({ shape }) => shape.type.value)),
  );
});
