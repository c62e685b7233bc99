import { Decompress } from "fzstd";
import { Inflate } from "pako";
import type { TiledLayer } from "./shapes.ts";

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** A frame with one window over all its content, whose size follows in four bytes. */
const ZSTD_ONE_SEGMENT = 0xa0;
const ZSTD_RUN_BLOCK = 1;

/**
 * The `size` bytes that a text in base64 stands for. Undefined if it is damaged or gives any other number.
 * Unpacking stops as soon as it has given too much.
 */
export function unpack(
  text: string,
  compression: TiledLayer["compression"],
  size: number,
): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (part: Uint8Array): void => {
    // This throws when the part does not fit, which is the only way to stop either library.
    bytes.set(part, filled);
    filled += part.length;
  };
  try {
    const packed = bytesOf(text);
    if (compression === "") take(packed);
    else if (compression === "zstd") new Decompress(take).push(boundedFrame(packed, size), true);
    else {
      const inflate = new Inflate({ chunkSize: Math.min(size + 1, 65_536) });
      inflate.onData = take;
      if (!inflate.push(packed, true)) return undefined;
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * The same zstd frame with a window of just `size` bytes. The library sets aside whatever window a header
 * asks for, up to 2 GB, and moves all of it after each block. Throws unless this is exactly one frame.
 */
function boundedFrame(frame: Uint8Array, size: number): Uint8Array {
  const flags = frame[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const start = 5 + (isOneSegment ? 0 : 1) + [0, 1, 2, 4][flags & 3] + sizeBytes;
  const checksumBytes = flags & 4;

  let end = start;
  let isLast = false;
  for (let blocks = 64 + size / 8192; !isLast && blocks > 0 && end < frame.length; blocks--) {
    const header = frame[end] | (frame[end + 1] << 8) | (frame[end + 2] << 16);
    isLast = (header & 1) === 1;
    end += 3 + (((header >> 1) & 3) === ZSTD_RUN_BLOCK ? 1 : header >> 3);
  }
  const isZstd = ZSTD_MAGIC.every((byte, at) => frame[at] === byte);
  if (!isZstd || !isLast || end + checksumBytes !== frame.length) throw new Error("Not one zstd frame");

  const header = [...ZSTD_MAGIC, ZSTD_ONE_SEGMENT, size, size >> 8, size >> 16, size >> 24];
  const bounded = new Uint8Array(header.length + end - start);
  bounded.set(header);
  bounded.set(frame.subarray(start, end), header.length);
  return bounded;
}
