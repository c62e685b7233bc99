import { createReadStream } from "node:fs";
import { LIMITS, type Problem } from "@formicary/protocol";

const ADVICE: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You may not read this file. Check its permissions.",
};

/** Reads no further than it takes to see that a file is past the size limit, so any file or pipe is safe. */
export async function readInput(
  path: string,
  mostBytes: number = LIMITS.mapBytes,
): Promise<Uint8Array | Problem> {
  try {
    return Buffer.concat(await createReadStream(path, { end: mostBytes }).toArray());
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { path: "", line: 0, message: ADVICE[code] ?? `The file cannot be read (${message}).` };
  }
}
