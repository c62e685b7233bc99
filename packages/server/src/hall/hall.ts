import type { Door } from "../door/door.ts";
import type { Notice } from "../messages.ts";
import { Custody } from "../recovery/custody.ts";
import { Vault } from "../recovery/vault.ts";
import { Shelving } from "../replays/shelving.ts";
import type { Store } from "../store/store.ts";
import { logNotice } from "./log-notice.ts";
import { Matches, type MatchesSettings } from "./matches.ts";
import type { SummaryFile } from "./summary-file.ts";

interface Surroundings {
  store: Store;
  door: Door;
  summaries: SummaryFile;
}

/** The half of a server that runs matches and stores them. */
export class Hall {
  readonly vault: Vault;
  readonly matches: Matches;
  readonly custody: Custody;
  readonly shelving: Shelving;

  constructor(
    settings: MatchesSettings,
    private readonly surroundings: Surroundings,
    onNotice: (match: string, notice: Notice) => void,
  ) {
    const { store, door, summaries } = surroundings;
    this.vault = new Vault(store, door.log, (match, reason) =>
      this.matches.send(match, { type: "hold", reason }),
    );
    this.matches = new Matches(settings, this.vault, (match, notice) => {
      if (notice.type === "rematch") {
        const opening = (settings.cluster ?? this.matches).rematch(notice.plan, notice.earlier);
        opening.then((answer) => this.matches.send(match, { type: "rematched", answer }));
        return;
      }
      onNotice(match, notice);
      this.record(match, notice);
      this.custody.observe(match, notice);
      door.metrics.observe(match, notice);
      logNotice(door.log, match, notice);
      if (notice.type === "summary") summaries.append(notice.summary);
    });
    this.shelving = new Shelving(store, door);
    this.custody = new Custody(this.vault, this.matches, this.shelving);
  }

  /** Stops a match if it is running, and forgets it once all that it sent is stored. */
  async letGo(match: string): Promise<void> {
    await this.matches.letGo(match);
    await this.shelving.settled(match);
    await this.vault.release(match);
    this.vault.failed.delete(match);
  }

  async close(): Promise<void> {
    this.shelving.hurry();
    await this.matches.close();
    await Promise.all([this.surroundings.summaries.written, this.shelving.close(), this.vault.close()]);
  }

  private record(match: string, notice: Notice): void {
    const { matches, shelving } = this;
    if (notice.type === "closed") shelving.settled(match).then(() => shelving.release(matches.ids()));
    if (notice.type !== "footage") return;
    const { instalment } = notice.shipment;
    shelving.take(match, notice.shipment).then((goesOn) => {
      if (instalment) matches.send(match, { type: "shelved", id: instalment.id, goesOn });
    });
  }
}
