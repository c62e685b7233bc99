import { commandSchema } from "@formicary/protocol/colony";
import { describe, expect, test } from "vitest";
import { readJsonLines, readMap } from "../src/index.ts";

const CLEAN = '{\n  "name": "Prés",\n  "colonies": [{ "x": 40, "y": 2 }]\n}\n';

const SAVED_AS: Record<string, (text: string) => string | Uint8Array> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "text with a mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  comments: (text) => `/* first */ ${text.replaceAll("\n", " // note\n")}`,
  "trailing commas": (text) => text.replaceAll(" }", ", }"),
  "40.0": (text) => text.replace("40", "40.0"),
};

describe.each(Object.entries(SAVED_AS))("saved with %s", (_name, save) => {
  test("a map is the same, and so are its lines", () => {
    expect(readMap(save(CLEAN)).map).toEqual({ ...readMap(CLEAN).map, name: "Prés" });
    expect(readMap(save(CLEAN.replace("2", "-2"))).errors).toMatchObject([
      { line: 3, path: "colonies[0].y" },
    ]);
  });

  test("JSON Lines are the same", () => {
    const text = '{ "type": "dig", "colony": 0, "x": 40, "y": 1 }\n\n{ "type": "autopilot", "on": true },\n';
    expect(readJsonLines(save(text), commandSchema)).toMatchObject({
      errors: [],
      lines: [
        { line: 1, value: { type: "dig", colony: 0, x: 40, y: 1 } },
        { line: 3, value: { type: "autopilot", on: true } },
      ],
    });
  });
});

test("Windows-1252 keeps the signs that Latin-1 lacks", () => {
  expect(readMap(Buffer.from(CLEAN.replace("Prés", "Ann\x92s \x80"), "latin1")).map?.name).toBe("Ann’s €");
});

test("a guess at the encoding is owned up to", () => {
  expect(readMap(Buffer.from(CLEAN, "latin1")).warnings).toMatchObject([
    { line: 2, message: expect.stringContaining("UTF-8") },
  ]);
});

test.each([
  ["letters of several bytes", "// 蟻蟻蟻蟻\n"],
  ["more than is decoded at once", `// ${"蟻".repeat(50_000)}\n`],
])("the guess names the line of the first odd byte, after %s", (_name, sound) => {
  const file = Buffer.concat([Buffer.from(sound), Buffer.from(CLEAN, "latin1")]);
  expect(readMap(file).warnings).toMatchObject([{ line: 3, message: expect.stringContaining("UTF-8") }]);
});

test.each([
  ["", 1, /empty/],
  ["// nothing", 1, /empty/],
  ['{\n"seed": 1\n"name": "a"}', 3, /comma/],
  ['{\n"seed" 1}', 2, /colon/],
  ["{\nseed: 1}", 2, /double quotes/],
  ["{\n'seed': 1}", 2, /straight double quotes/],
  ["{\n“seed”: 1}", 2, /straight double quotes/],
  ['{\n\u00a0"seed": 1}', 2, /U\+00A0/],
  ['{"seed": 1,000}', 1, /as in 1000/],
  ['{"seed": 07}', 1, /leading zero/],
  ['{"seed": .5}', 1, /0\.5/],
  ['{"seed": NaN}', 1, /not a number/],
  ["```json\n{}\n```", 1, /Markdown/],
  ['{"laying": True}', 1, /Write true/],
  ['{"name": "a\n}', 1, /closing quote/],
  ['{"name": "C:\\maps"}', 1, /backslash/],
  ['{"colonies": [\n{"x": 1, "y": 1}', 2, /missing \]/],
  ["{}\n{}", 2, /after the closing bracket/],
  ['{"__proto__": {"seed": 2}, "colonies": [{"x": 1, "y": 1}]}', 1, /"__proto__" is not a key/],
  ['{"colonies": [{"x": 1e999, "y": 1}]}', 1, /Infinity/],
  ['<?xml version="1.0"?>\n<map>', 1, /XML.*formicary map import/],
  ["{\n/* open", 2, /never closed/],
  ['{"seed": 0x10}', 1, /not a whole or decimal number/],
  ["PK\u0003\u0004\0\0", 1, /not a text file/],
  ["formicary save 1\n{}\n\0", 1, /This is a save.*--resume/],
  ["formicary recording 1\n{}\n\0", 1, /This is a recording.*Replays/],
])("%j is an error on line %i", (text, line, message) => {
  expect(readMap(text).errors).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});

test("the limits on size and depth are exact", () => {
  const messageFor = (source: string | Uint8Array) => readMap(source).errors[0]?.message;
  const full = Buffer.alloc(16 * 1024 * 1024, " ");
  full.write(CLEAN);
  expect(messageFor(full)).toBeUndefined();
  expect(messageFor(`${full} `)).toContain("16 MB");
  expect(messageFor("[".repeat(32) + "]".repeat(32))).toContain("Expected an object");
  expect(messageFor("[".repeat(33) + "]".repeat(33))).toContain("limit of 32");
  expect(messageFor("[".repeat(1_000_000))).toContain("limit of 32");
});

test("every bad line of JSON Lines is named", () => {
  const { errors } = readJsonLines(
    [
      '{ "type": "dgi" }',
      "/* two",
      "lines */",
      '{ "type": "autopilot", "on": true',
      '{ "type": "mix", "colony": 0, "shares": { "minner": 5, "warrior": 101 } }',
      '{ "type": "paint", "colony": 0, "brush": "store", "cells": [[1]] }',
      "null",
    ].join("\n"),
    commandSchema,
  );
  expect(errors.map(({ line, path, message }) => `${line} ${path} ${message}`)).toEqual([
    expect.stringMatching(/^1 type .*Did you mean "dig"/),
    expect.stringMatching(/^4 .*missing }/),
    expect.stringMatching(/^5 shares.minner .*Did you mean "miner"/),
    expect.stringMatching(/^5 shares.warrior .*0 to 100, or "auto"/),
    expect.stringMatching(/^6 cells\[0\] .*list of 2/),
    expect.stringMatching(/^7 .*Expected an object/),
  ]);
});
