// Measures what saving and recording cost, each beside the plain way of doing the same thing in the same run.
import { serialize } from "node:v8";
import { type Recording, readRecording, readReel, saveOf, takeOver, writeSave } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { Run } from "@formicary/lab";
import { Mirror } from "@formicary/protocol";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { mapOf, median } from "../soak/runs.ts";
import { MB, timed } from "./kit/figures.ts";

const TEN_THOUSAND = {
  surface: { width: 256, height: 256 },
  colonies: [
    {
      x: 128,
      y: 128,
      food: 30_000,
      ants: { explorer: 5000, miner: 1000, warrior: 1500, childcare: 1500, foodmanager: 1000 },
    },
  ],
  rules: { foodRegrowth: 0.3 },
};

function spread(times: number[]): string {
  return `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
}

function saving(): void {
  const run = Run.start(mapOf(TEN_THOUSAND));
  const [pauses, plain]: number[][] = [[], []];
  for (let round = 0; round < 30; round++) {
    for (let ticks = 0; ticks < 40; ticks++) run.step();
    // Handing the copy to another thread costs the match a serialization.
    pauses.push(timed(() => serialize(saveOf(run.match, run.setup))));
    plain.push(timed(() => writeSave(saveOf(run.match, run.setup))));
  }
  console.log(
    `Saving ${run.match.game.population(run.match.state)} ants pauses the match: ${spread(pauses)}`,
  );
  console.log(`  Writing the file on the match's thread would: ${spread(plain)}`);
  console.log(
    `  Ratio ${(median(pauses) / median(plain)).toFixed(2)}; the file is ${run.saveFile().length} bytes`,
  );
}

/** The first seed on which two autopilots go the full time. */
function longDuel(): Run {
  for (let seed = 1; ; seed++) {
    const trial = Run.start(mapOf("duel"), seed);
    while (!trial.match.outcome) trial.step();
    if (trial.match.tick === 25 * TICKS_PER_MINUTE) return Run.start(mapOf("duel"), seed);
  }
}

function seek({ parts }: Recording, tick: number): void {
  const reel = parts.findLast(({ audience, firstTick }) => audience === "spectators" && firstTick <= tick);
  const mirrors = new Map<string, Mirror>();
  for (const frame of reel ? readReel(reel) : []) {
    if (frame.tick > tick) break;
    const mirror = mirrors.get(frame.layer) ?? new Mirror();
    mirrors.set(frame.layer, mirror);
    mirror.patch(frame);
  }
}

function recording(): void {
  const run = longDuel();
  run.record();
  let tickMs = 0;
  const totalMs = timed(() => {
    while (!run.match.outcome) tickMs += run.step();
  });
  const file = run.recordingFile();
  const recorded = readRecording(file);
  const ticks = Array.from({ length: 100 }, (_, place) => (place * 4507) % run.match.tick);
  const seeks = ticks.map((tick) => timed(() => seek(recorded, tick)));
  const reruns = ticks.slice(0, 20).map((tick) => timed(() => takeOver(recorded, tick, findGame)));
  const unpacked = recorded.parts
    .filter(({ kind }) => kind === "reel")
    .map((part) => JSON.stringify(readReel(part)).length);
  console.log(`A 25-minute duel (seed ${run.setup.seed}) records to ${(file.length / MB).toFixed(1)} MB`);
  console.log(
    `  Its frames as they would cross a socket: ${(unpacked.reduce((sum, bytes) => sum + bytes) / MB).toFixed(1)} MB`,
  );
  console.log(`  Playing and recording it takes ${(totalMs / tickMs).toFixed(1)} times as long as its ticks`);
  console.log(`Seeking by its reels: ${spread(seeks)}`);
  console.log(`  By playing on from a checkpoint: ${spread(reruns)}`);
  console.log(`  Ratio ${(median(seeks) / median(reruns)).toFixed(3)}`);
}

saving();
recording();
