import { goalOf } from "@formicary/mapkit";
import { MODES, type Mode, OBJECTIVE_KINDS, type ObjectiveKind } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { capitalised } from "../../colony/jobs.ts";
import { Picker } from "../../page/setting.tsx";
import { inTeam, playersOf } from "../map/teams.ts";
import type { EditorProps } from "../state/editor.ts";
import { Emblem } from "./emblem.tsx";
import { OptionalNumberField } from "./field.tsx";
import { RANGES } from "./ranges.ts";

const MODE_NOTES: Record<Mode, string> = {
  sandbox: "The colonies live on their own terms, for as long as they can.",
  survival: "Ever larger waves of raiders walk in from the edges.",
  versus: "The last team with a queen wins. At the time limit, the best score does.",
};

const OBJECTIVE_NAMES: Record<ObjectiveKind, string> = {
  ants: "Living ants",
  stored: "Food in store",
  delivered: "Food brought home",
  dug: "Cells dug",
  unearthed: "Food dug up",
  colonies: "Colonies with a queen",
  kills: "Foes killed",
  minutes: "Minutes survived",
};

const ALONE = -1;

export function GoalForm({ editor }: EditorProps): JSX.Element {
  const { map } = editor;
  const placeOf = (kind: ObjectiveKind): number => map.objectives.findIndex((each) => each.kind === kind);
  function aim(kind: ObjectiveKind, amount: number | undefined): void {
    const objectives = map.objectives.filter((each) => each.kind !== kind);
    if (amount !== undefined)
      objectives.splice(placeOf(kind) < 0 ? objectives.length : placeOf(kind), 0, { kind, amount });
    editor.set("an objective", { objectives });
  }

  return (
    <>
      <p class="played-for">{goalOf(map)}</p>
      <div class="wrapped">
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            aria-pressed={mode === map.mode}
            onClick={(): unknown => mode === map.mode || editor.set("the mode", { mode })}
          >
            {capitalised(mode)}
          </button>
        ))}
      </div>
      <p class="soft">{MODE_NOTES[map.mode]}</p>
      <OptionalNumberField
        label="Time limit"
        note="In game minutes"
        path="timeLimit"
        blank="none"
        value={map.timeLimit}
        range={RANGES.timeLimit}
        onSet={(timeLimit): void => editor.set("the time limit", { timeLimit })}
      />
      <h2 class="caption">Objectives</h2>
      <p class="soft">The first team to meet them all at once wins.</p>
      {OBJECTIVE_KINDS.map((kind) => (
        <OptionalNumberField
          key={kind}
          label={OBJECTIVE_NAMES[kind]}
          path={placeOf(kind) < 0 ? undefined : `objectives[${placeOf(kind)}]`}
          blank="none"
          value={map.objectives[placeOf(kind)]?.amount}
          range={RANGES.objective}
          onSet={(amount): void => aim(kind, amount)}
        />
      ))}
      <Teams editor={editor} />
    </>
  );
}

function Teams({ editor }: EditorProps): JSX.Element {
  const { map } = editor;
  const players = playersOf(map);
  const choices = [ALONE, ...map.teams.keys(), map.teams.length];
  const nameOf = (team: number): string => {
    if (team === ALONE) return "Alone";
    return team < map.teams.length ? `Team ${team + 1}` : "A new team";
  };
  return (
    <>
      <h2 class="caption">Teams</h2>
      {players.length === 1 && <p class="soft">Place another colony to have a second player.</p>}
      {players.map((player) => (
        <div key={player} class="entry numeric">
          <span class="clipped">
            <Emblem map={map} player={player} /> {player}
          </span>
          <Picker
            label={`The team of ${player}`}
            value={map.teams.findIndex((team) => team.includes(player))}
            values={choices}
            nameOf={nameOf}
            onSet={(team): void =>
              void editor.commit("changing teams", inTeam(map, player, team === ALONE ? undefined : team))
            }
          />
        </div>
      ))}
    </>
  );
}
