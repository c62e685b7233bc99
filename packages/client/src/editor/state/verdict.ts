import type { ColonyMap } from "@formicary/protocol/colony";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { ask } from "../worker/ask.ts";
import type { Problems } from "../worker/jobs.ts";

/** What the check makes of a map as it changes. */
export class Verdict {
  private readonly latest = signal<Problems & { map?: ColonyMap }>({ errors: [], warnings: [] });
  private isAsking = false;

  readonly problems: ReadonlySignal<Problems> = this.latest;
  /** The problems are still those of an earlier map. */
  readonly behind = computed(() => this.latest.value.map !== this.map.value);

  constructor(private readonly map: ReadonlySignal<ColonyMap>) {
    map.subscribe(() => this.catchUp());
  }

  /** One map at a time, and always the newest, so that quick edits build up no queue. */
  private async catchUp(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.behind.peek()) {
      const map = this.map.peek();
      this.latest.value = { ...(await ask("check", map).catch(unchecked)), map };
    }
    this.isAsking = false;
  }
}

function unchecked({ message }: Error): Problems {
  return { errors: [], warnings: [{ path: "", line: 0, message }] };
}
