import { programmeOf, readRecording, readReel } from "@formicary/archive";
import type { Frame, Programme, Reel, View } from "@formicary/protocol";
import { expect, test } from "vitest";
import { recordedRaid } from "../../client/test/recorded-raid.ts";
import { shown } from "../../server/test/fixtures/shown.ts";
import { Playback, RefusedError } from "../src/index.ts";
import type { PlaybackOptions } from "../src/playback/playback.ts";
import { REELS_KEPT } from "../src/playback/reel-shelf.ts";

const recording = readRecording(recordedRaid(2500));
const programme = programmeOf(recording);
const reels = recording.parts.filter(({ kind }) => kind === "reel").map((part) => readReel(part));
const LAYERS = ["overview", "surface", "scent", "nest:0", "nest:1"];

function rig(options: Partial<PlaybackOptions> = {}) {
  let now = 0;
  let due: { at: number; act(): void } | undefined;
  const fetched: number[] = [];
  const playback = new Playback<Record<string, View>>({
    programme,
    async fetchReel(place) {
      fetched.push(place);
      return reels[place];
    },
    clock: {
      now: () => now,
      after(milliseconds, act) {
        const timer = { at: now + milliseconds, act };
        due = timer;
        return () => {
          if (due === timer) due = undefined;
        };
      },
    },
    ...options,
  });
  const failures: string[] = [];
  const cuts: boolean[] = [];
  playback.on("failed", ({ code, message }) => failures.push(`${code}: ${message}`));
  playback.on("frame", ({ cut }) => cuts.push(cut));
  async function beats(count: number) {
    for (let beat = 0; beat < count; beat++) {
      const timer = due;
      due = undefined;
      now = timer?.at ?? now;
      timer?.act();
      await new Promise(setImmediate);
    }
  }
  const picture = () => LAYERS.map((layer) => playback.view(layer)).map((view) => view && shown(view));
  return { playback, fetched, failures, cuts, beats, picture };
}

test.each([programme.spectators, ...programme.seats.map(({ audience }) => audience)])(
  "a seek anywhere equals playing up to there, for %s",
  async (audience) => {
    const [player, seeker] = [rig(), rig()];
    await player.playback.seek(0, audience);
    player.playback.setSpeed(34);
    player.playback.play();
    const ticks = [];
    while (player.playback.playing) {
      await player.beats(1);
      const { tick } = player.playback;
      if (tick % 300 !== 0 && tick % 7 !== 0 && tick !== 2500) continue;
      ticks.push(tick);
      await seeker.playback.seek((tick * 13) % 2500);
      await seeker.playback.seek(tick, audience);
      expect(seeker.picture()).toEqual(player.picture());
    }
    expect(ticks).toEqual(expect.arrayContaining([300, 2400, 2500]));
    expect(player.playback.view("overview")?.facts).toMatchObject({ outcome: { winners: ["red"] } });
    expect(player.cuts.lastIndexOf(true)).toBe(0);
    expect(new Set(player.fetched).size).toBe(player.fetched.length);
    expect([...player.failures, ...seeker.failures]).toEqual([]);
  },
);

test("it keeps time at any speed, pauses, and starts again from the end", async () => {
  const { playback, beats } = rig();
  playback.play();
  await beats(21);
  expect(playback.tick).toBe(10);
  playback.setSpeed(4);
  await beats(20);
  playback.pause();
  await beats(20);
  expect(playback.tick).toBe(50);
  await playback.seek(1e9);
  expect(playback).toMatchObject({ tick: 2500, ended: true });
  playback.play();
  expect(playback).toMatchObject({ tick: 0, playing: true });
});

test("a side sees less than everything, at the same moment", async () => {
  const { playback, cuts } = rig();
  await playback.seek(10);
  expect(playback.view("nest:1")?.crowds.ants.count).toBeGreaterThan(0);
  await playback.turnTo(programme.seats[0].audience);
  expect(playback.view("nest:1")?.crowds.ants.count ?? 0).toBe(0);
  expect([playback.tick, cuts]).toEqual([10, [true, true]]);
});

test("it reads ahead, and keeps only a few reels", async () => {
  const { playback, fetched } = rig();
  await playback.seek(0);
  expect(fetched.map((place) => programme.reels[place].firstTick)).toEqual([0, 300]);
  for (let reel = 1; reel <= REELS_KEPT; reel++) await playback.seek(300 * reel);
  await playback.seek(0);
  expect(fetched.filter((place) => place === fetched[0])).toHaveLength(2);
});

test("the last seek wins, whichever reel comes first", async () => {
  const arrivals: (() => void)[] = [];
  const { playback, picture } = rig({
    fetchReel: (place) => new Promise((resolve) => arrivals.push(() => resolve(reels[place]))),
  });
  const seeks = [playback.seek(100), playback.seek(1000)];
  arrivals[1]();
  await seeks[1];
  const latest = picture();
  arrivals[0]();
  await seeks[0];
  expect([playback.tick, playback.waiting, picture()]).toEqual([1000, false, latest]);
});

test("a reel that cannot be had pauses it at the seam, and playing tries again", async () => {
  let reachable = false;
  const { playback, beats, failures } = rig({
    async fetchReel(place) {
      if (reachable || programme.reels[place].firstTick === 0) return reels[place];
      throw new RefusedError({ code: "unreachable", message: "No." });
    },
  });
  await playback.seek(295);
  playback.play();
  await beats(20);
  expect([playback.tick, playback.playing, failures]).toEqual([300, false, ["unreachable: No."]]);
  expect(playback.view("surface")).toBeDefined();
  reachable = true;
  playback.play();
  await beats(11);
  expect(playback.tick).toBe(305);
});

const key: Frame = { layer: "a", epoch: 1, number: 0, tick: 0, keyframe: true };
const many = (count: number, make: (number: number) => object) =>
  Array.from({ length: count }, (_, at) => make(at));

test.each<[string, unknown]>([
  ["not a list of frames", { length: 1e12 }],
  ["cannot be read", [null]],
  ["cannot be read", [{ ...key, crowds: { ants: { appear: { length: 1e12 } } } }]],
  ["cannot be read", [{ ...key, crowds: { ants: { appear: "!" } } }]],
  ["a frame is missing", [{ ...key, keyframe: undefined }]],
  ["a grid cannot be so", [{ ...key, grids: { ground: { size: [60_000, 60_000] } } }]],
  ["too many layers", many(200, (layer) => ({ ...key, layer: `${layer}` }))],
  ["a crowd is too large", [{ ...key, crowds: { ants: { appear: "!".repeat(1_200_000) } } }]],
  ["nested too deeply", [{ ...key, facts: JSON.parse(`${'{"a":'.repeat(99)}1${"}".repeat(99)}`) }]],
  [
    "more than any match",
    many(99, (at) => ({ ...key, layer: `${at}`, grids: { a: { size: [1024, 1024] } } })),
  ],
  ["more than any match", many(200_000, () => key)],
  ["its game never shows", [{ ...key, layer: "unsound" }]],
])("a reel is refused as damaged: %s", async (why, reel) => {
  const lone: Programme = {
    ...programme,
    reels: [{ audience: programme.spectators, firstTick: 0, lastTick: 9 }],
  };
  const { playback, failures, cuts } = rig({
    programme: lone,
    fetchReel: async () => reel as Reel,
    isSound: (layer) => layer !== "unsound",
  });
  await playback.seek(5);
  expect(failures).toEqual([expect.stringMatching(new RegExp(`^damaged-replay: .*${why}`))]);
  expect([cuts, playback.view("a")]).toEqual([[], undefined]);
});
