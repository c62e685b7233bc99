import type { MapFile } from "@formicary/protocol/colony";
import type { Journal } from "./journal.ts";
import type { Batch, FinishedRun, PlannedRun } from "./plan.ts";

/** What all the runs share. Each thread is sent it once. */
export interface Groundwork {
  file: MapFile;
  name: string;
  ticks: number;
}

interface FailedRun extends PlannedRun {
  message: string;
}

interface Crew {
  workers: number;
  /** The built `worker.ts`. */
  workerFile: URL;
  /** Drops the runs that are under way. */
  stop?: AbortSignal;
  /** Called as each run finishes or fails. */
  onRun?: () => void;
}

/** Plays the runs that the journal lacks, and adds each as it finishes. Gives those that threw, in order. */
export async function playBatch(batch: Batch, journal: Journal, crew: Crew): Promise<FailedRun[]> {
  const { workerFile, stop, onRun } = crew;
  const waiting = batch.runs.filter((run) => !journal.find(run));
  const threads = Math.min(crew.workers, waiting.length);
  if (threads === 0) return [];

  // Loaded only now, so that the other commands start without it.
  const { Piscina } = await import("piscina");
  const workerData: Groundwork = { file: batch.file, name: batch.map.name, ticks: batch.ticks };
  const pool = new Piscina({
    filename: workerFile.href,
    minThreads: threads,
    maxThreads: threads,
    workerData,
  });
  // A thread that fails in a run fails that run. One that fails between runs is simply replaced.
  pool.on("error", () => undefined);
  const dismiss = (): Promise<void> => pool.destroy();
  stop?.addEventListener("abort", dismiss);

  const queue = waiting.values();
  const messages = new Map<PlannedRun, string>();
  async function work(): Promise<void> {
    for (const run of queue) {
      if (stop?.aborted) return;
      const finished: FinishedRun | undefined = await pool.run(run).catch((error: unknown) => {
        if (!stop?.aborted) messages.set(run, error instanceof Error ? error.message : String(error));
      });
      if (finished) journal.add(finished);
      if (!stop?.aborted) onRun?.();
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    // If the journal could not be written, the other threads must find nothing left to start.
    Array.from(queue);
    stop?.removeEventListener("abort", dismiss);
    await dismiss();
  }
  return waiting.flatMap((run) => {
    const message = messages.get(run);
    return message === undefined ? [] : [{ ...run, message }];
  });
}
