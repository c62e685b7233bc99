import { randomInt } from "node:crypto";

/** No two of these read alike, in print or in handwriting. Ten of them are 47 bits. */
const CHARACTERS = "0123456789ACDEFHJKMNPRTVWXY";
const LENGTH = 10;
const LOOK_ALIKES: Record<string, string> = {
  O: "0",
  Q: "0",
  I: "1",
  L: "1",
  Z: "2",
  S: "5",
  G: "6",
  B: "8",
  U: "V",
};
const SEPARATORS = /[\s\p{Dash}\p{Default_Ignorable_Code_Point}_.]/gu;

export const CODE_SHAPE = `A code is ${LENGTH} letters and digits, such as 7KD4M-X92FA.`;

export function newCode(): string {
  return grouped(Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]));
}

/** A link may be pasted in place of its code. */
export function withoutLink(typed: string): string {
  return typed.replace(/^.*\/c\/([^/?#]*).*$/is, "$1").replaceAll("%20", "");
}

/** The code that was meant, as `newCode` spells it, from whatever was typed or pasted. */
export function codeIn(typed: string): string | undefined {
  const meant = [...withoutLink(typed).normalize("NFKC").toUpperCase().replace(SEPARATORS, "")].map(
    (character) => LOOK_ALIKES[character] ?? character,
  );
  const sound = meant.length === LENGTH && meant.every((character) => CHARACTERS.includes(character));
  return sound ? grouped(meant) : undefined;
}

function grouped(characters: string[]): string {
  return characters.toSpliced(LENGTH / 2, 0, "-").join("");
}
