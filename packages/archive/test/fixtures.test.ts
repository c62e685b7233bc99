import { readdirSync, readFileSync } from "node:fs";
import { findGame } from "@formicary/games";
import { readMap } from "@formicary/mapkit";
import { Mirror } from "@formicary/protocol";
import { MAP_VERSION } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { FORMAT_VERSIONS, readRecording, readReel, readSave, resume, verify } from "../src/index.ts";

const FOLDER = new URL("fixtures/", import.meta.url);
const named = (ending) => readdirSync(FOLDER).filter((name) => name.endsWith(ending));
const bytesOf = (name) => readFileSync(new URL(name, FOLDER));

test("there is a fixture of every version of every format", () => {
  const latest = { map: MAP_VERSION, save: FORMAT_VERSIONS.save, replay: FORMAT_VERSIONS.recording };
  for (const [ending, versions] of Object.entries(latest)) {
    for (let version = 1; version <= versions; version++) {
      expect(named(`.${ending}`)).toContain(`colony-${version}.${ending}`);
    }
  }
});

test.each(named(".map"))("%s opens whole", (name) => {
  const { map, errors, warnings } = readMap(bytesOf(name));
  expect(errors).toEqual([]);
  // Red starts with more ants and more food than blue.
  expect(warnings.map(({ message }) => /unfair start.*their "(\w+)"/.exec(message)?.[1])).toEqual([
    "ants",
    "food",
  ]);
  expect(map).toMatchObject({ ...JSON.parse(bytesOf(name).toString()), version: MAP_VERSION });
});

test.each(named(".save"))("%s opens whole, and plays on", (name) => {
  const match = resume(readSave(bytesOf(name)), findGame);
  expect([match.tick, match.seats]).toEqual([400, ["red", "blue"]]);
  const { flags } = match.view("team:0", "overview").facts.colonies[0].figures;
  expect(Object.values(flags).flatMap(({ raid }) => raid ?? [])).toMatchObject([{ target: 1 }]);
  for (let ticks = 0; ticks < 300; ticks++) match.step();
  expect(match.game.check(match.state)).toBeUndefined();
});

test.each(named(".replay"))("%s plays whole, and is verified unless the rules have a new version", (name) => {
  const recording = readRecording(bytesOf(name));
  const frames = recording.parts
    .filter(({ audience }) => audience === "team:1")
    .flatMap((part) => readReel(part));
  const surface = new Mirror();
  expect(frames.filter(({ layer }) => layer === "surface").every((frame) => surface.patch(frame))).toBe(true);
  expect([surface.tick, surface.view.grids.ground.width]).toEqual([400, 48]);
  const isCurrent = recording.rulesVersion === findGame(recording.game).rulesVersion;
  expect(verify(recording, findGame).verdict).toBe(isCurrent ? "verified" : "rules-differ");
});
