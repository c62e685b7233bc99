import type { Batch as AnyBatch, Ruling, Sender } from "@formicary/engine";
import type { Refusal } from "@formicary/protocol";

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
  /** No command of the batch is applied until this resolves, nor at all if it gives a refusal. */
  append(batch: Batch): Promise<Refusal | undefined>;
}
