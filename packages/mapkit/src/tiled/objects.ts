import { type Path, quote, type Report } from "../report.ts";
import { ID_BITS } from "./file/chunks.ts";
import { beside, type Links } from "./file/links.ts";
import { fieldsOf, objectShape, type TiledObject, templateShape } from "./file/shapes.ts";
import { type Property, propertiesOf } from "./properties.ts";
import type { Tile, Tilesets } from "./tilesets.ts";

/** An object with all that it takes from its template. */
export interface MapObject extends Omit<TiledObject, "properties"> {
  name: string;
  class: string;
  tile?: Tile;
  properties: Property[];
  path: Path;
}

interface Template {
  fields: Partial<TiledObject>;
  properties: Property[];
  tile?: () => Tile;
}

const NO_TEMPLATE: Template = { fields: {}, properties: [] };

/** Reads objects, opening each template once. */
export class ObjectReader {
  private readonly templates = new Map<string, Template>();

  constructor(
    private readonly tilesets: Tilesets,
    private readonly links: Links,
    private readonly report: Report,
  ) {}

  read(value: unknown, path: Path): MapObject {
    const own = fieldsOf(objectShape, value, path);
    const template = own.template === undefined ? NO_TEMPLATE : this.template(own.template, path);
    const { fields } = template;
    const id = (own.gid ?? 0) & ID_BITS;
    return {
      ...fields,
      ...own,
      name: own.name ?? fields.name ?? "",
      class: own.class || own.type || fields.class || fields.type || "",
      tile: id > 0 ? this.tilesets.tile(id) : template.tile?.(),
      properties: template.properties.concat(propertiesOf(own.properties, path)),
      path,
    };
  }

  private template(source: string, owner: Path): Template {
    const known = this.templates.get(source);
    if (known) return known;
    const path = [...owner, "template"];
    const { content, fault } = this.links.open(source, "template", path, (value): Template => {
      const { object, tileset: link } = fieldsOf(templateShape, value, []);
      const template = { fields: object, properties: propertiesOf(object.properties, ["object"], path) };
      if (!object.gid || link?.source === undefined) return template;
      // A template numbers its tile by its own tileset, not by the map's.
      const id = (object.gid & ID_BITS) - link.firstgid;
      const tileset = this.tilesets.at(beside(source, link.source), path);
      return { ...template, tile: () => tileset.tile(id) };
    });
    if (!content) {
      const effect = "so its objects have only what the map says of them, and are points if it gives no size";
      const fix = "Put it where the map expects it, or detach the objects from it in Tiled.";
      this.report.warn(path, `The template ${quote(source)} ${fault}, ${effect}. ${fix}`);
    }
    this.templates.set(source, content ?? NO_TEMPLATE);
    return content ?? NO_TEMPLATE;
  }
}

/** As a person would find it in Tiled's list of objects. */
export function labelOf({ name, class: className, id }: MapObject): string {
  const called = name || className;
  if (id === undefined) return called ? quote(called) : "an object with no name";
  return called ? `${quote(called)} (id ${id})` : `id ${id}`;
}
