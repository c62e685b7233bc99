/** A JSON merge patch (RFC 7396): objects merge, null removes, anything else replaces. */
export type FactsDiff = Record<string, unknown>;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Own properties and entries throughout, so that a key such as `__proto__` is only ever a key. */
function factIn(facts: object, name: string): unknown {
  return Object.hasOwn(facts, name) ? (facts as FactsDiff)[name] : undefined;
}

/** Facts as a feed last sent them. They are kept in maps, since an object with numbers for keys is slow to copy. */
export class SentFacts {
  private readonly sent = new Map<string, unknown>();

  /** Nothing if the facts are as they were. */
  advanceTo(facts: object): FactsDiff | undefined {
    let changes: [string, unknown][] | undefined;
    let present = 0;
    for (const name in facts) {
      const value = (facts as FactsDiff)[name];
      if (value === undefined) continue;
      present++;
      const change = this.take(name, value);
      if (change === undefined) continue;
      changes ??= [];
      changes.push([name, change]);
    }
    if (present < this.sent.size) changes = [...(changes ?? []), ...this.dropAllBut(facts)];
    return changes && Object.fromEntries(changes);
  }

  whole(): FactsDiff {
    const entries = [...this.sent].map(([name, fact]) => [
      name,
      fact instanceof SentFacts ? fact.whole() : fact,
    ]);
    return Object.fromEntries(entries);
  }

  private take(name: string, value: unknown): unknown {
    const before = this.sent.get(name);
    if (value === before) return undefined;
    if (isObject(value)) {
      if (before instanceof SentFacts) return before.advanceTo(value);
      const inner = new SentFacts();
      this.sent.set(name, inner);
      return inner.advanceTo(value) ?? {};
    }
    if (isSame(before, value)) return undefined;
    // A copy, because the game may go on to change its own array.
    const change = Array.isArray(value) ? JSON.parse(JSON.stringify(value)) : value;
    this.sent.set(name, change);
    return change;
  }

  private dropAllBut(facts: object): [string, null][] {
    const gone = [...this.sent.keys()].filter((name) => factIn(facts, name) === undefined);
    for (const name of gone) this.sent.delete(name);
    return gone.map((name) => [name, null]);
  }
}

/** `old` has been through JSON, so nothing in it is undefined. */
function isSame(old: unknown, value: unknown): boolean {
  if (Array.isArray(value))
    return (
      Array.isArray(old) && old.length === value.length && value.every((item, at) => isSame(old[at], item))
    );
  if (!isObject(value) || !isObject(old)) return value === old;
  let present = 0;
  for (const name in value) {
    if (!isSame(factIn(old, name), value[name])) return false;
    if (value[name] !== undefined) present++;
  }
  return present === Object.keys(old).length;
}

/** Parts that did not change keep their identity, so that a client can skip them. */
export function patchFacts(old: object, diff: FactsDiff): object {
  const facts: FactsDiff = { ...old };
  for (const name in diff) {
    const [before, change] = [factIn(old, name), diff[name]];
    const value = isObject(change) ? patchFacts(isObject(before) ? before : {}, change) : change;
    if (value === null) delete facts[name];
    else if (before !== undefined) facts[name] = value;
    else Object.defineProperty(facts, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return facts;
}
