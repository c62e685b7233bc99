import { refuse } from "@formicary/protocol";
import { RefusedError } from "@formicary/sdk";
import type { Jobs } from "./jobs.ts";

const STOPPED = refuse(
  "unreachable",
  "The part of the editor that reads and checks maps has stopped. Reload the page.",
);

/** The worker answers in the order that it is asked. */
const waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
let worker: Worker | undefined;

/** Has a job done off the page's thread. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<ReturnType<Jobs[Job]>> {
  worker ??= hire();
  worker.postMessage({ job, input });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

function hire(): Worker {
  const hired = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  hired.addEventListener("message", ({ data }) => waiting.shift()?.resolve(data as never));
  hired.addEventListener("error", () => {
    hired.terminate();
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(new RefusedError(STOPPED));
  });
  return hired;
}
