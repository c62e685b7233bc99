import "./possession.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import { counted } from "../../page/numbers.ts";
import type { LiveProps } from "../state/live-play.ts";
import { claim, explainLoss, letGo } from "../state/possession.ts";
import { useReport } from "../state/report.ts";
import { POSSESS } from "./ant-actions.tsx";
import { Gauges } from "./readings.tsx";
import { SteeringKeys } from "./steering-keys.tsx";

const CALL = shortcut("Ants", "Call followers to the possessed ant", "c");
const DISMISS = shortcut("Ants", "Dismiss her followers", "x");

/** The bar for the ant that this person's seat has possessed. */
export function Possession({ play }: LiveProps): JSX.Element | null {
  const id = useComputed(() => play.player.value?.possessed?.ant).value;
  return id === undefined ? null : <Bar key={id} play={play} id={id} />;
}

function Bar({ play, id }: LiveProps & { id: number }): JSX.Element {
  const ant = useReport(play, { about: "ant", id });
  const followers = useComputed(() => play.player.value?.possessed?.followers ?? 0).value;
  const steering = play.claimed.value === id;
  const barred = play.visit.seatBarred.value;
  const name = useRef("She");
  name.current = ant?.name ?? name.current;

  const call = (): void =>
    void play.command({ type: "call" }, `${name.current} calls, and the nearest come.`);
  const dismiss = (): void =>
    void play.command({ type: "call", dismiss: true }, "Her followers go back to work.");
  const release = (): void => void letGo(play, name.current);
  const noFollowers = barred ?? (followers === 0 ? "She has no followers." : undefined);
  useShortcut(CALL, () => unlessBarred(barred, call));
  useShortcut(DISMISS, () => unlessBarred(noFollowers, dismiss));
  useShortcut(POSSESS, () => unlessBarred(barred, release));
  useEffect(
    () => (): void => {
      if (play.claimed.peek() === id) explainLoss(play, id, name.current);
    },
    [play, id],
  );

  return (
    <section class="panel possession" aria-label="Possessed ant">
      {steering && <SteeringKeys play={play} ant={id} />}
      <div>
        <p class="clipped">
          <b>{name.current}</b>{" "}
          <span class="soft">
            {counted(followers, "follower")}
            {ant && ant.load > 0 && ` · carrying ${ant.load}`}
          </span>
        </p>
        <p class="soft clipped">{ant?.doing}</p>
      </div>
      <div class="vitals">{ant && <Gauges ant={ant} always />}</div>
      <div class="ant-actions">
        {!steering && (
          <Control class="primary" barred={barred} onPress={(): void => claim(play, id)}>
            Take over
          </Control>
        )}
        <Control barred={barred} tip="Call the nearest ants to follow her (C)" onPress={call}>
          Call
        </Control>
        <Control barred={noFollowers} tip="Send her followers back to work (X)" onPress={dismiss}>
          Dismiss
        </Control>
        <Control barred={barred} tip="Send her back to work (E)" onPress={release}>
          Let go
        </Control>
      </div>
    </section>
  );
}
