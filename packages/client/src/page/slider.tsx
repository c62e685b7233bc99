import "./slider.css";
import type { InputHTMLAttributes, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { warn } from "./notice.tsx";

/** An accepted value reaches the page in a frame, a little after the answer. */
const FRAME_WAIT_MS = 600;

interface Setting {
  /** As the server has it. */
  value: number;
  /** Why it cannot be changed just now. */
  barred?: string;
  /** Says whether the server took it. */
  onSet(value: number): Promise<boolean>;
}

type RangeProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "aria-disabled" | "onInput" | "onChange" | "onPointerDown" | "onKeyDown"
> & { type: "range"; value: number };

/** For a range input that shows the player's hand until the server has answered, and springs back if refused. */
export function useRange({ value, barred, onSet }: Setting): RangeProps {
  const [draft, setDraft] = useState<{ value: number }>();
  const byMouse = useRef(false);

  async function commit(input: HTMLInputElement): Promise<void> {
    // After a drag, the arrow keys are meant for the view again.
    if (byMouse.current) input.blur();
    const sent = { value: input.valueAsNumber };
    setDraft(sent);
    if (barred !== undefined) warn(barred);
    const taken = barred === undefined && (await onSet(sent.value));
    setTimeout(() => setDraft((now) => (now === sent ? undefined : now)), taken ? FRAME_WAIT_MS : 0);
  }

  return {
    type: "range",
    value: draft?.value ?? value,
    "aria-disabled": barred !== undefined,
    onInput: ({ currentTarget }) => setDraft({ value: currentTarget.valueAsNumber }),
    onChange: ({ currentTarget }) => commit(currentTarget),
    onPointerDown({ pointerType }): void {
      byMouse.current = pointerType === "mouse";
    },
    onKeyDown(): void {
      byMouse.current = false;
    },
  };
}

interface SliderProps extends Setting {
  name: string;
  least: number;
  most: number;
  step?: number;
  unit?: string;
}

export function Slider({ name, least, most, step, unit = "", ...setting }: SliderProps): JSX.Element {
  const range = useRange(setting);
  return (
    <label class="slider">
      {name}
      <input aria-label={name} min={least} max={most} step={step} {...range} />
      <span class="soft">
        {range.value}
        {unit}
      </span>
    </label>
  );
}
