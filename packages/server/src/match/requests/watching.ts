import { type Answer, type Refusal, type Request, type Results, refuse } from "@formicary/protocol";
import { answerTo, IN_LOBBY, malformed, refused } from "../../refusals.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";

const NO_SPECTATORS = refuse("no-spectators", "People are competing, and this match has no spectators.");

/** Why someone has no audience. */
function whyBlind({ started }: Table): Refusal {
  return started ? NO_SPECTATORS : IN_LOBBY;
}

/** Why someone may not see all of these layers. It names none to those who may see nothing. */
export function barToLayers(table: Table, { visitor }: Visit, layers: string[]): Refusal | undefined {
  if (layers.length === 0) return undefined;
  const audience = table.audienceOf(visitor);
  return audience === undefined ? whyBlind(table) : table.broadcaster.feeds.barToLayers(audience, layers);
}

/** Looking at the game, which changes nothing. */
export function watchingRequests(table: Table): Handlers<"watch" | "ack" | "refresh" | "inspect"> {
  const { game, broadcaster } = table;

  return {
    watch(visit: Visit, { layers, standing }: Request<"watch">): Answer {
      const refusal = standing ? undefined : barToLayers(table, visit, layers);
      if (!refusal) broadcaster.feeds.watch(visit.socket, layers);
      return answerTo(refusal);
    },

    ack(visit: Visit, request: Request<"ack">): Answer {
      broadcaster.acknowledge(visit, request);
      return { ok: true };
    },

    refresh({ socket }: Visit, { layer }: Request<"refresh">): Answer {
      return answerTo(broadcaster.feeds.refresh(socket, layer));
    },

    inspect({ visitor }: Visit, { question }: Request<"inspect">): Answer<Results["inspect"]> {
      const audience = table.audienceOf(visitor);
      if (!table.play || audience === undefined) return refused(whyBlind(table));
      const parsed = game.questionSchema.safeParse(question);
      if (!parsed.success) return refused(malformed("bad-question", parsed.error));
      return { ok: true, answer: game.inspect(table.play.match.state, audience, parsed.data) ?? null };
    },
  };
}
