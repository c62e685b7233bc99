import { parseXml, XmlElement } from "@rgrove/parse-xml";

type Fields = Record<string, unknown>;

const NUMBERS = new Set(["id", "gid", "firstgid", "width", "height", "rotation", "tilewidth", "tileheight"]);

/** A tileset or a template in XML, as Tiled would have written it in JSON. Undefined if it is not well formed. */
export function fromXml(text: string): Fields | undefined {
  let root: XmlElement | null;
  try {
    root = parseXml(text).root;
  } catch {
    return undefined;
  }
  if (!root) return undefined;
  const [tileset] = childrenOf(root, "tileset");
  const [object] = childrenOf(root, "object");
  return {
    ...fieldsIn(root),
    type: root.name,
    tiles: childrenOf(root, "tile").map(tileOf),
    tileset: tileset && fieldsIn(tileset),
    object: object && objectOf(object),
  };
}

function tileOf(tile: XmlElement): Fields {
  return { ...fieldsIn(tile), image: childrenOf(tile, "image")[0]?.attributes.source };
}

function objectOf(object: XmlElement): Fields {
  const fields = { ...fieldsIn(object), visible: object.attributes.visible !== "0" } as Fields;
  for (const mark of ["point", "ellipse", "capsule", "text"]) {
    if (childrenOf(object, mark).length > 0) fields[mark] = true;
  }
  for (const line of ["polygon", "polyline"]) {
    const points = childrenOf(object, line)[0]?.attributes.points?.trim().split(/\s+/);
    if (points)
      fields[line] = points.map((point) => point.split(",").map(Number)).map(([x, y]) => ({ x, y }));
  }
  return fields;
}

/** An element's attributes and custom properties. */
function fieldsIn(element: XmlElement): Fields {
  const attributes = Object.entries(element.attributes).map(([name, value]) => [
    name,
    NUMBERS.has(name) ? Number(value) : value,
  ]);
  const properties = childrenOf(element, "properties")
    .flatMap((list) => childrenOf(list, "property"))
    .map(({ attributes: { name, value }, text }) => ({ name, value: value ?? text }));
  return { ...Object.fromEntries(attributes), properties };
}

function childrenOf(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
}
