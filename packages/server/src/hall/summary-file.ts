import { appendFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";
import type { MatchSummary } from "../messages.ts";
import { StartError } from "../start-error.ts";

const CAUSES: Record<string, string> = {
  EEXIST: "it is a file",
  ENOTDIR: "part of its path is a file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "its disk is read-only",
  ENOSPC: "its disk is full",
};

/** `summaries.jsonl` in the data folder: a line for each match that has ended or been closed. */
export class SummaryFile {
  /** Resolves once all that was appended is written. */
  written: Promise<void> = Promise.resolve();

  private constructor(
    private readonly folder: string,
    private readonly log: Logger,
  ) {}

  /** Finds out now, and not when the first match ends, whether the folder can be written to. */
  static async open(folder: string, log: Logger): Promise<SummaryFile> {
    const file = new SummaryFile(folder, log);
    await file.write("").catch(({ code = "", message }: NodeJS.ErrnoException) => {
      const cause = CAUSES[code] ?? message;
      throw new StartError(
        `The data folder ${folder} cannot be written to: ${cause}. Choose another with --data.`,
      );
    });
    return file;
  }

  append(summary: MatchSummary): void {
    this.written = this.written
      .then(() => this.write(`${JSON.stringify(summary)}\n`))
      .catch((err) => this.log.error({ err, summary }, "A summary could not be written to the data folder"));
  }

  private async write(text: string): Promise<void> {
    // The database beside it holds people's tokens.
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await appendFile(join(this.folder, "summaries.jsonl"), text);
  }
}
