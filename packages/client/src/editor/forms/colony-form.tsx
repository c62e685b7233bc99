import { LIMITS } from "@formicary/protocol";
import { JOBS, type MapColony } from "@formicary/protocol/colony";
import { Fragment, type JSX } from "preact";
import { capitalised, JOB_STYLES } from "../../colony/jobs.ts";
import { Icon } from "../../page/icon.tsx";
import { MIRRORS } from "../map/mirror.ts";
import { withDrawnNest, withStarterNest } from "../map/painting.ts";
import { handedTo } from "../map/teams.ts";
import { colonyRef, pathOf } from "../map/things.ts";
import type { EditorProps } from "../state/editor.ts";
import { Emblem } from "./emblem.tsx";
import { NumberField, TextField } from "./field.tsx";
import { PlaceFields } from "./place-fields.tsx";
import { RANGES } from "./ranges.ts";
import { SizeForm } from "./size-form.tsx";

export function ColonyForm({ editor }: EditorProps): JSX.Element {
  const { map } = editor;
  const number = editor.colony.value;
  const [colony, at] = [map.colonies[number], colonyRef(number)];
  const path = pathOf(at);
  const change = (part: Partial<MapColony>): void => editor.change(at, part);
  const choose = (other: number): void => {
    if (editor.space.value === "surface") editor.select(colonyRef(other));
    else editor.enter(other);
  };

  return (
    <>
      <div class="wrapped colony-choice">
        {map.colonies.map(({ name, player }, each) => (
          <button key={each} type="button" aria-current={each === number} onClick={(): void => choose(each)}>
            <Emblem map={map} player={player} />
            <span class="clipped">{name}</span>
          </button>
        ))}
      </div>
      <Fragment key={number}>
        <div class="fields">
          <TextField
            label="Name"
            path={`${path}.name`}
            value={colony.name}
            longest={LIMITS.nameLength}
            onSet={(name): void => editor.change(at, { name }, MIRRORS.none)}
          />
          <TextField
            label="Player"
            path={`${path}.player`}
            value={colony.player}
            longest={LIMITS.nameLength}
            onSet={(player): void =>
              void editor.commit("changing a player", handedTo(editor.map, number, player))
            }
          />
          <PlaceFields editor={editor} at={at} />
        </div>
        <h2 class="caption">It starts with</h2>
        <div class="fields">
          {JOBS.map((job) => (
            <NumberField
              key={job}
              label={capitalised(JOB_STYLES[job].many)}
              path={`${path}.ants.${job}`}
              value={colony.ants[job]}
              range={RANGES.headcount}
              onSet={(count): void => change({ ants: { ...colony.ants, [job]: count } })}
            />
          ))}
          <NumberField
            label="Brood"
            path={`${path}.brood`}
            value={colony.brood}
            range={RANGES.headcount}
            onSet={(brood): void => change({ brood })}
          />
          <NumberField
            label="Food"
            path={`${path}.food`}
            value={colony.food}
            range={RANGES.food}
            onSet={(food): void => change({ food })}
          />
          <NumberField
            label="Generation"
            path={`${path}.generation`}
            value={colony.generation}
            range={RANGES.generation}
            onSet={(generation): void => change({ generation })}
          />
        </div>
        <NestForm editor={editor} number={number} />
      </Fragment>
      <button type="button" class="quiet bad" onClick={(): void => editor.remove(at)}>
        <Icon name="bin" /> Delete the colony
      </button>
    </>
  );
}

function NestForm({ editor, number }: EditorProps & { number: number }): JSX.Element {
  const isDrawn = editor.map.colonies[number].nest.rows !== undefined;
  const become = (remade: typeof withDrawnNest): void => {
    editor.enter(number);
    editor.commit("remaking a nest", remade(editor.map, number, editor.mirror.value));
  };
  return (
    <>
      <h2 class="caption">Nest</h2>
      <div class="wrapped">
        <button
          type="button"
          aria-pressed={!isDrawn}
          onClick={(): unknown => isDrawn && become(withStarterNest)}
        >
          Starter nest
        </button>
        <button type="button" aria-pressed={isDrawn} onClick={(): void => become(withDrawnNest)}>
          Drawn nest
        </button>
      </div>
      <p class="soft">
        {isDrawn
          ? "The colony starts in the nest exactly as it is painted."
          : "The game digs one to fit the colony, so the canvas shows only a sketch. Paint in it to make it a drawn nest."}
      </p>
      <SizeForm editor={editor} space={number} />
    </>
  );
}
