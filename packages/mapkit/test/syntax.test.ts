import fc from "fast-check";
import { expect, test } from "vitest";
import { Report } from "../src/report.ts";
import { parseJson } from "../src/text/parse-json.ts";

const parsed = (text: string) => parseJson(text, new Report());

function parsedByNode(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

test("any JSON has the value that JSON.parse gives it", () => {
  const same = fc.property(
    fc.jsonValue({ stringUnit: "binary", maxDepth: 6 }),
    fc.constantFrom(0, 2, 600),
    (value, gap) => {
      const text = JSON.stringify(value, null, 1).replaceAll("\n", " ".repeat(gap));
      expect(parsed(text)).toEqual(JSON.parse(text));
    },
  );
  fc.assert(same, { seed: 7, numRuns: 500 });
});

test.each([
  ["numbers", [..."0019.-+eE"]],
  ["texts", ['"', '"', "\\", "\\u", "00e9", "n", "x", "\t"]],
  ["brackets", [..."[[]]{}:,1 ", '"a"', '"a":', "null", "tru"]],
])("of random %s, it takes just those that JSON.parse takes, trailing commas aside", (_name, pieces) => {
  let taken = 0;
  const same = fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 7 }), (text) => {
    const expected = parsedByNode(text.replace(/(?<=[^[{, ] *), *(?=[\]}])/g, ""));
    expect(parsed(text)).toEqual(expected);
    if (expected !== undefined) taken++;
  });
  fc.assert(same, { seed: 8, numRuns: 5000 });
  expect(taken).toBeGreaterThan(50);
});

test("a repeated key is an error on its own line", () => {
  const report = new Report();
  parseJson('{ "a": [{ "b": 1,\n"b": 2 }] }', report);
  expect(report.errors).toMatchObject([{ line: 2, path: ["a", 0, "b"] }]);
});
