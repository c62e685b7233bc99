import { type Path, quote, type Report } from "../report.ts";
import { isObject } from "../shape/read-shape.ts";
import type { Linked, Links } from "./file/links.ts";
import { fieldsOf, tileShape, tilesetLinkShape, tilesetShape } from "./file/shapes.ts";
import { type Meaning, meaningOf } from "./meaning.ts";
import { type Property, propertiesOf } from "./properties.ts";

interface TileFacts {
  meaning?: Meaning;
  properties: Property[];
}

interface TilesetContent {
  tilewidth?: number;
  tileheight?: number;
  objectalignment: string;
  tiles: Map<number, TileFacts>;
}

export interface Tile extends TileFacts {
  tileset?: Tileset;
}

/** A tileset, which is read only once one of its tiles is asked about. */
class Tileset {
  private linked?: Linked<TilesetContent>;
  private isNeeded = false;

  constructor(
    private readonly source: string | undefined,
    private readonly path: Path,
    private readonly open: () => Linked<TilesetContent>,
  ) {}

  get content(): TilesetContent | undefined {
    this.linked ??= this.open();
    return this.linked.content;
  }

  tile(id: number): Tile {
    return { properties: [], ...this.content?.tiles.get(id), tileset: this };
  }

  /** Notes that the result depends on this tileset, which is worth a warning if it could not be read. */
  need(report: Report): void {
    if (this.isNeeded || this.content) return;
    this.isNeeded = true;
    const cause = `The tileset ${quote(this.source)} ${this.linked?.fault}`;
    const effect = "so its tiles have no class or properties, and as objects they hang from the bottom left";
    report.warn(this.path, `${cause}, ${effect}. Put it where the map expects it, or embed it in the map.`);
  }
}

/** The tilesets of a map, and of its templates. */
export class Tilesets {
  private readonly linked = new Map<string, Tileset>();
  private readonly ranges: { firstgid: number; tileset: Tileset }[];

  constructor(
    stated: unknown[],
    private readonly links: Links,
  ) {
    this.ranges = stated
      .map((value, place) => {
        const path = ["tilesets", place];
        const { firstgid, source } = fieldsOf(tilesetLinkShape, value, path);
        if (source !== undefined) return { firstgid, tileset: this.at(source, path) };
        return { firstgid, tileset: new Tileset(source, path, () => ({ content: contentOf(value, path) })) };
      })
      .sort((first, second) => first.firstgid - second.firstgid);
  }

  /** The tileset in another file. `path` is where the map refers to it. */
  at(source: string, path: Path): Tileset {
    const open = (): Linked<TilesetContent> =>
      this.links.open(source, "tileset", path, (value) => contentOf(value, [], path));
    const tileset = this.linked.get(source) ?? new Tileset(source, path, open);
    this.linked.set(source, tileset);
    return tileset;
  }

  /** A tile belongs to the tileset with the largest first id that is not above its own. */
  tile(id: number): Tile {
    let [low, high] = [0, this.ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ranges[middle].firstgid <= id) low = middle + 1;
      else high = middle;
    }
    const range = this.ranges[low - 1];
    return range ? range.tileset.tile(id - range.firstgid) : { properties: [] };
  }
}

function contentOf(value: unknown, path: Path, linkedAt?: Path): TilesetContent {
  const { tiles: stated, tileproperties, ...tileset } = fieldsOf(tilesetShape, value, path);
  const tiles = new Map<number, TileFacts>();
  for (const [key, entry] of Object.entries(stated)) {
    const isKeyed = !Array.isArray(stated) && isObject(entry);
    const at = [...path, "tiles", isKeyed ? key : Number(key)];
    const tile = fieldsOf(tileShape, isKeyed ? { ...entry, id: Number(key) } : entry, at);
    // A tile has no name, unless it has a picture to itself.
    const picture =
      tile.image
        .split(/[\\/]/)
        .at(-1)
        ?.replace(/\.\w+$/, "") ?? "";
    const meaning = meaningOf(tile.class || tile.type || picture);
    tiles.set(tile.id, { meaning, properties: propertiesOf(tile.properties, at, linkedAt) });
  }
  for (const [key, properties] of Object.entries(tileproperties)) {
    tiles.set(Number(key), {
      ...tiles.get(Number(key)),
      properties: propertiesOf(properties, path, linkedAt ?? path),
    });
  }
  return { ...tileset, tiles };
}
