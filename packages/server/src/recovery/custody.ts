import type { Matches } from "../hall/matches.ts";
import type { Notice } from "../messages.ts";
import { goesOnAfter } from "../refusals.ts";
import type { Shelving } from "../replays/shelving.ts";
import type { StoredMatch, Vault } from "./vault.ts";

/** Carries out what matches' notices ask of the database, and brings them back after a restart. */
export class Custody {
  constructor(
    private readonly vault: Vault,
    private readonly matches: Matches,
    private readonly shelving: Shelving,
  ) {}

  observe(id: string, notice: Notice): void {
    const { vault, matches, shelving } = this;
    const ledger = vault.ledgerOf(id);
    if (!ledger) return;
    if (notice.type === "keep") {
      ledger.keep(notice.keeping, shelving.settled(id));
    } else if (notice.type === "log") {
      const { commands } = notice.batch;
      if (commands.some((entry) => "command" in entry)) vault.trust(id);
      const written = ledger.append(notice.batch);
      // Nothing waits for a line that only notes the tick.
      if (commands.length > 0) written.then((refusal) => matches.send(id, { type: "logged", refusal }));
    } else if (notice.type === "summary" && notice.summary.outcome) {
      // Until its result is on the scoreboard, a crash must still find the match.
      ledger.eraseAfter(shelving.settled(id));
    } else if (notice.type === "closed") {
      if (notice.error) vault.failed.add(id);
      // One that failed is left for the next start, which may be of a mended server.
      if (notice.error || goesOnAfter(notice.reason)) vault.trust(id);
      else ledger.eraseAfter(Promise.resolve(true));
      vault.release(id);
    }
  }

  /** One by one, so that those whom somebody is waiting for get a share of the machine. Lobbies wake to expire. */
  async wake(stored: StoredMatch[]): Promise<void> {
    for (const { asleep, listing } of stored.toReversed()) {
      if (listing.home || (asleep && !listing.lobby)) continue;
      await this.matches.dormitory.wake(listing.id);
      await this.matches.describe(listing.id);
    }
  }
}
