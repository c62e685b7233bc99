/** `offset` is where the entry starts in the text, if there is one. Give `false` to stop. */
export type Visit = (step: string | number, value: unknown, offset?: number) => unknown;

/** A list or an object. One that is in a text makes its entries only as they are visited. */
export abstract class Container {
  abstract readonly isList: boolean;
  abstract readonly size: number;

  /** Goes through the entries in order, repeated keys included. */
  abstract each(visit: Visit): void;
}

class Built extends Container {
  readonly isList: boolean;
  readonly size: number;

  constructor(private readonly value: object) {
    super();
    this.isList = Array.isArray(value);
    this.size = Array.isArray(value) ? value.length : Object.keys(value).length;
  }

  each(visit: Visit): void {
    for (const [step, part] of Array.isArray(this.value)
      ? this.value.entries()
      : Object.entries(this.value)) {
      if ((this.isList || part !== undefined) && visit(step, part) === false) return;
    }
  }
}

/** Lets one reader serve both a file's text and a value that is already built. */
export function containerOf(value: unknown): Container | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  return value instanceof Container ? value : new Built(value);
}
