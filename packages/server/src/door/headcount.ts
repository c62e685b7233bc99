/** How many connections are open, in all and from each address. */
export class Headcount {
  total = 0;
  private readonly byAddress = new Map<string, number>();

  from(address: string): number {
    return this.byAddress.get(address) ?? 0;
  }

  /** Returns the way to count it out again. */
  add(address: string): () => void {
    this.total++;
    this.byAddress.set(address, this.from(address) + 1);
    return (): void => {
      this.total--;
      if (this.from(address) > 1) this.byAddress.set(address, this.from(address) - 1);
      else this.byAddress.delete(address);
    };
  }
}
