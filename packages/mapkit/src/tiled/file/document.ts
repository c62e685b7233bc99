import { type Path, Report } from "../../report.ts";
import { isObject } from "../../shape/read-shape.ts";
import { parseJson } from "../../text/parse-json.ts";
import { damage, Refusal } from "../refusal.ts";
import { Bulk, isXml } from "./bulk.ts";
import { fieldsOf, mapShape, type TiledMap } from "./shapes.ts";

const TILE_LIST = /"data"\s*:\s*\[[\d,\s]*\]/g;
const EXPORT_ADVICE = 'In Tiled, choose File > Export As, and the type "JSON map files".';

/**
 * A Tiled file's text with its lists of tile ids set aside. They are nearly all of a large file, and would
 * take longer to parse than it may take to refuse a map for its size.
 */
export class TiledDocument {
  private readonly lists: string[] = [];

  /** Every line of `text` stays where it was in the file. */
  constructor(public text: string) {}

  /** Undefined, with an error, if the JSON is broken. */
  map(report: Report): TiledMap | undefined {
    if (isXml(this.text)) throw new Refusal([], `This is XML, such as Tiled's TMX format. ${EXPORT_ADVICE}`);
    this.text = this.withoutLists();
    new Bulk().addText(this.text, []);
    const value = parseJson(this.text, report);
    if (value === undefined || report.errors.length > 0) return undefined;
    const mistake = mistakeOf(value);
    if (mistake) throw new Refusal([], mistake);
    return fieldsOf(mapShape, value, []);
  }

  /** What a `data` field held in the file. A list that is longer than `most` is refused before it is parsed. */
  dataOf(field: unknown, most: number, path: Path): unknown {
    const list =
      isObject(field) && typeof field.setAside === "number" ? this.lists[field.setAside] : undefined;
    if (list === undefined) return field;
    if (occurrences(list, ",") > most) throw damage(path, `This holds more than its ${most} tiles.`);
    try {
      return JSON.parse(list);
    } catch {
      return parseJson(list, new Report());
    }
  }

  private withoutLists(): string {
    const { text, lists } = this;
    const bulk = new Bulk();
    let [kept, end] = ["", 0];
    for (const { 0: field, index } of text.matchAll(TILE_LIST)) {
      bulk.add(2, []);
      kept += `${text.slice(end, index)}"data":{"setAside":${lists.length}}${lineBreaksOf(field)}`;
      lists.push(field.slice(field.indexOf("[")));
      end = index + field.length;
    }
    return kept + text.slice(end);
  }
}

function lineBreaksOf(text: string): string {
  return "\n".repeat(occurrences(text, "\n") || occurrences(text, "\r"));
}

function occurrences(text: string, character: string): number {
  if (!text.includes(character)) return 0;
  const wanted = character.charCodeAt(0);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === wanted) count++;
  return count;
}

function mistakeOf(value: unknown): string | undefined {
  const fields = isObject(value) ? value : {};
  if ("layers" in fields) return undefined;
  if (Object.keys(fields).some((key) => /^(colonies|surface)$/i.test(key))) {
    return 'This is a Formicary map already, and needs no import. Try it with "formicary map check".';
  }
  const kind = "tilecount" in fields ? "tileset" : fields.type;
  if (kind === "tileset" || kind === "template" || kind === "world") {
    return `This is a Tiled ${kind}, not a map. Import a map that goes with it.`;
  }
  return `This is not a Tiled map: it has no "layers". ${EXPORT_ADVICE}`;
}
