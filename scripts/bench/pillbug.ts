// What a step of Pillbug allocates, and whether what a distant player sees is what the server decides.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { pillbugGame } from "@formicary/games";
import { type PillbugMap, pillbugMapSchema } from "@formicary/protocol/pillbug";
import { note, timed, verdict, whole } from "./kit/figures.ts";
import { playFromAfar } from "./kit/pillbug-player.ts";

const ROUNDS = 5;

type Rally = ReturnType<typeof pillbugGame.create>;

function mapOf(fields: object): PillbugMap {
  return { ...pillbugMapSchema.parse({ game: "pillbug", ...fields }), name: "Bench" };
}

const strata = (columns: number, rows: number): string[] => Array(rows).fill("1".repeat(columns));
const MAPS = [
  mapOf({ wall: strata(13, 6) }),
  mapOf({ wall: strata(13, 6), ruleset: "plain" }),
  mapOf({ wall: strata(13, 8), mode: "waves" }),
  mapOf({ wall: strata(32, 24), mode: "waves", height: 32 }),
];

let kept: object | undefined;

function stepAndAllocate(rally: Rally): void {
  pillbugGame.step(rally);
  kept = { clock: rally.clock };
}

function playOut(rallies: Rally[], step: (rally: Rally) => void): void {
  for (let game = 0; game < rallies.length; game++) {
    while (!pillbugGame.outcome(rallies[game])) step(rallies[game]);
  }
}

/** The heap's growth, and whatever was collected meanwhile. Buffers outside the heap count too. */
function bytesTakenBy(work: () => void): number {
  const inUse = (): number => {
    const { used_heap_size, external_memory } = getHeapStatistics();
    return used_heap_size + external_memory;
  };
  globalThis.gc?.();
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  work();
  let bytes = inUse() - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics)
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return bytes;
}

/** The bot plays whole games. The first rounds also pay for compiling, so the last is reported. */
function measure(step: (rally: Rally) => void, games: number): { steps: number; bytes: number; ms: number } {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const rallies = Array.from({ length: games }, (_, seed) =>
      pillbugGame.create({ map: MAPS[seed % MAPS.length], seed }),
    );
    let ms = 0;
    const measuring = bytesTakenBy(() => timed(() => playOut([], step)));
    const bytes = bytesTakenBy(() => {
      ms = timed(() => playOut(rallies, step));
    });
    return { steps: rallies.reduce((steps, { clock }) => steps + clock, 0), bytes: bytes - measuring, ms };
  });
  return rounds[ROUNDS - 1];
}

const [few, many] = [measure(pillbugGame.step, 20), measure(pillbugGame.step, 80)];
const control = measure(stepAndAllocate, 20);
const told = ({ steps, bytes }: typeof few): string => `${whole(bytes)} bytes in ${whole(steps)} steps`;
// A run has a fixed cost, so it is the growth that tells. Even one 16-byte thing for each wave would be 0.02.
const growth = (many.bytes - few.bytes) / (many.steps - few.steps);
verdict(growth < 0.005, "a step allocates nothing", `${told(few)}, and ${told(many)}`);
verdict(
  !!kept && control.bytes >= 16 * control.steps,
  "a control with one object a step is seen",
  told(control),
);
note(`A step takes ${((many.ms * 1000) / many.steps).toFixed(1)} µs.`);

for (const roundTripMs of [100, 200]) {
  const { measuredMs, bounces, drawn, overruled, hasFallen } = await playFromAfar(roundTripMs, 20);
  verdict(
    !hasFallen && overruled === 0,
    `with ${roundTripMs} ms added to the round trip, the server agrees with the screen`,
    `${bounces} late saves, ${hasFallen ? "then a fall" : "and no fall"}`,
  );
  note(
    `The round trip took ${whole(measuredMs)} ms. Of ${drawn} ticks drawn, ${overruled} had the ball elsewhere.`,
  );
}
