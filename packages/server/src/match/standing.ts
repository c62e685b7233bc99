import type { Match } from "@formicary/engine";
import type { MatchPlan } from "../plan.ts";
import type { Feat, Openness } from "../replays/shipment.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Batch } from "./command-log.ts";
import type { Footage, Scene } from "./footage.ts";
import { type Conduct, featOf, noteConduct } from "./ranking.ts";
import type { Seating } from "./seating.ts";

/** What standing needs of its table. */
interface Table {
  readonly plan: MatchPlan;
  readonly arrangement: Arrangement;
  readonly seating: Seating;
  readonly play?: { match: Match; footage: Footage };
  readonly ended: boolean;
  readonly fogged: boolean;
  readonly competitive: boolean;
  ranked: boolean;
  announceSoon(): void;
}

/** What a table's recording may show, and what its result is worth. */
export class Standing implements Scene {
  conduct: Conduct = { teams: [], players: {} };

  constructor(private readonly table: Table) {}

  get plan(): MatchPlan {
    return this.table.plan;
  }

  get openness(): Openness {
    const { arrangement, ended, fogged, ranked, competitive } = this.table;
    return { listed: arrangement.listed, closed: !ended && (fogged || ranked || competitive) };
  }

  get played(): boolean {
    return Object.keys(this.conduct.players).length > 0;
  }

  get feat(): Feat | undefined {
    const { ranked, play, plan } = this.table;
    return ranked && play && plan.board !== undefined
      ? featOf(this.conduct, play.match, plan.board)
      : undefined;
  }

  noteBatch(match: Match, batch: Batch): void {
    const nameOf = (person: string): string | undefined => this.table.seating.find(person)?.name;
    if (!noteConduct(this.conduct, match, batch, nameOf)) this.unrank();
  }

  /** After any change to the people or the terms. A spectator sees through fog, and a player could be one. */
  review(): void {
    const { table } = this;
    if (!table.ended && (table.competitive || (table.fogged && table.arrangement.spectators)))
      table.ranked = false;
    table.play?.footage.review();
  }

  onCut(): void {
    this.unrank();
    this.table.announceSoon();
  }

  private unrank(): void {
    if (!this.table.ranked) return;
    this.table.ranked = false;
    this.table.announceSoon();
  }
}
