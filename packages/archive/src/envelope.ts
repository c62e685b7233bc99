import { createHash } from "node:crypto";
import { BadFile, damaged, orDamaged } from "./bad-file.ts";

// A line that names the format, a line of JSON, the parts that it lists, and the SHA-256 of all that.

export const FORMAT_VERSIONS = { save: 1, recording: 1 } as const;
export type Format = keyof typeof FORMAT_VERSIONS;

const FIRST_LINE = /^formicary (save|recording) (\d{1,9})(\r?)\n/;
const CHECKSUM_BYTES = 32;
const MOST_HEADING_BYTES = 8 * 2 ** 20;
const NEWLINE = 10;
const CUT_SHORT = "it has been cut short";

export interface Envelope {
  heading: unknown;
  parts: Uint8Array[];
}

export function seal(format: Format, { heading, parts }: Envelope): Uint8Array {
  const contents = JSON.stringify({ heading, parts: parts.map(({ length }) => length) });
  const body = [Buffer.from(`formicary ${format} ${FORMAT_VERSIONS[format]}\n${contents}\n`), ...parts];
  return Buffer.concat([...body, checksumOf(body)]);
}

export function unseal(format: Format, file: Uint8Array): Envelope {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = checkFirstLine(format, bytes.toString("latin1", 0, 40));
  const length = bytes.subarray(start, start + MOST_HEADING_BYTES).indexOf(NEWLINE);
  if (length < 0)
    throw damaged(bytes.length < start + MOST_HEADING_BYTES ? CUT_SHORT : "its heading has no end");

  return orDamaged("its heading cannot be read", () => {
    const { heading, parts: sizes } = JSON.parse(bytes.toString("utf8", start, start + length));
    let end = start + length + 1;
    const parts = (sizes as number[]).map((size) => {
      if (!Number.isSafeInteger(size) || size < 0) throw new RangeError();
      end += size;
      return bytes.subarray(end - size, end);
    });
    if (bytes.length < end + CHECKSUM_BYTES) throw damaged(CUT_SHORT);
    if (!checksumOf([bytes.subarray(0, end)]).equals(bytes.subarray(end))) {
      throw damaged("its checksum does not match");
    }
    return { heading, parts };
  });
}

/** Gives the line's length. */
function checkFirstLine(wanted: Format, opening: string): number {
  const [line, format, version, carriageReturn] = FIRST_LINE.exec(opening) ?? [];
  if (line === undefined) {
    if (opening !== "" && `formicary ${wanted} ${FORMAT_VERSIONS[wanted]}`.startsWith(opening))
      throw damaged(CUT_SHORT);
    throw new BadFile(
      "wrong-file",
      `This is not a Formicary ${wanted}${opening === "" ? ": it is empty" : ""}.`,
    );
  }
  if (format !== wanted) throw new BadFile("wrong-file", `This is a ${format}, and not a ${wanted}.`);
  if (Number(version) > FORMAT_VERSIONS[wanted]) {
    const cause = `This ${wanted} is in format ${version}, and this Formicary reads up to ${FORMAT_VERSIONS[wanted]}.`;
    throw new BadFile("newer-version", `${cause} Update Formicary to open it.`);
  }
  if (carriageReturn) throw damaged("it was copied as text, which changed its line endings");
  return line.length;
}

function checksumOf(pieces: Uint8Array[]): Buffer {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash("sha256")).digest();
}
