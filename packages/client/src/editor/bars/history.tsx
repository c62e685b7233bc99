import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import type { EditorProps } from "../state/editor.ts";

/** Undo and redo, by button and by key. */
export function History({ editor }: EditorProps): JSX.Element {
  const [undoable, redoable] = [editor.draft.undoable.value, editor.draft.redoable.value];
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      // Text that is still being typed has the browser's own undo.
      if ((event.target as Element).closest("dialog, [data-typing]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    }
    addEventListener("keydown", onKey);
    return (): void => removeEventListener("keydown", onKey);
  }, [editor]);

  return (
    <div class="history">
      <Control
        class="quiet"
        label="Undo"
        tip={`Undo ${undoable?.deed} (Ctrl+Z)`}
        barred={undoable ? undefined : "There is nothing to undo."}
        onPress={(): void => editor.undo()}
      >
        <Icon name="undo" />
      </Control>
      <Control
        class="quiet"
        label="Redo"
        tip={`Redo ${redoable?.deed} (Ctrl+Shift+Z)`}
        barred={redoable ? undefined : "There is nothing to redo."}
        onPress={(): void => editor.redo()}
      >
        <Icon name="redo" />
      </Control>
    </div>
  );
}
