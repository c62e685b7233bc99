import type { SaveListing } from "@formicary/protocol";
import type { JSX } from "preact";
import { counted } from "../page/numbers.ts";
import { SaveRow } from "./save-row.tsx";
import { sizeOf } from "./wording.ts";

/** On the operator's page. */
export function AllSaves(props: { saves: SaveListing[]; onDelete(id: string): void }): JSX.Element {
  const { saves, onDelete } = props;
  const bytes = saves.reduce((sum, save) => sum + save.bytes, 0);
  return (
    <>
      <h2>Saves</h2>
      <p class="soft">
        {counted(saves.length, "save")} in {sizeOf(bytes)}. The server never deletes one by itself.
      </p>
      <ul>
        {saves.map((save) => (
          <SaveRow key={save.id} save={save} onDelete={(): void => onDelete(save.id)} />
        ))}
      </ul>
    </>
  );
}
