import type { Command, Strike } from "@formicary/protocol/raid";
import { useRef } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { WAY_KEYS } from "./wording.ts";

const STRIKE_KEYS: Record<string, Strike> = { " ": "blow", "1": "special" };

export interface Steering {
  hold(key: string): void;
  letGo(key: string): void;
}

/** The hero does as the latest keys that are still down say. Buttons on the screen stand for the same keys. */
export function useSteering(send: (command: Command) => void): Steering {
  const held = useRef<string[]>([]);
  function change(keys: string[]): void {
    held.current = keys;
    const latest = <Meaning>(meanings: Record<string, Meaning>): Meaning | undefined =>
      meanings[keys.findLast((key) => key in meanings) ?? ""];
    // As a command, since steering is replaced by the next, and a tap would be lost to its own release.
    send({ type: "steer", way: latest(WAY_KEYS), strike: latest(STRIKE_KEYS) });
  }
  const steering: Steering = {
    hold: (key) => change([...held.current, key]),
    letGo: (key) => held.current.includes(key) && change(held.current.filter((other) => other !== key)),
  };
  useShortcut({ keys: Object.keys({ ...WAY_KEYS, ...STRIKE_KEYS }) }, steering.hold, steering.letGo);
  return steering;
}
