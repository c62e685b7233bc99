import "./ant-card.css";
import type { JSX } from "preact";
import { tell } from "../../page/notice.tsx";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { AntActions } from "./ant-actions.tsx";
import { Callout } from "./callout.tsx";
import { CardHead } from "./card.tsx";
import { Gauges } from "./readings.tsx";

/** Who the one selected ant is, and what she is doing. */
export function AntCard({ play }: PlayProps): JSX.Element | null {
  const [id, another] = play.selected.value;
  return id === undefined || another !== undefined ? null : <Details key={id} play={play} id={id} />;
}

function Details({ play, id }: PlayProps & { id: number }): JSX.Element | null {
  const ant = useReport(play, { about: "ant", id }, (last) => {
    tell(`${last?.name ?? "That ant"} is no longer to be seen.`);
    play.selected.value = new Set();
  });
  if (!ant) return null;
  return (
    <Callout play={play} ant={id} label="Selected ant">
      <CardHead play={play}>
        <b>{ant.name}</b>{" "}
        <span class="soft">
          {JOB_STYLES[ant.job].one} · generation&nbsp;{ant.generation}
        </span>
      </CardHead>
      <p class="doing">
        {ant.doing}
        {ant.waiting && <span class="waiting">{ant.waiting}</span>}
      </p>
      <Gauges ant={ant} />
      <AntActions play={play} ant={ant} />
    </Callout>
  );
}
