import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows the `<dialog>` that is given this ref, and tells at once when anything closes it. */
export function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    // The `close` event can come a frame late, and would undo a press that opened it again meanwhile.
    const closing = new MutationObserver(() => latest.current());
    closing.observe(element, { attributeFilter: ["open"] });
    return (): void => closing.disconnect();
  }, []);
  return dialog;
}
