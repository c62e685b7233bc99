import type { Refusal } from "@formicary/protocol";

type Code = "wrong-file" | "newer-version" | "damaged" | "too-large" | "no-such-game" | "bad-code";

/** A stored file that cannot be used. The message gives the cause and the fix, but not the file's name. */
export class BadFile extends Error implements Refusal {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export function damaged(how: string): BadFile {
  return new BadFile("damaged", `The file is damaged: ${how}. Use another copy of it.`);
}

/** A file with a true checksum can still have been made by hand, so whatever reading it throws is its fault. */
export function orDamaged<Value>(how: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadFile ? error : damaged(how);
  }
}
