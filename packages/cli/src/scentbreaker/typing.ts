import { type Code, SCENTS, type Settings } from "@formicary/protocol/scentbreaker";

type Shape = Pick<Settings, "length" | "scents">;

export function keysOf(code: Code): string {
  return code.map((scent) => SCENTS[scent].key).join("");
}

/** From a key or a shape for each scent, with any spaces or commas between. */
export function codeIn(typed: string, { length, scents }: Shape): Code | undefined {
  const code = [...typed.normalize("NFKC").replace(/[\s,-]/g, "")].map((character) =>
    SCENTS.findIndex(({ key, glyph }) => character === key || character === glyph),
  );
  return code.length === length && code.every((scent) => scent >= 0 && scent < scents) ? code : undefined;
}

export function codeHelp({ length, scents }: Shape): string {
  const example = keysOf(Array.from({ length }, (_, place) => place % scents));
  return `Type ${length} of the keys ${keysOf([...Array(scents).keys()])}, such as ${example}.`;
}
