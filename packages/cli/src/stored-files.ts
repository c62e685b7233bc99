import { constants } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { BadFile } from "@formicary/archive";
import { readInput } from "@formicary/lab";
import { acceptInput, BadInput } from "./bad-input.ts";
import { printNote } from "./terminal.ts";

const MOST_BYTES = 2 ** 30;
const CAUSES: Record<string, string> = {
  ENOENT: "Its folder does not exist. Make it, or choose another path.",
  ENOTDIR: "Part of its path is a file. Choose another path.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You may not write there. Choose another path.",
  EPERM: "You may not write there. Choose another path.",
  EROFS: "Its disk is read-only. Choose another path.",
  ENOSPC: "The disk is full. Free some space, or choose another path.",
};

/** Reads a save or a recording and hands it to `use`, turning whatever is wrong with it into bad input. */
export async function useStored<Result>(path: string, use: (file: Uint8Array) => Result): Promise<Result> {
  const file = acceptInput(path, await readInput(path, MOST_BYTES));
  if (file.length > MOST_BYTES) throw new BadInput(`${path}: error: The file is over the limit of 1 GB.`);
  try {
    return use(file);
  } catch (error) {
    throw error instanceof BadFile ? new BadInput(`${path}: error: ${error.message}`) : error;
  }
}

/** Before a run, so that hours of it are not lost to a slip in the path. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error),
    );
    if (existing?.isDirectory() || /[/\\]$|^$/.test(path))
      throw Object.assign(new Error(), { code: "EISDIR" });
    if (existing) await access(path, constants.W_OK);
    if (!existing || existing.isFile()) await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw new BadInput(cannotWrite(path, error));
  }
}

/** As `checkWritable`, for the file that a flag names. It must be none of the `others` that the command uses. */
export async function checkOutput(flag: string, path: string, others: (string | undefined)[]): Promise<void> {
  const target = await targetOf(path);
  for (const other of others) {
    if (other !== undefined && (await targetOf(other)) === target)
      throw new BadInput(
        `${path}: error: The command already uses this file. Give ${flag} a file of its own.`,
      );
  }
  await checkWritable(path);
}

/** Whole or not at all, so that a failure leaves any earlier file as it was. Gives the message of a failure. */
export async function writeStored(path: string, bytes: Uint8Array): Promise<string | undefined> {
  const target = await targetOf(path);
  // A pipe or a device is written to, and never replaced.
  const isFile = (await stat(target).catch(() => undefined))?.isFile() ?? true;
  const draft = isFile ? `${target}.${process.pid}.part` : target;
  try {
    const file = await open(draft, "w");
    try {
      await file.writeFile(bytes);
      if (isFile) await file.sync();
    } finally {
      await file.close();
    }
    if (isFile) await rename(draft, target);
    return undefined;
  } catch (error) {
    if (isFile) await rm(draft, { force: true }).catch(() => undefined);
    return cannotWrite(path, error);
  }
}

/** For a command that has a result to print even if this fails. Gives whether the file was written. */
export async function writeOrComplain(path: string, bytes: Uint8Array): Promise<boolean> {
  const failure = await writeStored(path, bytes);
  if (failure === undefined) return true;
  printNote(failure);
  process.exitCode = 1;
  return false;
}

function targetOf(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

function cannotWrite(path: string, error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return `${path}: error: The file cannot be written. ${CAUSES[code] ?? message}`;
}
