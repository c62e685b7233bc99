import {
  type BoardView,
  type Command,
  KONAMI,
  SCENTS,
  type TableFacts,
} from "@formicary/protocol/scentbreaker";
import { useEffect, useRef, useState } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { warn } from "../../page/notice.tsx";
import { sound } from "../shell/sound.tsx";

/** The code that a player is putting together. It is theirs alone until they send it. */
export interface Draft {
  scents: readonly (number | undefined)[];
  add(scent: number): void;
  /** Without a place, the last that is filled. */
  clear(place?: number): void;
  send(): void;
}

export function useDraft(
  { length, scents, boards, yours }: TableFacts,
  send: (command: Command) => void,
): Draft {
  const board: BoardView | undefined = boards[yours ?? -1];
  // Keys can come faster than the page is drawn.
  const latest = useRef<Draft["scents"]>(Array(length).fill(undefined));
  const [, setShown] = useState(latest.current);
  const set = (next: Draft["scents"]): void => {
    latest.current = next;
    setShown(next);
  };

  const draft: Draft = {
    scents: latest.current,
    add(scent): void {
      const place = latest.current.indexOf(undefined);
      if (!board || place < 0) return;
      set(latest.current.with(place, scent));
      sound("order");
    },
    clear: (place = latest.current.findLastIndex((scent) => scent !== undefined)) =>
      set(latest.current.with(place, undefined)),
    send(): void {
      const code = latest.current.filter((scent) => scent !== undefined);
      if (!board) warn("It is not your move.");
      else if (code.length < length) warn(`Choose ${length} scents first.`);
      else {
        send({ type: board.state === "making" ? "make" : "guess", code });
        set(Array(length).fill(undefined));
      }
    },
  };
  const keys: string[] = SCENTS.slice(0, scents).map(({ key }) => key);
  useShortcut({ keys }, (key) => draft.add(keys.indexOf(key)));
  useShortcut({ keys: ["Backspace", "Delete"] }, () => draft.clear());
  useShortcut({ keys: ["Enter"] }, draft.send);
  return draft;
}

export function useKonami(onEntered: () => void): void {
  useEffect(() => {
    let keys: string[] = [];
    function note({ key }: KeyboardEvent): void {
      if (key !== "Shift") keys = [...keys, key].slice(-KONAMI.length);
      if (keys.join().toLowerCase() === KONAMI.join().toLowerCase()) onEntered();
    }
    addEventListener("keydown", note);
    return (): void => removeEventListener("keydown", note);
  }, []);
}
