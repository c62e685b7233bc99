import { checkMap, readMap } from "@formicary/mapkit";
import type { ColonyMap } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ENCODINGS, picker, respell } from "../../mapkit/test/respell.ts";
import { readCommandFile } from "../src/index.ts";
import { simulate } from "../src/simulate.ts";

const PLAYERS = ["Zoë", "red"];
const MAP = {
  surface: { width: 40, height: 30 },
  colonies: PLAYERS.map((player, id) => ({
    player,
    x: 5 + 25 * id,
    y: 9,
    ants: { foodmanager: 2, miner: 4 },
  })),
};
const LINES = [
  { type: "autopilot", on: false, area: "digging" },
  { type: "dig", colony: 0, x: 40, y: 14, urgent: true },
  {
    type: "paint",
    colony: 0,
    brush: "store",
    cells: [
      [30, 20],
      [31, 20],
    ],
  },
  { type: "mix", colony: 0, shares: { foodmanager: 20, miner: "auto" }, hold: false },
  { type: "staff", colony: 0, store: 0, workers: "auto" },
  { type: "staff", colony: 0, store: 0, workers: 1 },
  { type: "assign", ants: [2, 3], job: "foodmanager" },
  { type: "flag", colony: 0, kind: "forage", x: 9, y: 9 },
  { type: "steer", dx: -1, to: { x: 1, y: 2 } },
  { type: "timeline", name: "hunger", rate: 0.25 },
].map((command, tick) => ({ tick, player: "Zoë", command }));
const CLEAN = LINES.map((line) => JSON.stringify(line)).join("\n");

function untidy(numbers: number[]) {
  const pick = picker(numbers);
  const lines = LINES.map((line) =>
    line.command.type === "flag" ? { ...line, command: { ...line.command, radius: null } } : line,
  );
  return lines
    .map((line) => respell(line, pick, ["", " ", "/* , */"]) + ["", ",", " // note"][pick(3)])
    .join("\r\n");
}

test("any mix of the forgiven spellings gives the same commands", () => {
  const clean = readCommandFile(CLEAN, PLAYERS);
  expect(clean.commands).toMatchObject(LINES);
  const choices = fc.array(fc.nat(), { minLength: 50, maxLength: 97 });
  const same = fc.property(choices, fc.constantFrom(...ENCODINGS), (numbers, encode) => {
    expect(JSON.stringify(readCommandFile(encode(untidy(numbers)), PLAYERS))).toBe(JSON.stringify(clean));
  });
  fc.assert(same, { seed: 1, numRuns: 200 });
});

test("untidy files play the very same game", async () => {
  const numbers = fc.sample(fc.nat(), { seed: 2, numRuns: 97 });
  const hashOf = async (map: ColonyMap | undefined, text: string) =>
    (await simulate({ map: map as ColonyMap, ticks: 100, commands: readCommandFile(text, PLAYERS).commands }))
      .hash;
  const hash = await hashOf(checkMap(MAP).map, CLEAN);
  expect(await hashOf(readMap(respell(MAP, picker(numbers))).map, untidy(numbers))).toBe(hash);
  expect(await hashOf(checkMap(MAP).map, "")).not.toBe(hash);
});

test("a player may be named in another case, unless that could mean two", () => {
  const line = '{ "tick": 0, "player": "RED ", "command": { "type": "surrender" } }';
  expect(readCommandFile(line, PLAYERS)).toMatchObject({ errors: [], commands: [{ player: "red" }] });
  expect(readCommandFile(line, ["red", "Red"]).errors).toMatchObject([{ path: "player" }]);
});

test.each([
  ['{ "tick": null, "command": { "type": "surrender" } }', "tick", /cannot be null/],
  ['{ "tick": "1,000", "command": { "type": "surrender" } }', "tick", /plain digits/],
  ['{ "tick": 0, "command": { "type": "surrender", "Type": "call" } }', "command.type", /twice/],
  [
    '{ "tick": 0, "command": { "type": "staff", "colony": 0, "store": 0, "workers": "atuo" } }',
    "command.workers",
    /mean "auto"/,
  ],
  [
    '{ "tick": 0, "command": { "type": "paint", "colony": 0, "brush": "plug", "cells": [[1, ""]] } }',
    "command.cells[0][1]",
    /whole/,
  ],
  ['{ "tick": 0 } { "tick": 1 }', "", /one on each line/],
  ["/* open", "", /never closed/],
])("%s is an error", (line, path, message) => {
  expect(readCommandFile(`\n${line}`, PLAYERS).errors).toEqual([
    { line: 2, path, message: expect.stringMatching(message) },
  ]);
});

test("a damaged file gives commands or errors with their lines", () => {
  const damage = fc.property(
    fc.nat(CLEAN.length),
    fc.nat(9),
    fc.uint8Array({ maxLength: 4 }),
    (at, cut, bytes) => {
      const file = Buffer.concat([
        Buffer.from(CLEAN.slice(0, at)),
        bytes,
        Buffer.from(CLEAN.slice(at + cut)),
      ]);
      const { commands, errors } = readCommandFile(file, PLAYERS);
      if (errors.length === 0) expect(commands).toHaveLength(LINES.length);
      for (const { line } of errors) expect(line).toBeGreaterThan(0);
    },
  );
  fc.assert(damage, { seed: 3, numRuns: 500 });
});
