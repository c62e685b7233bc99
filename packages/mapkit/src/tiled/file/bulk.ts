import type { Path } from "../../report.ts";
import { Refusal } from "../refusal.ts";

/** About 40,000 objects. Parsing builds every value, at a hundred bytes or so for as few as two of the file. */
const MOST_VALUES = 400_000;

/** Bounds the values that are parsed from some files. Tile ids are not among them. */
export class Bulk {
  private values = 0;

  add(values: number, path: Path): void {
    this.values += values;
    if (this.values <= MOST_VALUES) return;
    const cause = `Apart from tile ids, there are more values than the limit of ${MOST_VALUES}.`;
    throw new Refusal(path, `${cause} Use fewer objects, points and properties.`);
  }

  /** Counts the signs that can bring in a value of JSON, or an element, attribute or point of XML. */
  addText(text: string, path: Path): void {
    const signs = isXml(text) ? /[<=,&]/g : /[,[{]/g;
    while (signs.test(text)) this.add(1, path);
  }
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}
