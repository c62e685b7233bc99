import { quote } from "../report.ts";

const LONGEST_WORD = 80;
const LONGEST_TEXT = 4000;
/** Words that share this many first letters are taken for forms of one another, like colony and colonies. */
const STEM = 5;

/** The choice that was most likely meant, if any is close. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = folded(word);
  return choices
    .map((choice) => ({ choice, meant: folded(choice), slips: slipsBetween(typed, folded(choice)) }))
    .filter(({ meant, slips }) => slips <= meant.length / 3 || typed.slice(0, STEM) === meant.slice(0, STEM))
    .sort((first, second) => first.slips - second.slips)[0]?.choice;
}

/** A question that offers the nearest choice, if any is close. */
export function didYouMean(word: string, choices: readonly string[]): string | undefined {
  const meant = nearest(word, choices);
  return meant === undefined ? undefined : `Did you mean ${quote(meant)}?`;
}

/** The same for every forgiven spelling of a key or a word: any letter case, and any spaces, _ or -. */
export function folded(word: string): string {
  return word.length > LONGEST_WORD ? word : word.toLowerCase().replace(/[\s_-]/g, "");
}

/** The choice that a word spells, if it spells one. */
export function spelt<Choice extends string>(word: string, choices: readonly Choice[]): Choice | undefined {
  return choices.find((choice) => folded(choice) === folded(word));
}

/** With its accents in one form (NFC). That takes quadratic time, so a text too long for any field is left. */
export function composed(text: string): string {
  return text.length > LONGEST_TEXT ? text : text.normalize();
}

/** The same for names that a reader would take for one. */
export function likeness(name: string): string {
  return composed(name.trim()).toLowerCase();
}

/** The player whom a name means: the one spelt so, or else the only one who looks the same. */
export function playerNamed(name: string, players: readonly string[]): string | undefined {
  if (players.includes(name)) return name;
  const alike = players.filter((player) => likeness(player) === likeness(name));
  return alike.length === 1 ? alike[0] : alike.find((player) => composed(player) === composed(name));
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
function slipsBetween(typed: string, meant: string): number {
  const slips = [Array.from({ length: meant.length + 1 }, (_, to) => to)];
  for (let from = 1; from <= typed.length; from++) {
    const row = [from];
    for (let to = 1; to <= meant.length; to++) {
      const changed = slips[from - 1][to - 1] + (typed[from - 1] === meant[to - 1] ? 0 : 1);
      row[to] = Math.min(changed, slips[from - 1][to] + 1, row[to - 1] + 1);
      const swapped = typed[from - 1] === meant[to - 2] && typed[from - 2] === meant[to - 1];
      if (swapped) row[to] = Math.min(row[to], slips[from - 2][to - 2] + 1);
    }
    slips.push(row);
  }
  return slips[typed.length][meant.length];
}
