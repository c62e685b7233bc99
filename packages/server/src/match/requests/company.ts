import { type Answer, type Ping, type Request, type Results, refuse } from "@formicary/protocol";
import { refused } from "../../refusals.ts";
import { plainText } from "../plain-text.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import type { Handlers } from "./handlers.ts";
import { barToLayers } from "./watching.ts";

const BLANK_NAME = refuse("blank", "A name needs something in it that can be seen.");
const BLANK_LINE = refuse("blank", "There is nothing in that line to say.");

/** What people tell each other. */
export function companyRequests(table: Table): Handlers<"rename" | "presence" | "chat" | "ping"> {
  const { attendance, seating, talk } = table;
  const { news } = table.broadcaster;

  return {
    rename({ visitor }: Visit, request: Request<"rename">): Answer {
      const name = plainText(request.name);
      if (name === undefined) return refused(BLANK_NAME);
      visitor.name = name;
      table.announce();
      return { ok: true };
    },

    presence(visit: Visit, { away }: Request<"presence">): Answer<Results["presence"]> {
      const returned = attendance.note(visit, { away });
      table.announce();
      return { ok: true, ...returned };
    },

    chat({ visitor, series }: Visit, request: Request<"chat">): Answer | Promise<Answer> {
      const { side = false, number } = request;
      const text = plainText(request.text);
      if (text === undefined) return refused(BLANK_LINE);
      const say = (): Promise<Answer> => {
        talk.say(visitor, text, side, table.tick);
        for (const visit of attendance.visits.values()) news.catchUp(visit);
        return Promise.resolve({ ok: true });
      };
      return number === undefined ? say() : series.once(number, { chat: text, side }, say);
    },

    ping(visit: Visit, { layer, x, y }: Request<"ping">): Answer {
      const refusal = barToLayers(table, visit, [layer]);
      if (refusal) return refused(refusal);
      const ping: Ping = { person: visit.visitor.id, name: visit.visitor.name, layer, x, y };
      const side = talk.sideOf(visit.visitor);
      for (const other of seating.present) if (talk.sideOf(other) === side) news.tell(other, "ping", ping);
      return { ok: true };
    },
  };
}
