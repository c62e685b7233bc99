import type { Answer, MatchListing, Refusal } from "@formicary/protocol";
import { Desk } from "../../desk.ts";
import type { Limits } from "../../door/limits.ts";
import type { Gateway } from "../../gateway.ts";
import { newMatchId } from "../../match-id.ts";
import { isJoin, type Order, type Reply } from "../../messages.ts";
import type { NewPlan } from "../../plan.ts";
import { answerTo, goesOnAfter, MATCH_FAILED, NO_SUCH_MATCH, NOT_JOINED, refused } from "../../refusals.ts";
import { notStored } from "../../store/store-error.ts";
import type { Dispatch } from "../dispatch.ts";
import type { Whereabouts } from "../leases.ts";
import type { RedisLinks } from "../redis.ts";
import { UNREACHED } from "../traffic.ts";
import { isMissed, Routes } from "./routes.ts";
import { Search } from "./search.ts";
import { Windows } from "./windows.ts";

/** Every match of a cluster, on whichever tick node it runs. */
export class Switchboard extends Desk {
  private readonly routes: Routes;
  private readonly search: Search;
  private readonly windows: Windows;

  constructor(
    private readonly dispatch: Dispatch,
    redis: RedisLinks,
    limits: Limits,
    gateway: () => Gateway | undefined,
  ) {
    super(limits);
    this.windows = new Windows(
      (match, notice) => gateway()?.observe(match, notice),
      (match, order) => this.routes.send(match, order),
    );
    this.routes = new Routes(redis, {
      onNotice: (match, notice): void => this.windows.pass(match, notice),
      onLoss: (match): void => gateway()?.drop(match),
    });
    this.search = new Search(dispatch, this.routes);
  }

  get stalled(): number {
    return this.windows.stalled;
  }

  listen(): Promise<void> {
    return this.routes.exchange.listen();
  }

  open(plan: NewPlan): { id: string; opened: Promise<Answer> } {
    const id = newMatchId();
    return { id, opened: this.found(id, plan).catch(notStored).then(answerTo) };
  }

  send(match: string, order: Order, reply?: Reply): void {
    if (this.windows.take(match, order)) reply?.({ ok: true });
    else if (order.type === "close" && !goesOnAfter(order.reason)) this.end(match, order, reply);
    else if (isJoin(order)) this.join(match, order, reply);
    else this.forward(match, order, reply);
  }

  async absenceOf(match: string): Promise<Refusal> {
    const [whereabouts] = await this.dispatch.leases.look(match);
    return whereabouts ? MATCH_FAILED : NO_SUCH_MATCH;
  }

  async describe(match: string): Promise<MatchListing | undefined> {
    const [whereabouts] = await this.dispatch.leases.look(match);
    return whereabouts && this.listingOf(whereabouts);
  }

  close(): void {
    this.search.isStopped = true;
    this.windows.close();
    this.routes.exchange.close();
  }

  protected async describeAll(): Promise<(MatchListing | undefined)[]> {
    return Promise.all((await this.dispatch.leases.look()).map((each) => this.listingOf(each)));
  }

  private async listingOf(whereabouts: Whereabouts): Promise<MatchListing | undefined> {
    if (whereabouts.refusal?.code === MATCH_FAILED.code) return undefined;
    return (await this.routes.greet(whereabouts)) ?? whereabouts.listing;
  }

  private join(match: string, order: Order & { socket: string }, reply?: Reply): void {
    this.forward(match, order, (answer) => {
      if (!answer.ok) this.windows.remove(order.socket);
      reply?.(answer);
    });
  }

  private async found(id: string, plan: NewPlan): Promise<Refusal | undefined> {
    const refusal = (await this.dispatch.found(id, plan)) ?? (await this.search.find(id, false));
    if (refusal) await this.dispatch.leases.erase(id);
    // Its node died before storing it.
    return refusal === NO_SUCH_MATCH ? UNREACHED : refusal;
  }

  private async end(match: string, order: Order, reply?: Reply): Promise<void> {
    const { leases } = this.dispatch;
    try {
      if ((await leases.look(match)).length === 0) reply?.(refused(NO_SUCH_MATCH));
      else if (await leases.erase(match)) reply?.({ ok: true });
      else this.forward(match, order, reply);
    } catch (error) {
      reply?.(refused(notStored(error)));
    }
  }

  private forward(match: string, order: Order, reply?: Reply): void {
    const isForSocket = "socket" in order;
    const isSought = this.search.underWay.has(match);
    // A socket that has lost its route is closed, and sends again once it is back.
    const onAnswer = (answer: Answer): void => {
      if (!isMissed(answer)) reply?.(answer);
      else if (isForSocket) reply?.(refused(UNREACHED));
      else this.forward(match, order, reply);
    };
    const pass = (): void => this.routes.send(match, order, reply && onAnswer);

    if (!isSought && this.routes.has(match)) pass();
    else if (!isSought && isForSocket && !isJoin(order)) reply?.(refused(NOT_JOINED));
    else this.search.find(match).then((refusal) => (refusal ? reply?.(refused(refusal)) : pass()));
  }
}
