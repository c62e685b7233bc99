/** A deep copy of plain state. Any field named `cache` is left out: it must follow from the rest. */
export function copyState<State>(state: State): State {
  return copy(state) as State;
}

function copy(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (Array.isArray(value)) return value.map(copy);
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copy(item)]));
  const fields = Object.entries(value).filter(([name]) => name !== "cache");
  return Object.fromEntries(fields.map(([name, field]) => [name, copy(field)]));
}
