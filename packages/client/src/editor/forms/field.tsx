// Inputs that make one step of a change when they are left, and hold on to what they cannot take.
import "./field.css";
import type { JSX, TargetedEvent } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { adviceFor, numberIn, type Range } from "./ranges.ts";

interface Labelled {
  label: string;
  note?: string;
  /** As problems name it. */
  path?: string;
  /** What it means when it is empty. */
  blank?: string;
}

interface FieldProps extends Labelled {
  text: string;
  kind: "numeric" | "decimal" | "text" | "prose";
  longest?: number;
  /** Gives the reason if it will not have it. */
  take(text: string): string | undefined;
}

function Field({ label, note, path, blank, text, kind, longest, take }: FieldProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; fault?: string }>();
  useLayoutEffect(() => setTyped(undefined), [text]);

  type Typing = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;
  const input = {
    id,
    value: typed?.text ?? text,
    placeholder: blank,
    maxLength: longest,
    "aria-invalid": typed?.fault !== undefined,
    "aria-describedby": typed?.fault && `${id}-fault`,
    "data-path": path,
    "data-typing": typed && "",
    onInput: ({ currentTarget }: Typing): void => setTyped({ ...typed, text: currentTarget.value }),
    onChange({ currentTarget }: Typing): void {
      const fault = take(currentTarget.value);
      setTyped(fault === undefined ? undefined : { text: currentTarget.value, fault });
    },
  };
  return (
    <div class={`entry ${kind}`}>
      <label for={id}>
        {label}
        {note && <small>{note}</small>}
      </label>
      {kind === "prose" ? (
        <textarea rows={3} {...input} />
      ) : (
        <input type="text" inputMode={kind} autocomplete="off" {...input} />
      )}
      {typed?.fault && (
        <p id={`${id}-fault`} class="bad" role="alert">
          {typed.fault}
        </p>
      )}
    </div>
  );
}

interface Holding<Value> extends Labelled {
  value: Value;
  onSet(value: Value): void;
}

export function NumberField({ onSet, ...props }: Holding<number> & { range: Range }): JSX.Element {
  return <OptionalNumberField {...props} onSet={(value): void => onSet(value ?? props.value)} />;
}

/** It may be left empty if it says what `blank` means. */
export function OptionalNumberField({
  value,
  range,
  onSet,
  ...labelled
}: Holding<number | undefined> & { range: Range }): JSX.Element {
  function take(text: string): string | undefined {
    const number = numberIn(text, range);
    if (number === undefined && (labelled.blank === undefined || text.trim() !== "")) return adviceFor(range);
    if (number !== value) onSet(number);
    return undefined;
  }
  return (
    <Field {...labelled} kind={range.whole ? "numeric" : "decimal"} text={String(value ?? "")} take={take} />
  );
}

/** Prose may be empty, and a name may not. */
export function TextField({
  value,
  onSet,
  prose,
  ...props
}: Holding<string> & { longest: number; prose?: boolean }): JSX.Element {
  function take(typed: string): string | undefined {
    const text = typed.trim();
    if (text === "" && !prose) return "Write a name.";
    if (text !== value) onSet(text);
    return undefined;
  }
  return <Field {...props} kind={prose ? "prose" : "text"} text={value} take={take} />;
}

/** For a button that acts on fields, which must not go ahead with a value other than the one on show. */
export function whenSound(act: () => void): (event: TargetedEvent<HTMLFormElement>) => void {
  return (event): void => {
    event.preventDefault();
    const form = event.currentTarget;
    // Enter both changes a field and submits its form, and the change has yet to be drawn.
    setTimeout(() => {
      const faulty = form.querySelector<HTMLElement>("[aria-invalid=true]");
      if (faulty) faulty.focus();
      else act();
    });
  };
}
