const PIECE_BYTES = 65_536;

/**
 * A file's text, however an editor saved it. If it had to be read as Windows-1252, `oddAt` is where in
 * the text the first byte that is not UTF-8 stands.
 */
export function textOfFile(bytes: Uint8Array): { text: string; oddAt?: number } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    if (encoding !== "utf-8" || bytes.includes(0)) return { text: new TextDecoder(encoding).decode(bytes) };
    return { oddAt: soundBytesIn(bytes), text: [...piecesOf(bytes, "windows-1252")].join("") };
  }
}

/** Counted piece by piece, so that a large file is not held twice over. */
function soundBytesIn(bytes: Uint8Array): number {
  const encoder = new TextEncoder();
  let count = 0;
  for (const piece of piecesOf(bytes, "utf-8")) {
    const [sound] = piece.split("\uFFFD", 1);
    count += encoder.encode(sound).length;
    if (sound.length < piece.length) break;
  }
  return count;
}

/** Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and the euro. */
function* piecesOf(bytes: Uint8Array, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
  }
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
