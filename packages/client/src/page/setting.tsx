// Inputs that show only what they are given, so that a change which the server refuses never shows.
import "./setting.css";
import type { JSX } from "preact";

interface ToggleProps {
  name: string;
  note?: string;
  on: boolean;
  onSet(on: boolean): void;
}

export function Toggle({ name, note, on, onSet }: ToggleProps): JSX.Element {
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }): void => {
          currentTarget.checked = on;
          onSet(!on);
        }}
      />
      <span>
        {name}
        {note && <small class="soft">{note}</small>}
      </span>
    </label>
  );
}

interface PickerProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  nameOf(value: Value): string;
  onSet(value: Value): void;
}

export function Picker<Value extends string | number>(props: PickerProps<Value>): JSX.Element {
  const { label, value, values, nameOf, onSet } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }): void => {
        const picked = values[currentTarget.selectedIndex];
        currentTarget.value = String(value);
        onSet(picked);
      }}
    >
      {values.map((each) => (
        <option key={each} value={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}
