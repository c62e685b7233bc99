import { Worker } from "node:worker_threads";
import { wordsFor } from "../bot-file.ts";
import { type Bout, type BoutResult, CALLS, type Forfeit, SIDE, type Side, TICK } from "./bout.ts";

const BEAT_MS = 100;
/** A bot that takes more than this ends its own thread, and not the tournament. */
const HEAP_MB = 1024;

export interface Referee {
  /** The built `worker.ts`. */
  workerFile: URL;
  /** For one turn, or for a file to load. */
  thinkSeconds: number;
  /** Whatever bots print. */
  onPrint(text: string): void;
}

/**
 * Each bout has a new thread, so that nothing that a bot keeps or breaks outlasts it. A thread that must be stopped takes
 * its game with it, so the bout is played again up to that turn, which leaves a true replay.
 */
export async function refereeBout(bout: Bout, referee: Referee): Promise<BoutResult> {
  const ending = await tryBout(bout, referee);
  return "forfeits" in ending
    ? ending
    : refereeBout({ ...bout, forfeits: [...bout.forfeits, ending] }, referee);
}

function tryBout(bout: Bout, { workerFile, thinkSeconds, onPrint }: Referee): Promise<BoutResult | Forfeit> {
  const doing = new Int32Array(new SharedArrayBuffer(12)).fill(-1);
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB };
  const worker = new Worker(workerFile, {
    workerData: { bout, doing },
    stdout: true,
    stderr: true,
    resourceLimits,
  });
  for (const output of [worker.stdout, worker.stderr]) output.setEncoding("utf8").on("data", onPrint);

  let watchdog: NodeJS.Timeout | undefined;
  return new Promise<BoutResult | Forfeit>((resolve, reject) => {
    function blame(reason: string): void {
      const [side, tick] = [Atomics.load(doing, SIDE), Atomics.load(doing, TICK)];
      if (side < 0) reject(new Error(`A game failed while no bot was running. ${reason}`));
      // One that does not do the same twice is not given a third try.
      else
        resolve({
          side: side as Side,
          tick: bout.forfeits.some((each) => each.side === side) ? -1 : tick,
          reason,
        });
    }
    // Beats are counted, and not time, so that a machine which has slept does not take a bot for hung.
    let [call, beats] = [-1, 0];
    watchdog = setInterval(() => {
      const latest = Atomics.load(doing, CALLS);
      [call, beats] = [latest, latest === call && Atomics.load(doing, SIDE) >= 0 ? beats + 1 : 0];
      if (beats * BEAT_MS >= thinkSeconds * 1000) blame(`It did not answer within ${thinkSeconds} s.`);
    }, BEAT_MS);
    worker.on("message", resolve);
    worker.on("error", (error) => blame(`It broke its thread. ${wordsFor(error)}`));
    worker.on("exit", () => blame("It ended its thread."));
  }).finally(() => {
    clearInterval(watchdog);
    worker.terminate();
  });
}
