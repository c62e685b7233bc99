import { JOB_NAMES, jobOfLook } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";
import type { Play, PlayProps } from "../state/play.ts";
import { looksOf } from "../state/selection.ts";
import { AntActions } from "./ant-actions.tsx";
import { Card } from "./card.tsx";

const REFRESH_MS = 500;

export function GroupCard({ play }: PlayProps): JSX.Element | null {
  const ants = play.selected.value;
  return ants.size > 1 ? <Details play={play} ants={ants} /> : null;
}

function Details({ play, ants }: PlayProps & { ants: ReadonlySet<number> }): JSX.Element {
  const [makeup, setMakeup] = useState(() => makeupOf(play, ants));
  useEffect(() => {
    const count = (): void => setMakeup(makeupOf(play, ants));
    count();
    const timer = setInterval(count, REFRESH_MS);
    return (): void => clearInterval(timer);
  }, [play, ants]);

  return (
    <Card play={play} label="Selected ants" name={counted(ants.size, "ant")}>
      <p class="soft">{makeup}</p>
      <AntActions play={play} />
    </Card>
  );
}

function makeupOf(play: Play, ants: ReadonlySet<number>): string {
  const jobs = [...looksOf(play, ants).values()].map((look) => JOB_NAMES[jobOfLook(look)]);
  const parts = JOB_NAMES.filter((job) => jobs.includes(job)).map((job) =>
    counted(jobs.filter((each) => each === job).length, JOB_STYLES[job].one, JOB_STYLES[job].many),
  );
  if (jobs.length < ants.size) parts.push(`${ants.size - jobs.length} out of sight`);
  return parts.join(", ");
}
