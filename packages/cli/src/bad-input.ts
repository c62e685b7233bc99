import type { Problem } from "@formicary/protocol";

/** A mistake of the user's. The command prints its lines, with no stack trace, and exits with status 2. */
export class BadInput extends Error {
  readonly lines: string[];

  constructor(...lines: string[]) {
    super(lines.join("\n"));
    this.lines = lines;
  }
}

/** As in `hill.json:12: error: colonies[0].x: ...`, which editors and terminals turn into a link. */
export function problemLines(file: string, severity: "error" | "warning", problems: Problem[]): string[] {
  return problems.map(({ path, line, message }) =>
    [line > 0 ? `${file}:${line}` : file, severity, path, message].filter((part) => part !== "").join(": "),
  );
}

/** The bytes that were read from a file. Throws if what came instead is why they could not be. */
export function acceptInput(file: string, input: Uint8Array | Problem): Uint8Array {
  if (input instanceof Uint8Array) return input;
  throw new BadInput(...problemLines(file, "error", [input]));
}
