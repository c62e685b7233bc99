import "./launcher.css";
import { LIMITS } from "@formicary/protocol";
import { MODES, type Mode, SETTINGS, type Settings } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startMatch } from "../../match/start.ts";
import { Picker, Toggle } from "../../page/setting.tsx";
import { ErrandLine } from "../../saves/errand.tsx";
import { OwnName } from "../shell/scoring.tsx";
import { freshSeed, startSeated, useStarting } from "../shell/starting.tsx";
import { MODE_WORDS } from "./wording.ts";

const LABELS: Record<keyof Settings, string> = {
  length: "Code length",
  scents: "Scents",
  attempts: "Attempts",
};
const USUAL: Settings = {
  length: SETTINGS.length.usual,
  scents: SETTINGS.scents.usual,
  attempts: SETTINGS.attempts.usual,
};
const SEATS = "Ash Birch Cedar Elm Fir Hazel Holly Larch Lime Maple Oak Pine Rowan Spruce Willow Yew".split(
  " ",
);

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

export function Launcher(): JSX.Element {
  const [mode, setMode] = useState<Mode>("practice");
  const [settings, setSettings] = useState(USUAL);
  const [seats, setSeats] = useState(2);
  const [sharing, setSharing] = useState(false);
  const [names, setNames] = useState("Ash, Birch");
  const { errand, start } = useStarting();
  const oneDevice = sharing && mode === "knockout";
  const isOnline = mode === "race" || (mode === "knockout" && !oneDevice);

  function begin(): Promise<void> {
    if (mode === "ranked") return startSeated({ game: "scentbreaker", ranked: true });
    const players = oneDevice ? names.split(",").flatMap((name) => name.trim() || []) : SEATS.slice(0, seats);
    const name = `Scentbreaker: ${MODE_WORDS[mode].name.toLowerCase()}`;
    const map = { game: "scentbreaker", name, mode, ...settings, players, oneDevice, seed: freshSeed() };
    return isOnline
      ? startMatch({ map, lobby: true, listed: false, spectators: true })
      : startSeated({ map });
  }

  return (
    <div class="launcher scent-launcher">
      <fieldset aria-label="Mode">
        {MODES.map((each) => (
          <button key={each} type="button" aria-pressed={each === mode} onClick={(): void => setMode(each)}>
            <b>{MODE_WORDS[each].name}</b>
            <small>{MODE_WORDS[each].note}</small>
          </button>
        ))}
      </fieldset>
      <div class="row">
        {mode === "ranked" ? (
          <OwnName />
        ) : (
          (Object.keys(LABELS) as (keyof Settings)[]).map((name) => (
            <NumberChoice
              key={name}
              label={LABELS[name]}
              value={settings[name]}
              values={range(SETTINGS[name].least, SETTINGS[name].most)}
              onSet={(value): void => setSettings({ ...settings, [name]: value })}
            />
          ))
        )}
        {isOnline && (
          <NumberChoice label="Players" value={seats} values={range(2, LIMITS.players)} onSet={setSeats} />
        )}
        {mode === "knockout" && <Toggle name="Take turns on this device" on={sharing} onSet={setSharing} />}
      </div>
      {oneDevice && (
        <label class="row">
          Players, with commas between
          <input
            class="grow"
            type="text"
            value={names}
            onInput={({ currentTarget }): void => setNames(currentTarget.value)}
          />
        </label>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={(): void => start(begin)}>
          {isOnline ? "Open a lobby" : "Start"}
        </button>
        <ErrandLine errand={errand} />
      </div>
    </div>
  );
}

function NumberChoice(props: {
  label: string;
  value: number;
  values: number[];
  onSet(value: number): void;
}): JSX.Element {
  return (
    <span class="row">
      {props.label}
      <Picker {...props} nameOf={String} />
    </span>
  );
}
