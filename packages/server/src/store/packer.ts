import { BadFile } from "@formicary/archive";
import { Piscina } from "piscina";
import type { Outcome, Tasks } from "./packing-worker.ts";

const IDLE_MS = 90_000;

/** Packs and unpacks files away from the sockets' thread and the matches'. */
export class Packer {
  private readonly pool: Piscina;

  constructor(workerFile: URL) {
    this.pool = new Piscina({
      filename: workerFile.href,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: IDLE_MS,
    });
    // A thread that fails in a task fails that task. One that fails between tasks is simply replaced.
    this.pool.on("error", () => undefined);
  }

  /** Calls a function of `packing-tasks.ts`. A `BadFile` that it throws is thrown here. */
  run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return this.runUntil(undefined, task, ...args);
  }

  /** At the `signal`, it rejects, and the task's thread is ended. */
  async runUntil<Task extends keyof Tasks>(
    signal: AbortSignal | undefined,
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const outcome: Outcome = await this.pool.run({ task, args }, { signal });
    if ("bad" in outcome) throw new BadFile(outcome.bad.code, outcome.bad.message);
    return outcome.value as Awaited<ReturnType<Tasks[Task]>>;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
