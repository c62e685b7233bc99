import { warn } from "../../page/notice.tsx";
import { EDITOR_ADDRESS } from "../address.ts";
import { blankMap } from "../map/blank.ts";
import { Draft, freshVersion, type Step } from "../state/draft.ts";
import { Editor } from "../state/editor.ts";
import { storeDraft, storedDrafts } from "./drafts.ts";
import { handedOver } from "./handover.ts";
import { openExport, openListed } from "./opening.ts";

/** An editor on the map that the address names, or else on this tab's draft, or else on the newest. */
export async function arriveAtEditor(): Promise<Editor> {
  const query = new URLSearchParams(location.search);
  const drafts = await storedDrafts();
  const first = drafts.find(({ id }) => id === history.state?.draft) ?? drafts.at(0);
  const editor = new Editor(new Draft(first ?? freshVersion(blankMap())));
  if (first) editor.stored.value = editor.draft.step.value;

  const name = query.get("map");
  if (name !== null) await openListed(editor, name);
  else if (query.has("exported")) await openExport(editor, await handedOver());
  keepStored(editor);
  return editor;
}

function keepStored({ draft, stored }: Editor): void {
  let shown: string | undefined;
  let storing = Promise.resolve();
  let hasWarned = false;

  async function store(step: Step): Promise<void> {
    if (step === stored.peek()) return;
    try {
      await storeDraft(step);
      stored.value = step;
    } catch {
      if (!hasWarned) warn("This browser is not storing your draft. Download the map before you leave.");
      hasWarned = true;
    }
  }

  draft.step.subscribe((step) => {
    const { id, map } = step;
    document.title = `${map.name} · Formicary editor`;
    // The address loses its query, so that a reload finds the draft and does not open the map afresh.
    if (shown !== id) history.replaceState({ draft: id }, "", EDITOR_ADDRESS);
    shown = id;
    storing = storing.then(() => store(step));
  });
  addEventListener("beforeunload", (event) => {
    if (draft.step.value.edited && stored.value !== draft.step.value) event.preventDefault();
  });
}
