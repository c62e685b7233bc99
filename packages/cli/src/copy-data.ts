import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { BadInput } from "./bad-input.ts";
import { checkUrl } from "./cluster-flags.ts";
import { printResult } from "./terminal.ts";

const EXAMPLES = `
Stop the server first. The database must be empty, and the folder keeps all that it has.

Examples:
  formicary copy-data --data ./data --database postgres://formicary@localhost/formicary`;

const DEFAULT_DATA = "./data";

export function addCopyDataCommand(program: Command): void {
  program
    .command("copy-data")
    .description("copy a server's data folder into PostgreSQL")
    .addOption(new Option("--data <DIR>", "the folder to copy").default(DEFAULT_DATA).env("FORMICARY_DATA"))
    .addOption(new Option("--database <URL>", "the PostgreSQL database to fill").env("FORMICARY_DATABASE"))
    .addHelpText("after", EXAMPLES)
    .action(copy);
}

async function copy({ data, database }: { data: string; database?: string }): Promise<void> {
  if (data.trim() === "")
    throw new BadInput(`error: --data cannot be empty. For ${DEFAULT_DATA}, leave it out.`);
  if (!database)
    throw new BadInput("error: Say where to copy to, with --database URL or FORMICARY_DATABASE.");
  checkUrl("database", database);
  // Loaded only now, so that the other commands start without it.
  const { copyData, placeOf, StartError } = await import("@formicary/server");
  const folder = resolve(data);
  // The command always runs built, from `dist/`.
  const counts = await copyData(folder, database, new URL("sqlite-worker.js", import.meta.url)).catch(
    (error) => {
      throw error instanceof StartError ? new BadInput(`error: ${error.message}`) : error;
    },
  );
  const filled = Object.entries(counts).filter(([, rows]) => rows > 0);
  printResult(
    `Copied ${folder} into PostgreSQL ${placeOf(database)}`,
    ...filled.map(([table, rows]) => `${String(rows).padStart(9)}  ${table}`),
  );
}
