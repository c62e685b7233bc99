import type { MessagePort } from "node:worker_threads";
import type { Game } from "@formicary/engine";
import type { Answer } from "@formicary/protocol";
import { realClock } from "../match/clock.ts";
import { MemoryLog } from "../match/command-log.ts";
import { LiveMatch } from "../match/live-match.ts";
import type { FromThread, MatchPlan, Notice, ToThread } from "../messages.ts";
import { MATCH_FAILED, NO_SUCH_MATCH, refused } from "../refusals.ts";

/** Runs the matches that the main thread opens here, and passes its orders to them. */
export function serveMatches(port: MessagePort, findGame: (id: string) => Game | undefined): void {
  const matches = new Map<string, LiveMatch>();
  const post = (message: FromThread): void => port.postMessage(message);

  function open(plan: MatchPlan): Answer {
    const notify = (notice: Notice): void => {
      if (notice.type === "closed") matches.delete(plan.id);
      post({ match: plan.id, notice });
    };
    try {
      const game = findGame(plan.game);
      if (!game) throw new Error(`There is no game "${plan.game}"`);
      matches.set(plan.id, new LiveMatch(game, plan, { clock: realClock, log: new MemoryLog(), notify }));
      return { ok: true };
    } catch (error) {
      notify({ type: "closed", reason: MATCH_FAILED, error: error as Error });
      return refused(MATCH_FAILED);
    }
  }

  port.on("message", ({ match: id, call, order }: ToThread) => {
    const reply = (answer: Answer): void => {
      if (call !== undefined) post({ call, answer });
    };
    const match = matches.get(id);
    if (order.type === "open") reply(open(order.plan));
    else if (match) match.obey(order, reply);
    else reply(refused(NO_SUCH_MATCH));
  });
}
