// Reads the tables of the specification, whose notation is in docs/protocol.md.
import { readFileSync } from "node:fs";

export const page = (name: string) =>
  readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8");

/** Each game's part of the specification. */
export const GAME_PAGES = {
  colony: page("commands"),
  raid: section(page("raid"), "## Commands and view"),
  scentbreaker: section(page("scentbreaker"), "## Commands and view"),
  pillbug: section(page("pillbug"), "## Commands and view"),
};

/** From a heading to the next of any level. */
export function section(text: string, heading: string) {
  const [, rest] = text.split(`\n${heading}\n`);
  if (rest === undefined) throw new Error(`There is no heading "${heading}"`);
  return rest.split(/^#+ /m)[0];
}

export const wordsIn = (cell: string) => [...cell.matchAll(/`(.+?)`/g)].map(([, word]) => word);

export const blocksIn = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\`$`, "gms"))].map(([, block]) => block);

/** The rows of every table whose first headings are these. */
export function rowsUnder(text: string, ...headings: string[]) {
  const cellsOf = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
  return text
    .split("\n\n")
    .filter((table) => table.trimStart().startsWith(`| ${headings.join(" | ")} |`))
    .flatMap((table) => table.trim().split("\n").slice(2).map(cellsOf));
}

export const namesUnder = (text: string, ...headings: string[]) =>
  rowsUnder(text, ...headings).flatMap(([cell]) => wordsIn(cell));

export const fieldsIn = (cell: string) =>
  [...cell.matchAll(/(\[?)`(\w+)`/g)].map(([, bracket, name]) => ({ name, optional: bracket !== "" }));

/** By owner and then by field. A row whose first cell is empty has the owner of the row before. */
export function fieldsUnder(text: string, heading: string) {
  const owners = {};
  let owner = "";
  for (const [first, fields, type, meaning] of rowsUnder(text, heading, "Field", "Type")) {
    owner = first.replaceAll("`", "") || owner;
    owners[owner] ??= {};
    for (const { name, optional } of fieldsIn(fields)) owners[owner][name] = { optional, type, meaning };
  }
  return owners;
}

/** Splits "list of pair of integer" into "list" and the rest. Other types give nothing. */
export const containerIn = (type: string) => /^(list|pair|dictionary) of (.*)$/.exec(type)?.slice(1) ?? [];

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const PLAIN = {
  text: (value) => typeof value === "string",
  integer: Number.isInteger,
  number: Number.isFinite,
  boolean: (value) => typeof value === "boolean",
  object: isObject,
  any: () => true,
};

/** Each way in which some JSON is not of a type that a page gives. */
export function misfits(objects, type: string, value, path = type): string[] {
  const wrong = [`${path} is ${JSON.stringify(value)}, not ${type}`];
  const [container, inner] = containerIn(type);
  if (container) {
    const fits = container === "dictionary" ? isObject(value) : Array.isArray(value);
    if (!fits || (container === "pair" && value.length !== 2)) return wrong;
    return Object.values(value).flatMap((item) => misfits(objects, inner, item, `${path}[]`));
  }
  const fields = objects[type];
  if (!fields) {
    const fits = type.split(" or ").some((one) => PLAIN[one]?.(value) ?? wordsIn(one).includes(value));
    return fits ? [] : wrong;
  }
  if (!isObject(value)) return wrong;
  return Object.keys({ ...fields, ...value }).flatMap((name) => {
    if (!fields[name]) return [`${path}.${name} is not on the page`];
    if (fields[name].optional && !(name in value)) return [];
    return misfits(objects, fields[name].type, value[name], `${path}.${name}`);
  });
}
