import { LIMITS } from "@formicary/protocol";
import type { Report } from "../report.ts";
import { textOfFile } from "./encoding.ts";
import { Lines } from "./lines.ts";

const STORED_FILE = /^formicary (save|recording) \d/;
const USES: Record<string, string> = {
  save: 'Upload it under Saves, or go on with "formicary simulate --resume FILE".',
  recording: 'Upload it under Replays, or check it with "formicary replay verify FILE".',
};

/** A file's text, however an editor saved it. Undefined, with an error, if it is too large or is not text. */
export function decode(source: string | Uint8Array, report: Report): string | undefined {
  if (isTooLarge(source)) {
    const megabytes = LIMITS.mapBytes / 1024 / 1024;
    report.error([], `The file is larger than the limit of ${megabytes} MB. Make it smaller.`, 1);
    return undefined;
  }
  const text = typeof source === "string" ? source : textOf(source, report);
  const stored = STORED_FILE.exec(text)?.[1];
  if (stored) {
    report.error([], `This is a ${stored}. ${USES[stored]}`, 1);
    return undefined;
  }
  if (text.slice(0, 1000).includes("\0")) {
    report.error([], "This is not a text file. Save it as plain text, in UTF-8.", 1);
    return undefined;
  }
  return text;
}

function isTooLarge(source: string | Uint8Array): boolean {
  if (source.length > LIMITS.mapBytes) return true;
  return typeof source === "string" && new TextEncoder().encode(source).length > LIMITS.mapBytes;
}

function textOf(bytes: Uint8Array, report: Report): string {
  const { text, oddAt } = textOfFile(bytes);
  if (oddAt !== undefined) {
    const line = new Lines(text).at(oddAt);
    report.warn([], "The file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8.", line);
  }
  return text;
}
