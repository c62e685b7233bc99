import type { JSX } from "preact";
import { counted, figure } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { CardHead } from "./ant-actions.tsx";
import { Level, lose, Readings } from "./readings.tsx";

export function NurseryCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  const matches = inspected?.about === "nursery" && inspected.colony === play.sight.colonyId.value;
  return matches ? <Card play={play} {...inspected} /> : null;
}

function Card({ play, colony, room }: PlayProps & { colony: number; room: number }): JSX.Element | null {
  const nursery = useReport(play, { about: "nursery", colony, room }, () =>
    lose(play, "That nursery is no longer to be seen."),
  );
  if (!nursery) return null;
  const { eggs, larvae, pupae, capacity, nurses, larder, foodWanted, blocked } = nursery;
  return (
    <section class="panel card" aria-label="Nursery">
      <CardHead play={play}>
        <b>Nursery</b> <span class="soft">{counted(nurses, "nurse")} at work</span>
      </CardHead>
      <p class="soft">
        {counted(eggs, "egg")}, {counted(larvae, "larva", "larvae")} and {counted(pupae, "pupa", "pupae")}
        {blocked && <span class="waiting">{blocked}</span>}
      </p>
      <Level name="Brood" have={eggs + larvae + pupae} most={capacity} colour={JOB_STYLES.childcare.colour} />
      <Readings of={{ "Food at hand": figure(larder), "Food still needed": figure(foodWanted) }} />
    </section>
  );
}
