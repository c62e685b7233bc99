import { LIMITS, type MapListing } from "@formicary/protocol";
import { deleteMap, keepMap, listMaps, mapPreviewAddress, replaceMap } from "@formicary/sdk";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { CopyLink } from "../../match/invite.tsx";
import { ownerKey } from "../../match/memory.ts";
import { useListing } from "../../menu/listing.ts";
import { counted } from "../../page/numbers.ts";
import { ErrandLine, useErrand } from "../../saves/errand.tsx";
import { addressToEdit } from "../address.ts";
import { textOf } from "../files/text.ts";
import { TextField, whenSound } from "../forms/field.tsx";
import type { EditorProps } from "../state/editor.ts";
import { Asking } from "./asking.tsx";

/** Keeps the draft as a new map, or in place of one that this browser kept before. */
export function KeepMap({ editor }: EditorProps): JSX.Element {
  const access = { key: ownerKey() };
  const [changes, setChanges] = useState(0);
  // An update changes a picture but not its address.
  const [updatedAt, setUpdatedAt] = useState(Date.now);
  const maps = useListing(useCallback(() => listMaps(undefined, access), [changes]));
  const [latest, setLatest] = useState<string>();
  const errand = useErrand();
  const { map } = editor;
  const { errors } = editor.verdict.problems.value;
  const own = maps.items.filter(({ kept }) => kept?.own);

  const run = (doing: string, act: () => Promise<unknown>, done: string): Promise<void> =>
    errand.run({ doing }, async () => {
      await act();
      setChanges((count) => count + 1);
      return done;
    });
  // The map is read afresh, since the press that keeps it may also have named it.
  const keep = (): Promise<void> =>
    run(
      "Keeping…",
      () => keepMap(textOf(editor.map), undefined, access).then(({ name }) => setLatest(name)),
      `“${editor.map.name}” is now in the menu, under New game. This link opens it in the editor.`,
    );
  const update = ({ name, title }: MapListing): Promise<void> =>
    run(
      "Updating…",
      () => replaceMap(name, textOf(map), undefined, access).then(() => setUpdatedAt(Date.now())),
      `Updated “${title}”.`,
    );
  const discard = ({ name, title }: MapListing): Promise<void> =>
    run("Deleting…", () => deleteMap(name, undefined, access), `Deleted “${title}”.`);

  return (
    <>
      <p class="soft">
        Everyone on this server can play and open a kept map. You can update or delete it from this browser.
      </p>
      {errors.length > 0 ? (
        <p class="bad">This map has {counted(errors.length, "error")} to mend first. See Check.</p>
      ) : (
        <form class="fields" onSubmit={whenSound(keep)}>
          <TextField
            label="List it as"
            value={map.name}
            longest={LIMITS.nameLength}
            onSet={(name): void => editor.set("the name", { name })}
          />
          <button type="submit" class="primary">
            Keep as a new map
          </button>
        </form>
      )}
      <ErrandLine errand={errand} />
      {latest && own.some(({ name }) => name === latest) && (
        <CopyLink path={addressToEdit(latest)} label="Link to this map" />
      )}
      {maps.failure && <p class="bad">{maps.failure}</p>}
      {own.length > 0 && <h3 class="caption">Your kept maps</h3>}
      <ul class="map-rows">
        {own.map((listing) => (
          <li key={listing.name}>
            <img src={`${mapPreviewAddress(listing.name)}?${updatedAt}`} alt="" />
            <p class="grow">
              <b>{listing.title}</b>
              <small class="soft">{listing.name}</small>
            </p>
            {errors.length === 0 && (
              <Asking verb="Update" what={listing.title} onSure={(): Promise<void> => update(listing)} />
            )}
            <Asking verb="Delete" what={listing.title} onSure={(): Promise<void> => discard(listing)} />
          </li>
        ))}
      </ul>
    </>
  );
}
