import { randomInt } from "node:crypto";

/** No vowels, so that no id spells a word, and nothing that reads as another character. */
const CHARACTERS = "bcdfghjkmnpqrstvwxz23456789";
const LENGTH = 10;

export function newMatchId(): string {
  return Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join("");
}
