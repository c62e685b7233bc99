import { Mark } from "./marks.ts";

/** Turns places in a text into line numbers. Asked in rising order, it reads the text once. */
export class Lines {
  private line = 1;
  private counted = 0;

  constructor(private readonly text: string) {}

  at(offset: number): number {
    const { text } = this;
    let [line, at] = offset < this.counted ? [1, 0] : [this.line, this.counted];
    for (; at < offset; at++) {
      const code = text.charCodeAt(at);
      if (code === Mark.Feed || (code === Mark.Return && text.charCodeAt(at + 1) !== Mark.Feed)) line++;
    }
    this.line = line;
    this.counted = offset;
    return line;
  }
}
