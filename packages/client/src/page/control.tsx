import type { ComponentChildren, JSX } from "preact";
import { warn } from "./notice.tsx";

interface ControlProps {
  /** Why it cannot be used just now. */
  barred?: string;
  pressed?: boolean;
  /** Its name, where it shows only an icon. */
  label?: string;
  tip?: string;
  class?: string;
  onPress(): void;
  children: ComponentChildren;
}

/** A button that stays within reach while it is unavailable, so that a press can be told why. */
export function Control(props: ControlProps): JSX.Element {
  const { barred, pressed, label, tip, onPress, children } = props;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={barred !== undefined}
      title={barred ?? tip}
      onClick={(event): void => {
        // After a click, Space is meant for pausing and not for this button again.
        if (event.detail > 0) event.currentTarget.blur();
        unlessBarred(barred, onPress);
      }}
    >
      {children}
    </button>
  );
}

export function unlessBarred(barred: string | undefined, act: () => void): void {
  if (barred === undefined) act();
  else warn(barred);
}
