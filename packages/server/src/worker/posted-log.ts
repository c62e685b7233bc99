import type { Refusal } from "@formicary/protocol";
import type { Batch, CommandLog } from "../match/command-log.ts";
import type { Notice } from "../messages.ts";

/** A match's log, which the main thread writes. A match logs one batch at a time. */
export class PostedLog implements CommandLog {
  settle: (refusal: Refusal | undefined) => void = () => undefined;

  constructor(private readonly notify: (notice: Notice) => void) {}

  append(batch: Batch): Promise<Refusal | undefined> {
    this.notify({ type: "log", batch });
    return new Promise((settle) => {
      this.settle = settle;
    });
  }
}
