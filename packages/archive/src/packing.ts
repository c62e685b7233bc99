import { gunzipSync, gzipSync } from "node:zlib";
import { BadFile, damaged, orDamaged } from "./bad-file.ts";

const MB = 2 ** 20;
/** More than the state of the largest match that a map can describe. */
export const MOST_UNPACKED_BYTES = 1024 * MB;

export function pack(content: Uint8Array | string): Uint8Array {
  return gzipSync(content);
}

export function packJson(value: unknown): Uint8Array {
  return pack(JSON.stringify(value));
}

/** Stops as soon as it passes `mostBytes`, so that a small file cannot ask for much time or memory. */
export function unpack(packed: Uint8Array, mostBytes: number): Uint8Array {
  try {
    return gunzipSync(packed, { maxOutputLength: Math.max(1, mostBytes) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE")
      throw damaged("a part does not unpack");
    throw new BadFile("too-large", `The file unpacks to more than the limit of ${mostBytes} bytes.`);
  }
}

export function unpackJson(packed: Uint8Array, mostBytes: number): unknown {
  return orDamaged("a part is not JSON", () =>
    JSON.parse(new TextDecoder().decode(unpack(packed, mostBytes))),
  );
}
