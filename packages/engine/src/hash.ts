/** Two 32-bit lanes. It tells worlds apart; it does not resist forgery. */
class Digest {
  private low = 0x811c9dc5;
  private high = 0x27d4eb2f;

  word(word: number): void {
    this.low = Math.imul(this.low ^ word, 0x9e3779b1);
    this.low ^= this.low >>> 15;
    this.high = Math.imul(this.high + word + (this.low >>> 7), 0x85ebca6b);
    this.high ^= this.high >>> 13;
  }

  text(text: string): void {
    this.word(text.length);
    for (let place = 0; place < text.length; place++) this.word(text.charCodeAt(place));
  }

  value(value: unknown): void {
    if (typeof value !== "object" || value === null) {
      this.text(`${typeof value} ${String(value)}`);
    } else if (ArrayBuffer.isView(value)) {
      const column = value as Uint32Array;
      this.word(column.length);
      for (let place = 0; place < column.length; place++) this.word(column[place]);
    } else if (Array.isArray(value) || value instanceof Map) {
      this.text("[");
      for (const item of value) this.value(item);
      this.text("]");
    } else {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      this.value(fields.sort(([first], [second]) => (first < second ? -1 : 1)));
    }
  }

  hex(): string {
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

/** Sixteen hex digits for a snapshot, whatever the order of its objects' fields. Columns must be integers. */
export function hashOf(snapshot: unknown): string {
  const digest = new Digest();
  digest.value(snapshot);
  return digest.hex();
}
