/**
 * A file's text, however an editor saved it. If it had to be read as Windows-1252, `soundPart` is the
 * text before the first byte that is not UTF-8.
 */
export function textOfFile(bytes: Uint8Array): { text: string; soundPart?: string } {
  const encoding = encodingOf(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const damaged = new TextDecoder(encoding).decode(bytes);
    if (encoding !== "utf-8" || bytes.includes(0)) return { text: damaged };
    const soundPart = damaged.slice(0, damaged.indexOf("\uFFFD"));
    return { text: new TextDecoder("windows-1252").decode(bytes), soundPart };
  }
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
