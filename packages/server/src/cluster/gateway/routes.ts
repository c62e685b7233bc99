import type { Answer, MatchListing } from "@formicary/protocol";
import type { Order, Reply } from "../../messages.ts";
import { goesOnAfter, refused } from "../../refusals.ts";
import { Exchange, type Line } from "../exchange.ts";
import type { Whereabouts } from "../leases.ts";
import type { RedisLinks } from "../redis.ts";
import { NOT_HERE, type SocketNotice, type ToGateway, type ToTickNode } from "../traffic.ts";

interface Route {
  line: Line<ToTickNode>;
  epoch: number;
}

interface Listener {
  onNotice(match: string, notice: SocketNotice): void;
  /** The match goes on, but its sockets must join it again. */
  onLoss(match: string): void;
}

/** A gateway's open ways to matches. Only what is stamped with a route's own epoch comes in along it. */
export class Routes {
  readonly exchange: Exchange<ToGateway, ToTickNode>;
  private readonly routes = new Map<string, Route>();
  private readonly calls = new Map<number, { line: Line<ToTickNode>; reply: Reply }>();
  private lastCall = 0;

  constructor(
    redis: RedisLinks,
    private readonly listener: Listener,
  ) {
    this.exchange = new Exchange(redis, {
      answers: false,
      onItem: (line, item): void => this.receive(line, item),
      onBreak: (line): void => this.abandon(line),
    });
  }

  has(match: string): boolean {
    return this.routes.has(match);
  }

  /** Asks the node that holds the lease for the match's listing. If it gives one, there is a route. */
  greet({ match, node, epoch }: Whereabouts): Promise<MatchListing | undefined> {
    if (epoch > (this.routes.get(match)?.epoch ?? epoch)) this.lose(match);
    if (node === undefined) return Promise.resolve(undefined);
    const route = { line: this.exchange.lineTo(node), epoch };
    return new Promise((resolve) =>
      this.call(match, route, { type: "describe" }, (answer) => {
        if (answer.ok && epoch > (this.routes.get(match)?.epoch ?? 0)) {
          this.lose(match);
          this.routes.set(match, route);
        }
        resolve(answer.ok ? (answer as Answer<{ listing: MatchListing }> & { ok: true }).listing : undefined);
      }),
    );
  }

  /** The answer may be `NOT_HERE`, and by then the route is lost. */
  send(match: string, order: Order, reply?: Reply): void {
    const route = this.routes.get(match);
    const onAnswer = (answer: Answer): void => {
      if (isMissed(answer) && this.routes.get(match) === route) this.lose(match);
      reply?.(answer);
    };
    if (route) this.call(match, route, order, reply && onAnswer);
    else reply?.(refused(NOT_HERE));
  }

  private call(match: string, { line, epoch }: Route, order: Order, reply?: Reply): void {
    const call = reply && ++this.lastCall;
    if (call) this.calls.set(call, { line, reply });
    line.send({ match, epoch, call, order });
  }

  private receive(line: Line<ToTickNode>, item: ToGateway): void {
    if ("call" in item) {
      const { reply } = this.calls.get(item.call) ?? {};
      this.calls.delete(item.call);
      reply?.(item.answer);
      return;
    }
    const { match, epoch, notice } = item;
    const route = this.routes.get(match);
    if (route?.line !== line || route.epoch !== epoch) return;
    if (notice.type === "closed" && goesOnAfter(notice.reason)) {
      this.lose(match);
      return;
    }
    if (notice.type === "closed") this.routes.delete(match);
    this.listener.onNotice(match, notice);
  }

  private abandon(line: Line<ToTickNode>): void {
    for (const [match, route] of this.routes) if (route.line === line) this.lose(match);
    const unanswered = [...this.calls].filter(([, call]) => call.line === line);
    for (const [call] of unanswered) this.receive(line, { call, answer: refused(NOT_HERE) });
  }

  private lose(match: string): void {
    if (this.routes.delete(match)) this.listener.onLoss(match);
  }
}

export function isMissed(answer: Answer): boolean {
  return !answer.ok && answer.refusal.code === NOT_HERE.code;
}
