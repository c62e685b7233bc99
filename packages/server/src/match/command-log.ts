import type { Batch as AnyBatch, Ruling, Sender } from "@formicary/engine";

export interface LoggedCommand extends Sender {
  person: string;
  /** Steering has neither of these. */
  series?: string;
  number?: number;
  command: unknown;
}

export interface LoggedRuling {
  ruling: Ruling;
}

export type Batch = AnyBatch<LoggedCommand>;

export interface CommandLog {
  /** No command of the batch is applied until this resolves. */
  append(batch: Batch): Promise<void>;
}

/** Keeps the latest batches as JSON, and forgets the oldest. */
export class MemoryLog implements CommandLog {
  readonly lines: string[] = [];
  private characters = 0;

  constructor(private readonly mostCharacters: number = 1_000_000) {}

  async append(batch: Batch): Promise<void> {
    const line = JSON.stringify(batch);
    this.lines.push(line);
    this.characters += line.length;
    while (this.characters > this.mostCharacters) this.characters -= this.lines.shift()?.length ?? 0;
  }
}
