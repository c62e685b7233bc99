import type { JSX } from "preact";
import { PlainScreen, WaysOn } from "../../menu/plain-screen.tsx";
import type { PlayProps } from "../state/play.ts";

export function Ending({ play }: PlayProps): JSX.Element | null {
  const outcome = play.sight.outcome.value;
  if (!outcome) return null;
  const { winners, reason } = outcome;
  const title = winners.length > 0 ? `${winners.join(" and ")} won` : "This match has ended";
  const next = play.visit.roster.value.home ? " The next one starts by itself." : "";
  return (
    <PlainScreen title={title} text={`${reason.replace(/\.?$/, ".")}${next}`}>
      <WaysOn />
    </PlainScreen>
  );
}
