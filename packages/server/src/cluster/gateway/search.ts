import { setTimeout as rest } from "node:timers/promises";
import { type Refusal, refuse } from "@formicary/protocol";
import { MATCH_FAILED, NO_SUCH_MATCH } from "../../refusals.ts";
import { notStored } from "../../store/store-error.ts";
import type { Dispatch } from "../dispatch.ts";
import { UNREACHED } from "../traffic.ts";
import type { Routes } from "./routes.ts";

const LOOK_EVERY_MS = 100;
/** For all searches together, since a dead node's matches are sought at once and the database is needed to load them. */
const MOST_LOOKS_A_SECOND = 150;
/** A frozen owner never answers, and meanwhile the match may go to another. */
const GREETING_MS = 500;
/** Longer than it takes for a dead node's match to be taken over. */
const PATIENCE_MS = 12_000;
/** Every tick node has made its offer by then. */
const OFFERS_MS = 1200;

const NO_NODE = refuse("shutting-down", "No tick node is running just now. Try again later.");

/** Finds where matches run, and has those that are put away woken. */
export class Search {
  /** Whoever wants a match that is being looked for waits behind those who came first. */
  readonly underWay = new Map<string, Promise<Refusal | undefined>>();
  isStopped = false;

  constructor(
    private readonly dispatch: Dispatch,
    private readonly routes: Routes,
  ) {}

  /** Resolves once there has been a route to the match, or with why there is none. */
  find(match: string, mayWake = true): Promise<Refusal | undefined> {
    const search =
      this.underWay.get(match) ??
      this.pursue(match, mayWake)
        .catch(notStored)
        .finally(() => this.underWay.delete(match));
    this.underWay.set(match, search);
    return search;
  }

  private async pursue(match: string, mayWake: boolean): Promise<Refusal | undefined> {
    if (match === "") return NO_NODE;
    const { dispatch } = this;
    const startMs = performance.now();
    for (let isFresh = mayWake; !this.isStopped; isFresh = false) {
      const [whereabouts] = await dispatch.leases.look(match);
      if (!whereabouts) return NO_SUCH_MATCH;
      const { isWanted, refusal, node } = whereabouts;
      if (isWanted) await Promise.race([this.routes.greet(whereabouts), rest(GREETING_MS)]);
      if (this.routes.has(match)) return undefined;
      // Lack of room is old news to a fresh search, but a fault lasts until a tick node starts.
      if (refusal && (!isFresh || refusal.code === MATCH_FAILED.code)) return refusal;
      const waitedMs = performance.now() - startMs;
      if (waitedMs > PATIENCE_MS) return UNREACHED;
      if (!node && waitedMs > OFFERS_MS && (await dispatch.offers.areNone())) return NO_NODE;
      if (!isWanted) await dispatch.leases.want(match);
      if (!node) dispatch.post([match]);
      await rest(Math.max(LOOK_EVERY_MS, (1000 * this.underWay.size) / MOST_LOOKS_A_SECOND));
    }
    return UNREACHED;
  }
}
