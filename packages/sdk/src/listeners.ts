/** Who is listening for each of a set of events. */
export class Listeners<Events> {
  private readonly byName: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};

  /** Returns a function that stops the listening. */
  add<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void {
    const listeners = this.byName[name] ?? new Set();
    this.byName[name] = listeners.add(listener);
    return (): void => void listeners.delete(listener);
  }

  tell<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const listener of [...(this.byName[name] ?? [])]) listener(value);
  }
}
