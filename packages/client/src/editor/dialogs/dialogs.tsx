import "./dialogs.css";
import type { JSX } from "preact";
import { Dialog } from "../../page/dialog.tsx";
import type { EditorProps, FileReport } from "../state/editor.ts";
import { KeepMap } from "./keep-map.tsx";
import { NewMap } from "./new-map.tsx";
import { OpenMap } from "./open-map.tsx";

const DIALOGS = {
  new: { title: "A new map", Body: NewMap },
  open: { title: "Open a map", Body: OpenMap },
  keep: { title: "Keep on the server", Body: KeepMap },
};

export function Dialogs({ editor }: EditorProps): JSX.Element | null {
  const shown = editor.dialog.value;
  if (shown === undefined) return null;
  const close = (): void => {
    editor.dialog.value = undefined;
  };
  if (typeof shown !== "string") {
    return (
      <Dialog key="report" title={shown.title} class="filing-dialog" onClose={close}>
        <Report {...shown} />
      </Dialog>
    );
  }
  const { title, Body } = DIALOGS[shown];
  return (
    <Dialog key={shown} title={title} class={`filing-dialog ${shown}-map`} onClose={close}>
      <Body editor={editor} />
    </Dialog>
  );
}

function Report({ problems }: FileReport): JSX.Element {
  return (
    <ul class="file-report">
      {problems.map((problem) => (
        <li key={problem}>
          {problem.line > 0 && <span class="bad">Line {problem.line} </span>}
          {problem.path !== "" && <code class="soft">{problem.path} </code>}
          {problem.message}
        </li>
      ))}
    </ul>
  );
}
