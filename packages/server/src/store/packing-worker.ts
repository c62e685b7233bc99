// The threads of `Packer`. It is always loaded built, as `dist/packing-worker.js`.
import { BadFile } from "@formicary/archive";
import * as tasks from "./packing-tasks.ts";

export type Tasks = typeof tasks;
export type Outcome = { value: unknown } | { bad: Pick<BadFile, "code" | "message"> };

export default async function work({ task, args }: { task: keyof Tasks; args: unknown[] }): Promise<Outcome> {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every task is wanted
    return { value: await (tasks[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // An error loses its class on the way to another thread.
    if (error instanceof BadFile) return { bad: { code: error.code, message: error.message } };
    throw error;
  }
}
