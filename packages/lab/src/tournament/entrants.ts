import { pathToFileURL } from "node:url";
import { STRENGTHS } from "@formicary/protocol";
import { type Bot, type CommandOf, STRATEGIES } from "@formicary/protocol/colony";

export interface Entrant {
  name: string;
  /** A bot's file. Without it, `name` is one of `BUILT_IN`. */
  file?: string;
}

/** What each tells the autopilot. A strategy is played at normal strength, and a strength draws its own strategy. */
export const BUILT_IN: ReadonlyMap<string, CommandOf<"autopilot">> = new Map<string, CommandOf<"autopilot">>([
  ...STRATEGIES.map((strategy) => [strategy, { type: "autopilot", on: true, strategy }] as const),
  ...STRENGTHS.map((strength) => [strength, { type: "autopilot", on: true, strength }] as const),
  ["idle", { type: "autopilot", on: false }],
]);

/** Runs the file, with all the rights of this process. Each `copy` of it has variables of its own. */
export async function loadBot(file: string, copy = ""): Promise<Bot> {
  const exported = await import(`${pathToFileURL(file)}?${encodeURIComponent(copy)}`).catch((error) => {
    if (error?.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
    throw new Error(
      "This Node cannot run that kind of file. Compile it to JavaScript, in a file that ends in .mjs.",
    );
  });
  if (typeof exported.default === "function") return exported.default;
  throw new TypeError(
    "A bot's file must have the bot as its default export, as in: export default (view) => [];",
  );
}

export function wordsFor(thrown: unknown): string {
  return (thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : String(thrown)).slice(0, 300);
}
