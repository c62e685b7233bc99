import { type Logger, pino } from "pino";
import { prettyFactory } from "pino-pretty";
import { printNote } from "./terminal.ts";

/** The server's log, on standard error: JSON lines for a program, and plain lines for a person at a terminal. */
export function createLog(): Logger {
  const format = process.stderr.isTTY
    ? prettyFactory({
        colorize: false,
        singleLine: true,
        translateTime: "SYS:HH:MM:ss",
        ignore: "pid,hostname,summary.piles",
      })
    : (line: string): string => line;
  // The matches go on even if whatever was reading the log has gone.
  process.stderr.on("error", () => undefined);
  return pino({}, { write: (line: string): void => printNote(...format(line).trimEnd().split("\n")) });
}
