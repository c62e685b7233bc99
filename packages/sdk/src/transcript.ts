import type { ChatLine } from "@formicary/protocol";

const LINES_KEPT = 200;

/** One connection's chat. Its numbers only rise, though a match that was restarted counts from 1 again. */
export class Transcript {
  /** As the server numbered it. */
  private latest?: ChatLine;
  private offset = 0;

  constructor(public lines: ChatLine[]) {
    this.latest = lines.at(-1);
  }

  /** Gives the line as it is kept, or nothing if it has come before. */
  add(line: ChatLine): ChatLine | undefined {
    if (line.number <= (this.latest?.number ?? 0)) return undefined;
    const kept = { ...line, number: line.number + this.offset };
    this.latest = line;
    this.lines = [...this.lines, kept].slice(-LINES_KEPT);
    return kept;
  }

  /** Call it before adding the lines of a welcome. Someone who was forgotten is sent the old ones afresh. */
  rejoin(welcomed: ChatLine[], isForgotten: boolean): void {
    if (isForgotten) this.lines = [];
    if (!this.latest || (!isForgotten && followsOn(welcomed, this.latest))) return;
    this.offset += this.latest.number;
    this.latest = undefined;
  }
}

function followsOn(lines: ChatLine[], last: ChatLine): boolean {
  const first = lines.find(({ number }) => number >= last.number);
  return !!first && (first.number !== last.number || (first.text === last.text && first.tick === last.tick));
}
