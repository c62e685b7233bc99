import { programmeOf, readRecording, readReel } from "@formicary/archive";
import { Playback } from "@formicary/sdk";
import { expect, test } from "vitest";
import { isColonyEvent, isSoundColonyView } from "../src/replays/colony/soundness.ts";
import { recordedRaid } from "./recorded-raid.ts";

const recording = readRecording(recordedRaid(1200));
const programme = programmeOf(recording);
const reels = recording.parts.filter(({ kind }) => kind === "reel");
const playback = new Playback({
  programme,
  fetchReel: async (place) => readReel(reels[place]),
  isSound: isSoundColonyView,
});

test("all that the game records is fit to be shown", async () => {
  const failures = [];
  playback.on("failed", (refusal) => failures.push(refusal));
  for (const { audience, firstTick } of programme.reels)
    for (const into of [0, 150, 299]) await playback.seek(firstTick + into, audience);
  expect(failures).toEqual([]);
  expect(programme.marks.map(({ event }) => isColonyEvent(event))).toEqual(programme.marks.map(() => true));
  expect(programme.marks.length).toBeGreaterThan(0);
});

const ELEMENT = { type: "img", props: { src: "x" }, constructor: null };

test.each([
  ["markup for a name", "overview", ({ facts }) => Object.assign(facts.colonies[0], { name: ELEMENT })],
  ["an owner who is no player", "overview", ({ facts }) => Object.assign(facts.colonies[0], { player: 9 })],
  ["no colony", "overview", ({ facts }) => Object.assign(facts, { colonies: {} })],
  [
    "a vast flag",
    "overview",
    ({ facts }) =>
      Object.assign(facts.colonies[0].figures.flags, {
        1: { id: 1, kind: "guard", x: 1, y: 1, share: 1, wanted: 1, assigned: 1, radius: 1e9 },
      }),
  ],
  [
    "an event with no place",
    "overview",
    ({ events }) => events.push({ event: { kind: "founded", tick: 1, colony: 0 } }),
  ],
  ["no ground", "surface", ({ grids }) => delete grids.ground],
  [
    "an unknown creature",
    "surface",
    ({ crowds }) => Object.assign(crowds.creatures, { count: 1, look: Uint32Array.of(999) }),
  ],
  ["a nest as wide as a surface", "nest:0", ({ grids }) => Object.assign(grids.ground, { width: 1024 })],
])("a stranger's view is refused: %s", async (_, layer, spoil) => {
  await playback.seek(600, programme.spectators);
  expect(isSoundColonyView(layer, structuredClone(playback.view(layer)))).toBe(true);
  const view = structuredClone(playback.view(layer));
  spoil(view);
  expect(isSoundColonyView(layer, view)).toBe(false);
});
