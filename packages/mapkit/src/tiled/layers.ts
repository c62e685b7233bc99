import type { Point } from "@formicary/engine";
import { type Path, quote, type Report } from "../report.ts";
import { didYouMean } from "../shape/spelling.ts";
import { listed } from "../wording.ts";
import { fieldsOf, layerShape, type TiledLayer } from "./file/shapes.ts";
import { type LayerChoice, type LayerMeaning, type Meaning, meaningOf } from "./meaning.ts";
import { type Property, propertiesOf } from "./properties.ts";
import { damage } from "./refusal.ts";

/** What a group hands down to the layers in it. */
interface Inheritance {
  meaning?: Meaning;
  /** Whether the meaning was chosen, and not read from a name or a class. */
  isChosen: boolean;
  isShown: boolean;
  /** In pixels. */
  offset: Point;
  /** The outermost group's first. */
  properties: Property[][];
}

interface Branch {
  fields: TiledLayer;
  fullName: string;
  path: Path;
  branches: Branch[];
}

/** A layer of tiles or of objects that is to be imported. */
export interface Layer extends Inheritance {
  fields: TiledLayer;
  fullName: string;
  path: Path;
}

const MOST_LISTED_LAYERS = 40;
const LONGEST_GROUP_NAME = 200;

/** The layers that count, from the bottom one up. Those that are left out get a warning. */
export function layersOf(stated: unknown[], choices: readonly LayerChoice[], report: Report): Layer[] {
  const roots = branchesOf(stated, [], "");
  const chosen = choose(roots.flatMap(familyOf), choices, report);
  const layers: Layer[] = [];

  const visit = (branch: Branch, parent: Inheritance): void => {
    const { fields, fullName, path, branches } = branch;
    const own = inherit(branch, parent, chosen.get(branch));
    const leaveOut = (what: string, fix = ""): void =>
      report.warn(path, `Left out ${what} ${quote(fullName)}.${fix}`);
    if (fields.type === "imagelayer") leaveOut("the image layer");
    else if (fields.type === "group") for (const inner of branches) visit(inner, own);
    else if (!holdsCells(fields)) leaveOut(`the layer of the unknown type ${quote(fields.type)},`);
    else if (!own.isShown) leaveOut("the hidden layer", " To import it, show it or name it with --layer.");
    else layers.push({ ...own, fields, fullName, path });
  };
  for (const root of roots)
    visit(root, { isChosen: false, isShown: true, offset: { x: 0, y: 0 }, properties: [] });
  return layers;
}

function inherit(
  { fields, path }: Branch,
  parent: Inheritance,
  choice: LayerMeaning | undefined,
): Inheritance {
  const named = meaningOf(fields.class, fields.name);
  return {
    meaning: choice ?? named ?? parent.meaning,
    isChosen: choice !== undefined || (named === undefined && parent.isChosen),
    isShown: choice !== undefined || (fields.visible && parent.isShown),
    offset: { x: parent.offset.x + fields.offsetx, y: parent.offset.y + fields.offsety },
    properties: [...parent.properties, propertiesOf(fields.properties, path)],
  };
}

function holdsCells({ type }: TiledLayer): boolean {
  return type === "tilelayer" || type === "objectgroup";
}

function branchesOf(stated: unknown[], owner: Path, groups: string): Branch[] {
  return stated.map((value, place) => {
    const path = [...owner, "layers", place];
    const fields = fieldsOf(layerShape, value, path);
    const fullName = groups + fields.name;
    if (fields.type !== "group") return { fields, fullName, path, branches: [] };
    if (!fields.layers) throw damage(path, 'This group has no "layers".');
    const branches = branchesOf(fields.layers, path, `${fullName.slice(0, LONGEST_GROUP_NAME)}/`);
    return { fields, fullName, path, branches };
  });
}

function familyOf(branch: Branch): Branch[] {
  return [branch].concat(branch.branches.flatMap(familyOf));
}

function choose(all: Branch[], choices: readonly LayerChoice[], report: Report): Map<Branch, LayerMeaning> {
  const chosen = new Map<Branch, LayerMeaning>();
  for (const { name, meaning } of choices) {
    const named = branchesNamed(name, all);
    const usable = named.filter(({ fields }) => fields.type === "group" || holdsCells(fields));
    const earlier = usable.map((branch) => chosen.get(branch)).find((other) => other && other !== meaning);
    if (named.length === 0) {
      report.error(
        ["layers"],
        `--layer names ${quote(name)}, but there is no such layer. ${layerAdvice(name, all)}`,
      );
    } else if (usable.length === 0) {
      report.error(
        named[0].path,
        `--layer names ${quote(name)}, which has no tiles or objects. Name another layer.`,
      );
    } else if (earlier) {
      report.error(usable[0].path, `--layer makes ${quote(name)} both ${earlier} and ${meaning}. Keep one.`);
    }
    for (const branch of usable) chosen.set(branch, meaning);
  }
  return chosen;
}

/** Letter case matters only where it tells layers apart. */
function branchesNamed(name: string, all: Branch[]): Branch[] {
  const matching = (form: (text: string) => string): Branch[] =>
    all.filter(({ fields, fullName }) => [fields.name, fullName].map(form).includes(form(name)));
  const exact = matching((text) => text);
  return exact.length > 0 ? exact : matching((text) => text.trim().normalize().toLowerCase());
}

function layerAdvice(name: string, all: Branch[]): string {
  if (all.length === 0) return "The map has none at all.";
  const names = all.slice(0, 1000).map(({ fields }) => fields.name);
  const guess = didYouMean(
    name,
    names.filter(({ length }) => length <= LONGEST_GROUP_NAME),
  );
  const layers = listed(
    all.map(({ fullName }) => quote(fullName)),
    MOST_LISTED_LAYERS,
  );
  return `${guess ? `${guess} ` : ""}The layers are ${layers}.`;
}
