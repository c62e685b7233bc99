import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "@formicary/protocol/colony";

const LONGEST_WORDS = 300;
const MOST_WARNINGS = 5;
/** What Node says of an ES module that it has taken for CommonJS. */
const NOT_A_MODULE = /Unexpected token 'export'|import statement outside a module/;

/** Runs the file, with all the rights of this process. Each `copy` of it has variables of its own. */
export async function loadBot(file: string, copy = ""): Promise<Bot> {
  const exported = await import(`${pathToFileURL(file)}?${encodeURIComponent(copy)}`).catch((error) => {
    if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION")
      throw new Error(
        "This Node cannot run that kind of file. Compile it to JavaScript, in a file that ends in .mjs.",
      );
    if (!file.endsWith(".mjs") && NOT_A_MODULE.test(error?.message))
      throw new Error("Node took it for CommonJS. Give it a name that ends in .mjs.");
    throw error;
  });
  if (typeof exported.default === "function") return exported.default;
  throw new TypeError(
    "A bot's file must have the bot as its default export, as in: export default (view) => [];",
  );
}

/** What a bot threw, with the line of its file if the stack has one. */
export function wordsFor(thrown: unknown, file?: string): string {
  if (!(thrown instanceof Error)) return String(thrown).slice(0, LONGEST_WORDS);
  const words = `${thrown.name}: ${thrown.message}`.slice(0, LONGEST_WORDS);
  const line =
    file && /^[^:]*:(\d+)/.exec(String(thrown.stack).split(pathToFileURL(file).href)[1] ?? "")?.[1];
  return file && line ? `${words} (${basename(file)}:${line})` : words;
}

/**
 * The same bot, with its first few kinds of malformed command told. The game refuses sound commands too, in the course
 * of play, but a malformed one is a slip that would otherwise only show as a bot that does nothing.
 */
export function warningOfSlips(name: string, bot: Bot, warn: (line: string) => void): Bot {
  const told = new Set<string>();
  return (view, memory): ReturnType<Bot> => {
    for (const { command, refusal } of view.refused) {
      if (refusal.code !== "bad-command" || told.has(refusal.message) || told.size === MOST_WARNINGS)
        continue;
      told.add(refusal.message);
      const sent = JSON.stringify(command).slice(0, LONGEST_WORDS);
      warn(`${name}: warning: ${sent} is not a command. ${refusal.message.slice(0, LONGEST_WORDS)}`);
    }
    return bot(view, memory);
  };
}
