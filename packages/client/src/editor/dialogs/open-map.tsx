import { listMaps, mapPreviewAddress } from "@formicary/sdk";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { colonyMaps, useListing } from "../../menu/listing.ts";
import { Icon } from "../../page/icon.tsx";
import { counted } from "../../page/numbers.ts";
import { WHEN } from "../../saves/wording.ts";
import { deleteDraft, type StoredDraft, storedDrafts } from "../files/drafts.ts";
import { openFiles, openListed } from "../files/opening.ts";
import type { EditorProps } from "../state/editor.ts";
import { Asking } from "./asking.tsx";

export function OpenMap({ editor }: EditorProps): JSX.Element {
  const maps = useListing(listMaps);
  return (
    <>
      <label class="button file-choice">
        <Icon name="folder" />
        <b>Choose a file</b>
        <span class="soft">or drop one on the page: a Formicary map, or a JSON map from Tiled</span>
        <input
          class="unseen"
          type="file"
          multiple
          onChange={({ currentTarget: { files } }): unknown => files?.length && openFiles(editor, [...files])}
        />
      </label>
      <Drafts editor={editor} />
      <h3 class="caption">On this server</h3>
      {maps.failure && <p class="bad">{maps.failure}</p>}
      <ul class="map-gallery">
        {colonyMaps(maps.items).map(({ name, title, players, errors }) => (
          <li key={name}>
            <button type="button" onClick={(): Promise<void> => openListed(editor, name)}>
              {errors.length > 0 ? (
                <Icon name="danger" />
              ) : (
                <img src={mapPreviewAddress(name)} alt="" loading="lazy" />
              )}
              <b class="clipped">{title}</b>
              <small class="soft">
                {errors.length > 0 ? counted(errors.length, "error") : counted(players, "player")}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Drafts({ editor }: EditorProps): JSX.Element | null {
  const [deletions, setDeletions] = useState(0);
  const { items } = useListing(useCallback(() => storedDrafts(), [deletions]));
  const others = items.filter(({ id, edited }) => edited && id !== editor.draft.step.value.id);
  if (others.length === 0) return null;

  function open(draft: StoredDraft): void {
    editor.replace(draft);
    editor.dialog.value = undefined;
  }
  async function discard({ id }: StoredDraft): Promise<void> {
    await deleteDraft(id);
    setDeletions((count) => count + 1);
  }
  return (
    <>
      <h3 class="caption">Your other drafts</h3>
      <ul class="map-rows">
        {others.map((draft) => (
          <li key={draft.id}>
            <p class="grow">
              <b>{draft.map.name}</b>
              <small class="soft">
                {draft.map.surface.width} × {draft.map.surface.height} · {WHEN.format(draft.storedAt)}
              </small>
            </p>
            <button
              type="button"
              aria-label={`Open the draft ${draft.map.name}`}
              onClick={(): void => open(draft)}
            >
              Open
            </button>
            <Asking
              verb="Delete"
              what={`the draft ${draft.map.name}`}
              onSure={(): Promise<void> => discard(draft)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
