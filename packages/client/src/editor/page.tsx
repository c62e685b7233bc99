import "../page/no-eval.ts";
import "./editor.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlainScreen } from "../menu/plain-screen.tsx";
import { compact } from "../page/device.ts";
import { Notice } from "../page/notice.tsx";
import { EditorHelp } from "./bars/help.tsx";
import { Spaces } from "./bars/spaces.tsx";
import { ThingCard } from "./bars/thing-card.tsx";
import { Toolbar } from "./bars/toolbar.tsx";
import { EditorBar } from "./bars/top-bar.tsx";
import { View } from "./canvas/view.tsx";
import { Dialogs } from "./dialogs/dialogs.tsx";
import { DropZone } from "./dialogs/drop-zone.tsx";
import { arriveAtEditor } from "./files/arrival.ts";
import { Forms } from "./forms/forms.tsx";
import type { Editor } from "./state/editor.ts";

/** The page at `/edit`. */
export function EditorPage(): JSX.Element {
  const [editor, setEditor] = useState<Editor>();
  useEffect(() => void arriveAtEditor().then(setEditor), []);
  if (!editor) return <PlainScreen title="Formicary" text="Opening the map…" />;
  return (
    <div class={compact.value ? "editor compact" : "editor"}>
      <EditorBar editor={editor} />
      <main class="workbench">
        <View editor={editor} />
        <div class="over-top">
          <Spaces editor={editor} />
          <ThingCard editor={editor} />
        </div>
        <Notice />
        <Toolbar editor={editor} />
      </main>
      <Forms editor={editor} />
      <Dialogs editor={editor} />
      <DropZone editor={editor} />
      <EditorHelp />
    </div>
  );
}
