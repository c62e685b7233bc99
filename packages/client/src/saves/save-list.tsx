import { refuse, type SaveListing, saveFileName } from "@formicary/protocol";
import {
  deleteSave,
  describeServer,
  downloadSave,
  listSaves,
  loadSave,
  RefusedError,
  uploadSave,
} from "@formicary/sdk";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { ownerKey } from "../match/memory.ts";
import { useListing } from "../menu/listing.ts";
import { downloadAs } from "../page/download.ts";
import { ErrandLine, useErrand } from "./errand.tsx";
import { accept } from "./resuming.ts";
import { SaveRow } from "./save-row.tsx";
import { sizeOf } from "./wording.ts";

/** It is fetched again whenever `changes` changes. */
export function SaveList({ changes, onChange }: { changes: number; onChange(): void }): JSX.Element {
  const access = { key: ownerKey() };
  const { items, failure } = useListing(useCallback(() => listSaves(undefined, access), [changes]));
  const errand = useErrand();
  const heading = useRef<HTMLHeadingElement>(null);

  function load({ id, name }: SaveListing): void {
    errand.run({ doing: `Loading “${name}”…`, failed: `“${name}” cannot be loaded.` }, async () => {
      location.assign(accept(await loadSave(id, undefined, access)));
      return `Loading “${name}”…`;
    });
  }

  function download({ id, name }: SaveListing): void {
    errand.run({ doing: `Fetching “${name}”…` }, async () => {
      downloadAs(saveFileName(name), await downloadSave(id, undefined, access));
      return `Downloaded as ${saveFileName(name)}.`;
    });
  }

  function remove({ id, name }: SaveListing): void {
    errand.run({ doing: `Deleting “${name}”…` }, async () => {
      await deleteSave(id, undefined, access).finally(onChange);
      // The focus was in the row that is going.
      heading.current?.focus();
      return `Deleted “${name}”.`;
    });
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    await errand.run(
      { doing: `Uploading ${file.name}…`, failed: `${file.name} was not uploaded.` },
      async () => {
        const saved = await uploadSave(
          await bytesOf(file),
          file.name.replace(/\.save$/i, ""),
          undefined,
          access,
        );
        onChange();
        return `Uploaded as “${saved.name}”.`;
      },
    );
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <section>
      <div class="row">
        <h3 ref={heading} class="caption grow" tabIndex={-1}>
          Saved games
        </h3>
        <label class="button">
          Upload a save…
          <input
            class="unseen"
            type="file"
            onChange={(event): Promise<void> => upload(event.currentTarget)}
          />
        </label>
      </div>
      <ErrandLine errand={errand} />
      {failure && <p class="bad">{failure}</p>}
      <ul class="save-list">
        {items.map((save) => (
          <SaveRow key={save.id} save={save} onDelete={save.shared ? undefined : (): void => remove(save)}>
            <button
              type="button"
              class="load"
              aria-label={`Load ${save.name}`}
              onClick={(): void => load(save)}
            >
              Load
            </button>
            <button type="button" aria-label={`Download ${save.name}`} onClick={(): void => download(save)}>
              Download
            </button>
          </SaveRow>
        ))}
      </ul>
      <p class="soft">
        Your saves stay on this server until you delete them, and are listed only in this browser. To take one
        elsewhere, download it.
      </p>
    </section>
  );
}

/** Asks for the limit first, so that a film chosen by mistake is neither read nor sent. */
async function bytesOf(file: File): Promise<Uint8Array> {
  const most = (await describeServer()).limits["max-save-bytes"];
  if (file.size > most) {
    const message = `It is ${sizeOf(file.size)}, and this server's limit is ${sizeOf(most)} (--max-save-bytes).`;
    throw new RefusedError(refuse("too-large", message));
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RefusedError(refuse("unreadable", "It could not be read."));
  });
  return new Uint8Array(bytes);
}
