import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BadBatch, type Batch, Journal } from "@formicary/lab";
import { BadInput } from "../bad-input.ts";
import { checkWritable, writeOrComplain } from "../stored-files.ts";
import { harmless, printNote } from "../terminal.ts";
import { coloniesCsv, curvesCsv } from "./csv.ts";
import { lockFolder } from "./lock.ts";
import { reportOf } from "./report/page.ts";
import { type Results, summariesOf } from "./results.ts";

export const JOURNAL = "journal.jsonl";
const REPORT = "report.html";
const FIX = "Choose another folder with --out.";

const FILES: Record<string, (results: Results) => Uint8Array> = {
  "summaries.json": (results) => {
    const lines = summariesOf(results).map((summary) => harmless(JSON.stringify(summary)));
    return Buffer.from(`[\n${lines.join(",\n")}\n]\n`);
  },
  "colonies.csv": ({ varied, runs }) => coloniesCsv(varied, runs),
  "curves.csv": ({ varied, runs }) => curvesCsv(varied, runs),
  [REPORT]: (results) => Buffer.from(reportOf(results)),
};

/** The same for batches that can share their runs, and never for those that cannot. */
export function defaultFolder(batch: Batch): string {
  const words = batch.map.name.toLowerCase().match(/[\p{L}\p{N}]{1,12}/gu) ?? ["map"];
  return join("batches", [...words.slice(0, 4), Journal.fingerprint(batch).slice(0, 8)].join("-"));
}

/** Makes sure, before any run, that the results can be written and will replace nobody else's. */
export async function openFolder(folder: string, batch: Batch): Promise<Journal> {
  if (folder === "") throw new BadInput("error: --out is empty. Name a folder, or leave the flag out.");
  const journal = join(folder, JOURNAL);
  const paths = Object.keys(FILES).map((name) => join(folder, name));
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" || code === "ENOTDIR" ? "A file is in the way" : message;
    throw new BadInput(`${folder}: error: The folder cannot be made. ${cause}. ${FIX}`);
  }
  const foreign = existsSync(journal) ? undefined : paths.find((path) => existsSync(path));
  if (foreign)
    throw new BadInput(`${foreign}: error: This file would be replaced, and is not this batch's. ${FIX}`);
  for (const path of [journal, ...paths]) await checkWritable(path);
  lockFolder(folder);
  try {
    return await Journal.open(journal, batch);
  } catch (error) {
    if (error instanceof BadBatch) throw new BadInput(`${journal}: error: ${error.message} ${FIX}`);
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new BadInput(`${journal}: error: The file cannot be used. ${message}. ${FIX}`) : error;
  }
}

export async function writeResults(folder: string, results: Results): Promise<void> {
  const written: boolean[] = [];
  for (const [name, bytesOf] of Object.entries(FILES)) {
    written.push(await writeOrComplain(join(folder, name), bytesOf(results)));
  }
  if (written.every(Boolean))
    printNote(`Wrote ${join(folder, REPORT)}, with the JSON and CSV files beside it.`);
}
