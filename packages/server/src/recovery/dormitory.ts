import type { Answer, MatchListing, Refusal } from "@formicary/protocol";
import type { Order, Reply } from "../messages.ts";
import { refused } from "../refusals.ts";

const WAKING_ORDERS: Order["type"][] = ["request", "map", "save"];
/** These answer what a match asked on its last thread, and would be misread on the next. */
const SPENT_ORDERS: Order["type"][] = ["logged", "shelved"];

/** The matches that only the database holds. Each wakes when it is asked for more than its listing. */
export class Dormitory {
  /** The longest asleep first. */
  readonly listings = new Map<string, MatchListing>();
  private readonly waking = new Map<string, Promise<Refusal | undefined>>();

  /** `revive` resolves once orders can be sent to the match's thread, or with why they cannot. */
  constructor(private readonly revive: (id: string) => Promise<Refusal | undefined>) {}

  get isWaking(): boolean {
    return this.waking.size > 0;
  }

  admit(listing: MatchListing): void {
    this.listings.set(listing.id, { ...listing, people: 0 });
  }

  async wake(id: string): Promise<Refusal | undefined> {
    if (!this.listings.has(id)) return undefined;
    const waking = this.waking.get(id) ?? this.revive(id).finally(() => this.waking.delete(id));
    this.waking.set(id, waking);
    return waking;
  }

  /** Answers an order, or wakes the match and calls `resend`. False if it does neither. */
  take(id: string, order: Order, resend: () => void, reply?: Reply): boolean {
    const listing = this.listings.get(id);
    if (SPENT_ORDERS.includes(order.type)) return false;
    if (listing && order.type === "describe") {
      reply?.({ ok: true, listing } as Answer);
    } else if (listing && (this.waking.has(id) || WAKING_ORDERS.includes(order.type))) {
      this.wake(id).then((refusal) => (refusal ? reply?.(refused(refusal)) : resend()));
    } else {
      return false;
    }
    return true;
  }
}
