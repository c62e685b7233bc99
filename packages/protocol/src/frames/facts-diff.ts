/** A JSON merge patch (RFC 7396): objects merge, null removes, anything else replaces. */
export type FactsDiff = Record<string, unknown>;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Entries and maps throughout, so that a key such as `__proto__` is only ever a key. */
function entriesOf(facts: object): Map<string, unknown> {
  return new Map(Object.entries(facts));
}

export function diffFacts(old: object, facts: object): FactsDiff | undefined {
  const unseen = entriesOf(old);
  const changes: [string, unknown][] = [];
  for (const [name, value] of Object.entries(facts)) {
    if (value === undefined) continue;
    const change = diffValue(unseen.get(name), value);
    if (change !== undefined) changes.push([name, change]);
    unseen.delete(name);
  }
  for (const name of unseen.keys()) changes.push([name, null]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

function diffValue(old: unknown, value: unknown): unknown {
  if (isObject(value)) return isObject(old) ? diffFacts(old, value) : (diffFacts({}, value) ?? {});
  if (!Array.isArray(value)) return value === old ? undefined : value;
  const text = JSON.stringify(value);
  // A copy, because the game may go on to change its own array.
  return text === JSON.stringify(old) ? undefined : JSON.parse(text);
}

/** Parts that did not change keep their identity, so that a client can skip them. */
export function patchFacts(old: object, diff: FactsDiff): object {
  const facts = entriesOf(old);
  for (const [name, change] of Object.entries(diff)) {
    const before = facts.get(name);
    if (change === null) facts.delete(name);
    else facts.set(name, isObject(change) ? patchFacts(isObject(before) ? before : {}, change) : change);
  }
  return Object.fromEntries(facts);
}
