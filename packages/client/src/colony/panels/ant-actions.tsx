import "./ant-actions.css";
import { WORKER_JOBS, type WorkerJobName } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import { counted } from "../../page/numbers.ts";
import { capitalised, JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { orderTool } from "../tools/order.ts";
import { putDown } from "../tools/tool.ts";
import { pickUp } from "../tools/toolbox.ts";

const ORDER = shortcut("Ants", "Give the selected ants an order", "o");
const DISMISS = shortcut("Ants", "Send them back to work", "x");

export function CardHead({ play, children }: PlayProps & { children: ComponentChildren }): JSX.Element {
  const deselect = (): void => inspect(play, undefined);
  return (
    <div class="row">
      <p class="grow">{children}</p>
      <Control class="quiet deselect" label="Close" tip="Close (Esc)" onPress={deselect}>
        <Icon name="close" />
      </Control>
    </div>
  );
}

/** What can be done with the selected ants. `colony` is theirs, if it is known. */
export function AntActions({ play, colony }: PlayProps & { colony?: number }): JSX.Element {
  const barred = useComputed(() =>
    colony === undefined ? play.visit.seatBarred.value : play.barredFrom(colony),
  ).value;
  const ants = [...play.selected.value];
  const who = counted(ants.length, "ant");
  const ordering = play.toolName.value === orderTool.name;

  const order = (): void => (ordering ? putDown(play, orderTool) : pickUp(play, orderTool));
  const dismiss = (): void => void play.command({ type: "dismiss", ants }, `${who} sent back to work.`);
  const assign = (job: WorkerJobName | "auto"): void => {
    const heard = job === "auto" ? "left to the job mix" : `put with the ${JOB_STYLES[job].many}`;
    play.command({ type: "assign", ants, job }, `${who} ${heard}.`);
  };

  useShortcut(ORDER, () => unlessBarred(barred, order));
  useShortcut(DISMISS, () => unlessBarred(barred, dismiss));
  useEffect(() => (): void => putDown(play, orderTool), [play]);

  return (
    <div class="ant-actions">
      <Control barred={barred} pressed={ordering} tip="Go, dig or fetch (O, or right-click)" onPress={order}>
        Order
      </Control>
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
  );
}
