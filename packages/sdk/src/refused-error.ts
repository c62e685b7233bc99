import type { Problem, Refusal } from "@formicary/protocol";

/** The server said no, or could not be asked. */
export class RefusedError extends Error {
  override readonly name = "RefusedError";
  readonly code: string;

  constructor(
    readonly refusal: Refusal,
    /** What is wrong with the map, if that is the reason. */
    readonly problems: Problem[] = [],
  ) {
    super(refusal.message);
    this.code = refusal.code;
  }
}

export function unreachable(url: string | undefined): RefusedError {
  if (url === undefined && !("location" in globalThis))
    return new RefusedError({ code: "unreachable", message: "Outside a browser, give the server's url." });
  const server = url ? `The server at ${url}` : "The server";
  return new RefusedError({ code: "unreachable", message: `${server} cannot be reached.` });
}

/** The server's reason, if a socket failed to connect because it was turned away. */
export function refusalIn(error: Error & { data?: Refusal }): Refusal | undefined {
  return error.data?.code ? error.data : undefined;
}
