import type { ChatLine } from "@formicary/protocol";
import type { Connection } from "@formicary/sdk";
import { computed, type Signal, signal } from "@preact/signals";

/** The chat of one visit, which outlasts the lobby and each opening of its sheet. */
export class Talk {
  readonly lines: Signal<readonly ChatLine[]>;
  /** What has been typed, and not yet sent. */
  readonly draft = signal("");
  readonly toSide = signal(false);

  /** The number of the last line that has been on show. */
  private readonly seen: Signal<number>;
  readonly unread = computed(() =>
    this.lines.value.filter(
      ({ number, person }) => number > this.seen.value && person !== this.connection.person,
    ),
  );

  constructor(private readonly connection: Connection<unknown, never>) {
    const { chat, awaySince = Number.POSITIVE_INFINITY } = connection;
    this.lines = signal(chat);
    this.seen = signal(chat.findLast(({ tick }) => tick <= awaySince)?.number ?? 0);
    let reader = connection.person;
    const catchUp = (): void => {
      // For someone whom the match forgot during a drop, the lines count from 1 again.
      if (connection.person !== reader) this.seen.value = 0;
      reader = connection.person;
      this.lines.value = connection.chat;
    };
    connection.on("chat", catchUp);
    connection.on("status", catchUp);
  }

  markRead(): void {
    this.seen.value = this.lines.peek().at(-1)?.number ?? 0;
  }
}
