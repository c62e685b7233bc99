import "./drop-zone.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { openFiles } from "../files/opening.ts";
import type { EditorProps } from "../state/editor.ts";

/** A file may be dropped anywhere on the page. */
export function DropZone({ editor }: EditorProps): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void): void => {
      const ifFiles = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      addEventListener(type, ifFiles, { signal: listening.signal });
    };
    on("dragover", () => setHovering(true));
    on("dragleave", ({ relatedTarget }) => setHovering(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer?.files.length) openFiles(editor, [...dataTransfer.files]);
    });
    return (): void => listening.abort();
  }, [editor]);
  return hovering ? <p class="drop-zone">Drop a map to open it</p> : null;
}
