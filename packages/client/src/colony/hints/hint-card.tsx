import "./hint-card.css";
import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import type { LiveProps } from "../state/live-play.ts";
import { dismissHint, runCourse, shownHint, switchHints } from "./course.ts";

/** The hint of the moment. It takes neither the focus nor any press but those on its own buttons. */
export function HintCard({ play }: LiveProps): JSX.Element {
  useEffect(() => runCourse(play), [play]);
  usePointing();
  const title = useComputed(() => shownHint.value?.title).value;
  const text = useComputed(() => shownHint.value?.text).value;
  const placed = useComputed(() => shownHint.value?.place !== undefined).value;

  function show(): void {
    const place = shownHint.value?.place;
    if (place) play.lookAt(place);
  }

  function switchOff(): void {
    switchHints(false);
    tell("Hints are off. Help can bring them back.");
  }

  return (
    <section class={title ? "panel hint" : "unseen"} aria-label="Hint">
      <p aria-live="polite" aria-atomic="true">
        <b>{title}</b> {text}
      </p>
      {title && (
        <div class="hint-buttons">
          {placed && <Control onPress={show}>Show me</Control>}
          {!placed && (
            <Control class="quiet soft" onPress={switchOff}>
              No hints
            </Control>
          )}
          <Control class="quiet dismiss" label="Dismiss this hint" onPress={dismissHint}>
            <Icon name="close" />
          </Control>
        </div>
      )}
    </section>
  );
}

/** Rings the control that the hint speaks of. It is found by its name, as a player would find it. */
function usePointing(): void {
  useSignalEffect(() => {
    const names = shownHint.value?.controls ?? [];
    if (names.length === 0) return undefined;
    const controls = [...document.querySelectorAll(".colony-screen :is(button, input, summary)")];
    const [control] = names.flatMap((name) =>
      controls.filter((each) => nameOf(each).startsWith(name) && isOnShow(each)),
    );
    control?.toggleAttribute("data-hinted", true);
    return (): void => control?.removeAttribute("data-hinted");
  });
}

function nameOf(control: Element): string {
  return control.getAttribute("aria-label") ?? control.textContent.trim();
}

/** A room's label may share its name with a tool. */
function isOnShow(control: Element): boolean {
  return control.getClientRects().length > 0 && !control.closest(".pane, .feed");
}
