import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { warn } from "../../page/notice.tsx";
import { counted, figure } from "../../page/numbers.ts";
import { Slider } from "../../page/slider.tsx";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { paint } from "../tools/brushes.ts";
import { enlargementOf } from "../tools/enlargement.ts";
import { Card, lose } from "./card.tsx";
import { Level, Readings } from "./readings.tsx";

/** The staffing slider goes up to one worker a cell, and at least this far. */
const LEAST_STAFFING_RANGE = 10;

export function StoreCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  if (inspected?.about !== "store" || inspected.colony !== play.sight.colonyId.value) return null;
  return <Details key={inspected.room} play={play} colony={inspected.colony} room={inspected.room} />;
}

function Details({ play, colony, room }: PlayProps & { colony: number; room: number }): JSX.Element | null {
  const store = useReport(play, { about: "store", colony, room }, () =>
    lose(play, "That store is no longer to be seen."),
  );
  if (!store) return null;
  const { holds, capacity, cells, workers, staffing, handling, waiting, blocked } = store;
  const barred = play.barred.value;

  function staff(wanted: number | "auto"): Promise<boolean> {
    const heard =
      wanted === "auto"
        ? "The colony will staff that store."
        : `That store will have ${counted(wanted, "worker")}.`;
    return play.command({ type: "staff", colony, store: room, workers: wanted }, heard);
  }

  function enlarge(): void {
    const grids = play.sight.nest.value?.grids;
    const earth = grids ? enlargementOf(grids.ground, grids.plan, room) : [];
    if (earth.length === 0) warn("There is no free earth round that store. Paint another instead.");
    else paint(play, "store", earth, `Miners will add ${counted(earth.length, "cell")} to that store.`);
  }

  return (
    <Card
      play={play}
      label="Food store"
      name="Store"
      note={`${counted(cells, "cell")} · ${counted(workers, "worker")}`}
    >
      {blocked && <p class="waiting">{blocked}</p>}
      <Level name="Food" have={holds} most={capacity} colour={JOB_STYLES.foodmanager.colour} />
      <Readings of={{ "Food handled a second": figure(handling), "Ants waiting": figure(waiting) }} />
      <Slider
        name="Workers"
        least={0}
        most={Math.max(LEAST_STAFFING_RANGE, cells, workers, staffing ?? 0)}
        value={staffing ?? workers}
        barred={barred}
        onSet={staff}
      />
      <div class="ant-actions">
        <Control barred={barred} tip="Dig out the earth round it" onPress={enlarge}>
          Enlarge
        </Control>
        {staffing !== undefined && (
          <Control barred={barred} onPress={(): Promise<boolean> => staff("auto")}>
            Automatic staff
          </Control>
        )}
      </div>
    </Card>
  );
}
