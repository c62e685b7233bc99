/** What a layer can be told to stand for, whatever it is called. */
export const LAYER_MEANINGS = ["rock", "water", "grass", "food"] as const;
export type LayerMeaning = (typeof LAYER_MEANINGS)[number];
export type Meaning = LayerMeaning | "colony";

/** Says what a layer stands for. `name` may start with its groups, as in `Terrain/Cliffs`. */
export interface LayerChoice {
  name: string;
  meaning: LayerMeaning;
}

export const MEANINGS_TEXT = "rock, water, grass, food or colony";

const WORDS = new Map<string, Meaning>([
  ...LAYER_MEANINGS.flatMap((meaning) => [[meaning, meaning] as const, [`${meaning}s`, meaning] as const]),
  ["grasses", "grass"],
  ["colony", "colony"],
  ["colonies", "colony"],
]);
/** Words that Tiled, or a tidy author, adds to a name without changing what it means. */
const PADDING = /^(copy|of|layer|tiles?|objects?|group)?$/;
const LONGEST_NAME = 80;

/**
 * What the first of these names that means anything stands for. "Water 2" is water, but "Water lilies"
 * and "No water" are nothing: a guess there would be a silent misreading.
 */
export function meaningOf(...names: string[]): Meaning | undefined {
  for (const name of names) {
    if (name === "" || name.length > LONGEST_NAME) continue;
    const words = name.replace(/(\p{Ll})(Layer|Tile|Object|Group)/gu, "$1 $2").toLowerCase();
    const [word, ...others] = words.split(/\P{L}+/u).filter((part) => !PADDING.test(part));
    if (others.length === 0 && WORDS.has(word)) return WORDS.get(word);
  }
  return undefined;
}

/**
 * What a tile or an object stands for, given what it says of itself. That outranks its layer's name, but not
 * a choice made for its layer. A colony stays one even then, because no choice could bring it back.
 */
export function meaningIn(
  layer: { meaning?: Meaning; isChosen: boolean },
  own: Meaning | undefined,
): Meaning | undefined {
  return layer.isChosen && own !== "colony" ? layer.meaning : (own ?? layer.meaning);
}
