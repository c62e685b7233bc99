import { readdirSync, readFileSync } from "node:fs";
import { findGame } from "@formicary/games";
import { readAnyMap } from "@formicary/mapkit";
import { expect, test } from "vitest";
import { FORMAT_VERSIONS, readPortableCode, readRecording, readSave, resume, verify } from "../src/index.ts";

const FOLDER = new URL("fixtures/games/", import.meta.url);
const named = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));
const bytesOf = (name) => readFileSync(new URL(name, FOLDER));
const factsOf = (name) => JSON.parse(bytesOf(name.replace(/\.save$/, ".json")).toString());
const summaryOf = ({ game, state }) => game.summary(state);

test.each(["pillbug", "raid", "scentbreaker"])("%s has files of today's versions", (game) => {
  const { save, recording } = FORMAT_VERSIONS;
  expect(named("")).toEqual(expect.arrayContaining([`${game}-${save}.save`, `${game}-${recording}.replay`]));
});

test.each(named(".map"))("%s opens whole", (name) => {
  const { version: _, ...written } = JSON.parse(bytesOf(name).toString());
  expect(readAnyMap(bytesOf(name), "")).toMatchObject({ errors: [], map: written });
});

test.each(named(".save"))("%s opens as it was saved, and plays on", (name) => {
  const match = resume(readSave(bytesOf(name)), findGame);
  const { tick, summary } = factsOf(name);
  expect([match.tick, summaryOf(match)]).toMatchObject([tick, summary]);
  for (let ticks = 0; ticks < 50; ticks++) match.step();
  expect(match.game.check(match.state)).toBeUndefined();
});

test.each(named(".replay"))("%s is verified, unless the rules have a new version", (name) => {
  const recording = readRecording(bytesOf(name));
  const isCurrent = recording.rulesVersion === findGame(recording.game).rulesVersion;
  expect(verify(recording, findGame).verdict).toBe(isCurrent ? "verified" : "rules-differ");
});

test("a resume code that holds its game still opens it", () => {
  const { code, summary } = factsOf("scentbreaker-1.save");
  expect(summaryOf(resume(readPortableCode(code, findGame), findGame))).toMatchObject(summary);
});
