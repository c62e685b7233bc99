import { parse, resolve } from "node:path";
import { BUILT_IN, type Entrant, isFile } from "@formicary/lab";
import { didYouMean, quote, spelt } from "@formicary/mapkit";
import { BadInput } from "../bad-input.ts";

const NAMES = [...BUILT_IN.keys()];

/** From the value of `--bots`. A file is called by its name, or by its path where that would not tell two apart. */
export function entrantsIn(list: string): Entrant[] {
  const typed = list.split(",").flatMap((word) => word.trim() || []);
  const entrants = typed.map((word): Entrant => {
    const name = spelt(word, NAMES);
    if (name) return { name };
    if (!isFile(word)) {
      const fix = didYouMean(word, NAMES) ?? "Check the path.";
      throw new BadInput(`error: --bots: ${quote(word)} is no file, and none of ${NAMES.join(", ")}. ${fix}`);
    }
    const stem = parse(word).name;
    const isTaken =
      NAMES.includes(stem) || typed.some((other) => other !== word && parse(other).name === stem);
    return { name: isTaken ? word : stem, file: resolve(word) };
  });
  const twice = entrants.find(
    ({ name }, place) => entrants.findIndex((other) => other.name === name) < place,
  );
  if (twice)
    throw new BadInput(
      `error: --bots names ${quote(twice.name)} twice. To play a file against itself, copy it.`,
    );
  if (entrants.length < 2)
    throw new BadInput("error: --bots needs two or more, with commas between, as in rush,greed.");
  return entrants;
}
