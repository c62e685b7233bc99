import "./ant-card.css";
import type { AntReport } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { Meter } from "../../page/meter.tsx";
import { tell } from "../../page/notice.tsx";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { AntActions, CardHead } from "./ant-actions.tsx";
import { Callout } from "./callout.tsx";

/** Who the one selected ant is, and what she is doing. */
export function AntCard({ play }: PlayProps): JSX.Element | null {
  const [id, another] = play.selected.value;
  return id === undefined || another !== undefined ? null : <Card key={id} play={play} id={id} />;
}

function Card({ play, id }: PlayProps & { id: number }): JSX.Element | null {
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
          {JOB_STYLES[ant.job].one} · generation {ant.generation}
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

/** Health shows only once she is hurt, unless it is asked for `always`. */
export function Gauges({ ant, always }: { ant: AntReport; always?: boolean }): JSX.Element {
  return (
    <>
      <Gauge name="Fed" percent={ant.fed} colour="#f2cf4d" />
      {(always || ant.health < ant.fullHealth) && (
        <Gauge name="Health" percent={Math.ceil((100 * ant.health) / ant.fullHealth)} colour="#ea6f3b" />
      )}
    </>
  );
}

function Gauge({ name, percent, colour }: { name: string; percent: number; colour: string }): JSX.Element {
  return (
    <p class="gauge">
      {name}
      <Meter fraction={percent / 100} colour={colour} />
      <span class="soft">{percent}%</span>
    </p>
  );
}
