import type { MessagePort } from "node:worker_threads";
import type { Game } from "@formicary/engine";
import type { Answer } from "@formicary/protocol";
import { realClock } from "../match/clock.ts";
import { LiveMatch } from "../match/live-match.ts";
import type { FromThread, MatchPlan, Notice, ToThread } from "../messages.ts";
import type { Recovery } from "../recovery/keeping.ts";
import { MATCH_FAILED, NO_SUCH_MATCH, refused } from "../refusals.ts";
import { PostedLog } from "./posted-log.ts";

/** Runs the matches that the main thread opens here, and passes its orders to them. */
export function serveMatches(port: MessagePort, findGame: (id: string) => Game | undefined): void {
  const matches = new Map<string, { match: LiveMatch; log: PostedLog }>();
  const post = (message: FromThread): void => port.postMessage(message);

  function open(plan: MatchPlan, recovery?: Recovery): Answer {
    const notify = (notice: Notice): void => {
      if (notice.type === "closed") matches.delete(plan.id);
      post({ match: plan.id, notice });
    };
    try {
      const game = findGame(plan.game);
      if (!game) throw new Error(`There is no game "${plan.game}"`);
      const log = new PostedLog(notify);
      matches.set(plan.id, {
        match: new LiveMatch(game, plan, { clock: realClock, log, notify }, recovery),
        log,
      });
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
    const running = matches.get(id);
    if (order.type === "open") reply(open(order.plan, order.recovery));
    else if (!running) reply(refused(NO_SUCH_MATCH));
    else if (order.type === "logged") running.log.settle(order.refusal);
    else running.match.obey(order, reply);
  });
}
