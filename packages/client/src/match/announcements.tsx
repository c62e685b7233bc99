import "./announcements.css";
import type { JSX } from "preact";
import { Notice } from "../page/notice.tsx";
import { Overheard } from "./chat/chat.tsx";
import { connectionOf } from "./connection.tsx";
import { Greeting } from "./joining.tsx";
import { Requests } from "./requests.tsx";
import type { Visit, VisitProps } from "./visit.ts";

/** What is unusual about the match just now, requests for the host, and the latest notice. */
export function Announcements({ visit }: VisitProps): JSX.Element {
  const condition = conditionOf(visit);
  const scene = visit.scene.value;
  return (
    <div class="announcements">
      <div>{scene === "game" && <Greeting visit={visit} />}</div>
      <div aria-live="polite">
        {scene !== "shut-out" && <Overheard visit={visit} />}
        {condition && <p class="panel condition">{condition}</p>}
        <Requests visit={visit} />
      </div>
      <Notice />
    </div>
  );
}

function conditionOf(visit: Visit): string | undefined {
  const { paused, speed } = visit.pace.value;
  const { state } = connectionOf(visit);
  if (state === "reconnecting") return "The connection is lost. Reconnecting…";
  const { held } = visit.roster.value;
  if (held) return `${held.message} The match waits, and goes on by itself.`;
  if (visit.scene.value !== "game") return undefined;
  if (paused) return "Paused";
  return state === "slowed" ? `The server cannot keep up with ${speed}×` : undefined;
}
