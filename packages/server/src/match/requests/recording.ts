import { type Answer, type Request, refuse } from "@formicary/protocol";
import { IN_LOBBY, MATCH_OVER, NOT_HOST, refused } from "../../refusals.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";

const ALWAYS = refuse("always-recorded", "A match with an end is recorded from start to finish.");
const BEHIND = refuse("busy", "The last recording is still being stored. Try again in a moment.");

export function recordingRequests(table: Table): Handlers<"record"> {
  return {
    record({ visitor }: Visit, { on = true }: Request<"record">): Answer {
      if (visitor !== table.seating.host) return refused(NOT_HOST);
      if (!table.play) return refused(IN_LOBBY);
      if (table.ended) return refused(MATCH_OVER);
      const { footage } = table.play;
      if (!on && table.game.hasEnd?.(table.plan.map)) return refused(ALWAYS);
      if (on && !footage.facts && footage.isBackedUp) return refused(BEHIND);
      if (on) footage.start();
      else footage.finish();
      table.announce();
      return { ok: true };
    },
  };
}
