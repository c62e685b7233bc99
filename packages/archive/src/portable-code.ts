// A resume code that holds its whole game, as in `scentbreaker-1F0A3-…`: the game's id, a check, and the game's numbers.
import { createHash } from "node:crypto";
import type { Game } from "@formicary/engine";
import { BadFile } from "./bad-file.ts";
import type { Catalogue } from "./revival.ts";
import { resume, type Save } from "./save.ts";
import type { StoredSetup } from "./shapes.ts";

/** One for each number from 0 to 31. It lacks I, L and O, which are read as 1 and 0, and U. */
const CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_LENGTH = 5;
const SEPARATORS = /[\s\p{Dash}\p{Default_Ignorable_Code_Point}_.]/gu;

const DAMAGED = "That resume code is damaged: a character is wrong, missing or extra. Copy it again, whole.";

function digest(text: string, length: number): number[] {
  return [...createHash("shake256", { outputLength: length }).update(text).digest()].map((byte) => byte % 32);
}

/** Its own inverse. It keeps the answer from being read off the code, and no more. */
function veil(numbers: number[], check: number[]): number[] {
  const mask = digest(check.join(), numbers.length + 1);
  return numbers.map((number, place) => number ^ mask[place]);
}

/** None for a game that has no such form. */
export function portableCodeOf(save: Save, catalogue: Catalogue): string | undefined {
  const numbers = catalogue(save.game)?.portable?.pack(resume(save, catalogue).state);
  if (!numbers) return undefined;
  const check = digest(`${save.game} ${numbers}`, CHECK_LENGTH);
  const characters = [...check, ...veil(numbers, check)].map((number) => CHARACTERS[number]).join("");
  return [save.game, ...(characters.match(/.{1,5}/g) ?? [])].join("-");
}

/** From whatever was typed or pasted. None if that does not start with such a game's id. Throws a `BadFile`. */
export function readPortableCode(typed: string, catalogue: Catalogue): Save | undefined {
  const [, id = "", rest = ""] = /^\W*([a-z]+)(.*)$/is.exec(typed.normalize("NFKC")) ?? [];
  const game = catalogue(id.toLowerCase());
  return game?.portable && saveFrom(game, rest.toUpperCase().replace(SEPARATORS, ""));
}

function saveFrom({ id, rulesVersion, portable, save }: Game, characters: string): Save {
  const all = [...characters.replace(/[IL]/g, "1").replaceAll("O", "0")].map((each) =>
    CHARACTERS.indexOf(each),
  );
  const check = all.slice(0, CHECK_LENGTH);
  const numbers = veil(all.slice(CHECK_LENGTH), check);
  const unpacked =
    digest(`${id} ${numbers}`, CHECK_LENGTH).join() === check.join() && portable?.unpack(numbers);
  if (!unpacked) throw new BadFile("bad-code", DAMAGED);
  return {
    game: id,
    rulesVersion,
    tick: 0,
    setup: unpacked.setup as StoredSetup,
    state: save(unpacked.state),
  };
}
