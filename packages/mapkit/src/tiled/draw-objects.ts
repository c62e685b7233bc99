import type { Ground } from "@formicary/protocol/colony";
import { quote } from "../report.ts";
import { counted, listed } from "../wording.ts";
import { cover } from "./geometry/cover.ts";
import { type Figure, figureOf } from "./geometry/figure.ts";
import type { Layer } from "./layers.ts";
import { MEANINGS_TEXT, meaningIn, meaningOf } from "./meaning.ts";
import { labelOf, type MapObject } from "./objects.ts";
import { damage } from "./refusal.ts";
import { GROUNDS } from "./sketch.ts";
import type { Studio } from "./studio.ts";

/** As so many cells: reading one object, and one corner of its figure. */
const OBJECT_COST = 256;
const CORNER_COST = 64;

/** Why an object is not on the map, or not all of it, and what to do about that. */
const OMISSIONS = {
  hidden: ["for being hidden", "Show them to import them."],
  text: ["for being text", "The game has no labels."],
  unknown: ["for having no meaning", `Name or class them or the layer ${MEANINGS_TEXT}, or use --layer.`],
  outside: ["wholly or in part, for lying beyond the map's edge", "Move them, or make the map larger."],
} as const;
type Omission = keyof typeof OMISSIONS;

interface Patch {
  object: MapObject;
  figure: Figure;
  ground: Ground;
}

export function drawObjects(layer: Layer, studio: Studio): void {
  const { sketch, grid, objects, properties, effort, report } = studio;
  const { fields, fullName } = layer;
  if (!fields.objects) throw damage(layer.path, 'This layer has no "objects".');
  effort.spend(fields.objects.length * OBJECT_COST);
  const omitted: Record<Omission, string[]> = { hidden: [], text: [], unknown: [], outside: [] };
  const patches: Patch[] = [];
  const inherited = fields.objects.length > 0 ? layer.properties.flat() : [];
  effort.spend(inherited.length);

  const drawOne = (object: MapObject): Omission | undefined => {
    if (object.visible === false) return "hidden";
    if (object.text !== undefined) return "text";
    const { tile, name, path } = object;
    tile?.tileset?.need(report);
    const meaning = meaningIn(
      layer,
      meaningOf(object.class, name) ?? (object.class ? undefined : tile?.meaning),
    );
    if (meaning === undefined) return "unknown";
    const all = inherited.concat(tile?.properties ?? [], object.properties);
    const figure = figureOf(object, layer.offset, grid);
    const { middle, outline, line } = figure;
    effort.spend((outline.length + line.length) * CORNER_COST);
    if (meaning !== "food" && meaning !== "colony") {
      properties.pass(all);
      patches.push({ object, figure, ground: GROUNDS[meaning] });
      return undefined;
    }
    const [x, y] = [Math.floor(middle.x), Math.floor(middle.y)];
    const isOnMap = sketch.claim(x, y, path);
    if (meaning === "colony") {
      const called = name.trim() === "" || meaningOf(name) ? [] : [{ name: "name", value: name, path }];
      const named = all.toSpliced(all.length - object.properties.length, 0, ...called);
      sketch.addColony({ x, y, settings: properties.read("colony", named), path });
    } else if (isOnMap) sketch.addPile({ x, y, settings: properties.read("pile", all), path });
    else return "outside";
    return undefined;
  };

  fields.objects.forEach((value, place) => {
    const object = objects.read(value, [...layer.path, "objects", place]);
    effort.spend(object.properties.length);
    const omission = drawOne(object);
    if (omission) omitted[omission].push(labelOf(object));
  });
  // Unless told otherwise, Tiled draws an object over those that are higher on the screen.
  if (fields.draworder !== "index") {
    patches.sort((first, second) => grid.screenOf(first.object).y - grid.screenOf(second.object).y);
  }
  for (const patch of patches) {
    const isWhole = paint(patch, studio);
    if (!isWhole) omitted.outside.push(labelOf(patch.object));
  }

  if (fields.objects.length === 0 && !layer.meaning)
    report.warn(layer.path, `Left out the empty layer ${quote(fullName)}.`);
  for (const [omission, [reason, fix]] of Object.entries(OMISSIONS)) {
    const labels = omitted[omission as Omission];
    if (labels.length === 0) continue;
    const what = `${counted(labels.length, "object")} of the layer ${quote(fullName)}`;
    report.warn(layer.path, `Left out ${what} ${reason}: ${listed(labels)}. ${fix}`);
  }
}

/** False if some of it is beyond the map's edge. */
function paint({ object, figure, ground }: Patch, { sketch, effort }: Studio): boolean {
  let isWhole = true;
  cover(figure, effort, (y, left, right) => {
    const painted = sketch.paintRun(y, left, right, ground, object.path);
    effort.spend(painted);
    if (painted <= right - left) isWhole = false;
  });
  return isWhole;
}
