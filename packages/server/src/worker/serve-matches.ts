import { type MessagePort, workerData } from "node:worker_threads";
import type { Game } from "@formicary/engine";
import type { Answer } from "@formicary/protocol";
import { Arrears } from "../match/arrears.ts";
import { type Clock, realClock } from "../match/clock.ts";
import { LiveMatch } from "../match/live-match.ts";
import type { Notice, Opened, ThreadData, ToThread } from "../messages.ts";
import type { MatchPlan } from "../plan.ts";
import type { Recovery } from "../recovery/keeping.ts";
import { MATCH_FAILED, NO_SUCH_MATCH, refused } from "../refusals.ts";
import { Courier } from "./courier.ts";
import { PostedLog } from "./posted-log.ts";

/** Runs the matches that the main thread opens here, and passes its orders to them. */
export function serveMatches(
  port: MessagePort,
  findGame: (id: string) => Game | undefined,
  clock: Clock = realClock,
): void {
  const matches = new Map<string, { match: LiveMatch; log: PostedLog }>();
  const courier = new Courier(port);
  const arrears = new Arrears();
  const { working }: ThreadData = workerData;

  function clockOf(tenant: number): Clock {
    return {
      now: (): number => clock.now(),
      after: (delayMs: number, action: () => void): (() => void) =>
        clock.after(delayMs, () => {
          Atomics.store(working, 0, tenant);
          action();
        }),
    };
  }

  function open(tenant: number, plan: MatchPlan, recovery?: Recovery): Answer<Opened> {
    const notify = (notice: Notice): void => {
      if (notice.type === "closed") matches.delete(plan.id);
      courier.notify(plan.id, notice);
    };
    try {
      const game = findGame(plan.game);
      if (!game) throw new Error(`There is no game "${plan.game}"`);
      const log = new PostedLog(notify);
      const surroundings = {
        clock: clockOf(tenant),
        log,
        notify,
        arrears: plan.relayed ? arrears : undefined,
      };
      const match = new LiveMatch(game, plan, surroundings, recovery);
      matches.set(plan.id, { match, log });
      return { ok: true, population: match.population };
    } catch (error) {
      notify({ type: "closed", reason: MATCH_FAILED, error: error as Error });
      return refused(MATCH_FAILED);
    }
  }

  function take({ match: id, tenant = 0, call, order }: ToThread): void {
    const reply = (answer: Answer): void => {
      if (call !== undefined) courier.answer(call, answer);
    };
    Atomics.store(working, 0, tenant);
    const running = matches.get(id);
    if (order.type === "open") reply(open(tenant, order.plan, order.recovery));
    else if (!running) reply(refused(NO_SUCH_MATCH));
    else if (order.type === "logged") running.log.settle(order.refusal);
    else running.match.obey(order, reply);
  }

  port.on("message", (orders: ToThread[]) => {
    for (const order of orders) take(order);
  });
}
