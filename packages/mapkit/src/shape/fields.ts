import { type Path, quote, type Report } from "../report.ts";
import type { Container } from "../text/container.ts";
import { type FieldsForm, formOf, keyOf } from "./form.ts";
import { folded, nearest } from "./spelling.ts";

/** Several times what any object takes. One with more is refused unread. */
export const MOST_KEYS = 256;
const MOST_LISTED_KEYS = 16;

/** Stands for the value of a key that was probably meant, by one that is misspelt. */
export const MISSPELT = Symbol("misspelt");

/** The value under any spelling of a key. */
export function fieldOf(object: Container, key: string): unknown {
  let found: unknown;
  if (object.isList || object.size > MOST_KEYS) return undefined;
  object.each((written, value) => {
    if (written !== key && folded(String(written)) !== folded(key)) return true;
    found = value;
    return false;
  });
  return found;
}

/**
 * An object's values under the keys as the schema spells them. Reports repeated keys, and unknown ones.
 * `outer` is the form of the object that holds this one.
 */
export function fieldsOf(
  form: FieldsForm,
  object: Container,
  path: Path,
  report: Report,
  skims: boolean,
  outer?: FieldsForm,
): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  const unknown: { written: string; offset?: number }[] = [];
  object.each((step, value, offset) => {
    const written = String(step);
    const key = keyOf(form, written);
    if (key !== undefined && !fields.has(key)) fields.set(key, value);
    else if (skims) return true;
    else if (key === undefined) unknown.push({ written, offset });
    else {
      const cause = `${quote(key)} is given twice${written === key ? "" : `, here as ${quote(written)}`}.`;
      report.errorFrom(offset, [...path, key], `${cause} Keep only one.`);
      report.doubt([...path, key]);
    }
    return !report.isFull;
  });

  for (const { written, offset } of unknown) {
    if (report.isFull) break;
    const advice = adviceOn(written, form, fields, path, report, outer);
    report.errorFrom(offset, [...path, written], `${quote(written)} is not a key here. ${advice}`);
  }
  return fields;
}

/** Also casts doubt on the value that the unknown key was probably meant to give. */
function adviceOn(
  written: string,
  form: FieldsForm,
  fields: Map<string, unknown>,
  path: Path,
  report: Report,
  outer?: FieldsForm,
): string {
  const { keys } = form;
  const below = homeOf(written, form);
  if (below) {
    report.doubt([...path, ...below]);
    return `Move it inside ${quote(below[0])}.`;
  }
  const absent = keys.filter((key) => !fields.has(key) || fields.get(key) === MISSPELT);
  const meant = nearest(written, absent);
  if (meant !== undefined) {
    fields.set(meant, MISSPELT);
    return `Did you mean ${quote(meant)}?`;
  }
  const given = nearest(written, keys);
  if (given !== undefined) return `Did you mean ${quote(given)}? That is given already, so keep only one.`;
  const beside = outer && homeOf(written, outer);
  if (beside) {
    report.doubt([...path.slice(0, -1), ...beside]);
    return `Move it to ${quote(beside[0])}.`;
  }
  return keys.length > MOST_LISTED_KEYS ? "Remove it." : `Remove it, or use one of: ${keys.join(", ")}.`;
}

/** The object just inside `form` that takes this key, and the key as it is spelt there. */
function homeOf(written: string, { keys, shape }: FieldsForm): [home: string, key: string] | undefined {
  for (const home of keys) {
    const inner = formOf(shape[home]);
    const key = inner.kind === "fields" ? keyOf(inner, written) : undefined;
    if (key !== undefined) return [home, key];
  }
  return undefined;
}
