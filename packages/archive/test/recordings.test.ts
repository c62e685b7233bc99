import { findGame } from "@formicary/games";
import { Run } from "@formicary/lab";
import { Mirror } from "@formicary/protocol";
import { expect, test } from "vitest";
import { mapOf } from "../../../scripts/soak/runs.ts";
import { shown } from "../../server/test/fixtures/shown.ts";
import {
  programmeOf,
  readLog,
  readRecording,
  readReel,
  takeOver,
  verify,
  writeRecording,
} from "../src/index.ts";
import { packJson } from "../src/packing.ts";

const MAP = mapOf({
  surface: { width: 64, height: 24 },
  colonies: [
    { player: "red", x: 8, y: 12, ants: { explorer: 6, warrior: 4, childcare: 1, foodmanager: 1 } },
    { player: "blue", x: 55, y: 11 },
  ],
  rules: { truceSeconds: 0, predators: false },
});
const COMMANDS = new Map([
  [0, ["red", { type: "dig", colony: 0, x: 20, y: 12 }]],
  [300, ["red", { type: "flag", colony: 0, kind: "attack", x: 55, y: 11, share: 100, aim: "stores" }]],
  [3105, ["red", { type: "mix", colony: 0, shares: { miner: 50 } }]],
  [3333, ["blue", { type: "surrender" }]],
]);
const AUDIENCES = ["spectators", "team:0", "team:1"];
const pictureOf = (view) => JSON.stringify({ ...shown(view), events: [] });

const [hashes, pictures] = [new Map(), new Map()];
const run = Run.start(MAP);
run.record();
for (const { match } = run; !match.outcome; ) {
  if ([0, 300, 1234, 3000, 3105, 3200].includes(match.tick)) hashes.set(match.tick, match.hash());
  if (match.tick === 1234)
    for (const each of AUDIENCES) pictures.set(each, pictureOf(match.view(each, "surface")));
  if (COMMANDS.has(match.tick)) run.apply(...COMMANDS.get(match.tick));
  if (!match.outcome) run.step();
}
const file = run.recordingFile();
const laterRules = () => ({ ...findGame("colony"), rulesVersion: 99, step: () => expect.unreachable() });

function watch(recording, audience, layer, tick) {
  const reels = recording.parts.filter((part) => part.audience === audience);
  const mirror = new Mirror();
  for (const frame of readReel(reels.findLast(({ firstTick }) => firstTick <= tick))) {
    if (frame.layer === layer && frame.tick <= tick) expect(mirror.patch(frame)).toBe(true);
  }
  return mirror.view;
}

test("one reel shows any moment, just as each side saw it", () => {
  const recording = readRecording(file);
  for (const audience of AUDIENCES) {
    expect(pictureOf(watch(recording, audience, "surface", 1234))).toBe(pictures.get(audience));
  }
  expect(new Set(pictures.values()).size).toBe(3);
  expect(watch(recording, "spectators", "overview", 3333).facts.outcome.winners).toEqual(["red"]);
});

test("its programme has the ending, the marks and the reels", () => {
  const programme = programmeOf(readRecording(file));
  expect(programme).toMatchObject({
    firstTick: 0,
    lastTick: 3333,
    outcome: { winners: ["red"] },
    seats: [{ audience: "team:0" }, { audience: "team:1", out: true }],
  });
  expect(programme.marks.slice(0, 2)).toMatchObject([
    { seat: "red", event: { kind: "marched" } },
    { seat: "blue", event: { kind: "invaded" } },
  ]);
  expect(programme.reels).toHaveLength(12 * 3);
});

test("it is verified, unless a command or the winner has been changed", () => {
  const recording = readRecording(file);
  expect(verify(recording, findGame)).toEqual({
    verdict: "verified",
    firstTick: 0,
    lastTick: 3333,
    hash: run.match.hash(),
  });
  const outcome = { winners: ["blue"], reason: "Said so" };
  expect(verify({ ...recording, outcome }, findGame).verdict).toBe("differs");
  const log = recording.parts.find(({ kind, firstTick }) => kind === "log" && firstTick === 300);
  log.bytes = packJson({ ...readLog(log), batches: [] });
  const changed = readRecording(writeRecording(recording));
  expect(verify(changed, findGame)).toEqual({ verdict: "differs", firstTick: 300, lastTick: 600 });
});

test("a passage that asks for more ticks than any could hold is refused", () => {
  const recording = readRecording(file);
  const lasting = (ticks) =>
    writeRecording({ ...recording, parts: [{ ...recording.parts[0], firstTick: 7, lastTick: 7 + ticks }] });
  expect(readRecording(lasting(30_000)).parts).toHaveLength(1);
  expect(() => readRecording(lasting(30_001))).toThrow(/damaged/);
});

test("taking over gives the very match of that moment", () => {
  const recording = readRecording(file);
  for (const [tick, hash] of hashes) {
    const { match, rulesDiffer } = takeOver(recording, tick, findGame);
    expect([match.tick, match.hash(), rulesDiffer]).toEqual([tick, hash, false]);
  }
});

test("after a change to the rules, verifying says so, and taking over starts at the nearest checkpoint", () => {
  const recording = readRecording(file);
  expect(verify(recording, laterRules)).toMatchObject({ verdict: "rules-differ", current: 99 });
  const { match, rulesDiffer } = takeOver(recording, 2000, laterRules);
  expect([match.tick, match.hash(), rulesDiffer]).toEqual([3000, hashes.get(3000), true]);
});
