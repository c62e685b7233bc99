import { leafPlace, type Play } from "@formicary/protocol/pillbug";
import { useMemo } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";

const WAYS: Record<string, number> = { ArrowLeft: -1, a: -1, ArrowRight: 1, d: 1 };
/** Units a second. A key starts slowly, so that a tap is a fine adjustment. */
const KEY_SPEED = { first: 6000, full: 15_000, gain: 60_000 };

/** Turns keys and a pointer into the place that the leaf should go to. */
class Steering {
  private held: string[] = [];
  private speed = KEY_SPEED.first;
  private play?: Play;

  constructor(public onAim: (aim: number) => void) {}

  /** Keys move the leaf on from where it is drawn. */
  follow(play: Play): void {
    this.play = play;
  }

  point(x: number): void {
    if (this.play) this.onAim(leafPlace(this.play, Math.round(x)));
  }

  hold(key: string): void {
    this.held.push(key);
    this.speed = KEY_SPEED.first;
  }

  letGo(key: string): void {
    this.held = this.held.filter((other) => other !== key);
  }

  readKeys(seconds: number): void {
    const key = this.held.at(-1);
    if (key === undefined || !this.play) return;
    this.speed = Math.min(KEY_SPEED.full, this.speed + KEY_SPEED.gain * seconds);
    this.point(leafPlace(this.play, this.play.aim) + WAYS[key] * this.speed * seconds);
  }
}

export function useSteering(serve: () => void, onAim: (aim: number) => void): Steering {
  const steering = useMemo(() => new Steering(onAim), []);
  steering.onAim = onAim;
  useShortcut(
    { keys: Object.keys(WAYS) },
    (key) => steering.hold(key),
    (key) => steering.letGo(key),
  );
  useShortcut({ keys: [" ", "ArrowUp", "w"] }, serve, () => undefined);
  return steering;
}
