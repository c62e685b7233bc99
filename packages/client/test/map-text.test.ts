import { expect, it } from "vitest";
import { decodeMapFile } from "../src/menu/map-text.ts";

const TEXT = '{ "name": "Fourmilière 🐜" }';

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", Buffer.from(TEXT, "utf16le")],
  ["UTF-16 LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(TEXT, "utf16le").swap16()],
  ["UTF-16 BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("reads a map file saved as %s", (_, bytes) => {
  expect(decodeMapFile(bytes)).toBe(TEXT);
});

it("reads a file that is not Unicode as Windows-1252", () => {
  expect(decodeMapFile(Buffer.from('"Fourmilière"', "latin1"))).toBe('"Fourmilière"');
});
