import { LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { counted } from "../../page/numbers.ts";
import { playersOf } from "../map/teams.ts";
import type { EditorProps } from "../state/editor.ts";
import { NumberField, TextField } from "./field.tsx";
import { LONGEST_DESCRIPTION, RANGES } from "./ranges.ts";
import { SizeForm } from "./size-form.tsx";

export function MapForm({ editor }: EditorProps): JSX.Element {
  const { map } = editor;
  const contents = [
    counted(playersOf(map).length, "player"),
    counted(map.colonies.length, "colony", "colonies"),
    counted(map.creatures.length, "creature"),
    `${counted(
      map.surface.food.reduce((sum, { amount }) => sum + amount, 0),
      "food",
      "food",
    )} in ${counted(map.surface.food.length, "pile")}`,
  ];
  return (
    <>
      <TextField
        label="Name"
        path="name"
        value={map.name}
        longest={LIMITS.nameLength}
        onSet={(name): void => editor.set("the name", { name })}
      />
      <TextField
        prose
        label="Description"
        path="description"
        blank="Shown in the list of maps"
        value={map.description}
        longest={LONGEST_DESCRIPTION}
        onSet={(description): void => editor.set("the description", { description })}
      />
      <NumberField
        label="Seed"
        note="All chance follows from it"
        path="seed"
        value={map.seed}
        range={RANGES.seed}
        onSet={(seed): void => editor.set("the seed", { seed })}
      />
      <h2 class="caption">Surface</h2>
      <SizeForm editor={editor} space="surface" />
      <h2 class="caption">On it</h2>
      <p class="soft">{contents.join(", ")}.</p>
    </>
  );
}
