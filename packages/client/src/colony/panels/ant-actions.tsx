import "./ant-actions.css";
import { type AntReport, WORKER_JOBS, type WorkerJobName } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import { Dropdown } from "../../page/dropdown.tsx";
import { counted } from "../../page/numbers.ts";
import { capitalised, JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { possess } from "../state/possession.ts";
import { orderTool } from "../tools/order.ts";
import { putDown } from "../tools/tool.ts";
import { toggleTool } from "../tools/toolbox.ts";

const ORDER = shortcut("Ants", "Give the selected ants an order", "o");
const DISMISS = shortcut("Ants", "Send them back to work", "x");
export const FOLLOW = shortcut("Ants", "Follow the selected ant, or stop", "f");
export const POSSESS = shortcut("Ants", "Possess the selected ant, or let her go", "e");

/** What can be done with the selected ants. `ant` is the report on her, if there is only one. */
export function AntActions({ play, ant }: PlayProps & { ant?: AntReport }): JSX.Element {
  const barred = useComputed(() => (ant ? play.barredFrom(ant.colony) : play.source.barred.value)).value;
  const ants = [...play.selected.value];
  const who = counted(ants.length, "ant");
  const ordering = play.toolName.value === orderTool.name;

  const order = (): void => toggleTool(play, orderTool);
  const dismiss = (): void => void play.command({ type: "dismiss", ants }, `${who} sent back to work.`);
  const assign = (job: WorkerJobName | "auto"): void => {
    const heard = job === "auto" ? "left to the job mix" : `put with the ${JOB_STYLES[job].many}`;
    play.command({ type: "assign", ants, job }, `${who} ${heard}.`);
  };

  useShortcut(ORDER, () => unlessBarred(barred, order));
  useShortcut(DISMISS, () => unlessBarred(barred, dismiss));
  useEffect(() => (): void => putDown(play, orderTool), [play]);

  const orderButton = (
    <Control
      barred={barred}
      pressed={ordering}
      tip="Attack, fetch, dig or go (O, or right-click)"
      onPress={order}
    >
      Order
    </Control>
  );
  return (
    <>
      {ant && (
        <OneAnt play={play} ant={ant} barred={barred}>
          {orderButton}
        </OneAnt>
      )}
      <div class={ant ? "ant-actions lesser" : "ant-actions"}>
        {!ant && orderButton}
        <Dropdown face="Change job" barred={barred}>
          {(close): JSX.Element[] =>
            [...WORKER_JOBS, "auto" as const].map((job) => (
              <button
                key={job}
                type="button"
                class="choice quiet"
                onClick={(): void => {
                  assign(job);
                  close();
                }}
              >
                {job === "auto" ? "Let the colony choose" : capitalised(JOB_STYLES[job].one)}
              </button>
            ))
          }
        </Dropdown>
        <Control barred={barred} tip="Cancel the order and go back to work (X)" onPress={dismiss}>
          Dismiss
        </Control>
      </div>
    </>
  );
}

interface OneAntProps extends PlayProps {
  ant: AntReport;
  barred: string | undefined;
  children: ComponentChildren;
}

/** What can be done only with one ant at a time. Anyone may follow her. */
function OneAnt({ play, ant, barred, children }: OneAntProps): JSX.Element {
  const following = play.followed.value === ant.id;
  const follow = (): void => {
    play.followed.value = following ? undefined : ant.id;
  };
  const become = (): void => void possess(play, ant);
  useShortcut(FOLLOW, follow);
  useShortcut(POSSESS, () => unlessBarred(barred, become));
  return (
    <div class="ant-actions">
      <Control pressed={following} tip="Keep her in view (F)" onPress={follow}>
        Follow
      </Control>
      {children}
      <Control barred={barred} tip="Steer her yourself (E)" onPress={become}>
        Possess
      </Control>
    </div>
  );
}
