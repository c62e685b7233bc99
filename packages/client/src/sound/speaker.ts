import { openAmbience, type Weather } from "./ambience.ts";
import { type Cue, CuePace, playCue } from "./cues.ts";

const VOLUME = 0.5;

/** All the page's sound. It is silent while the page is hidden. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly output = new GainNode(this.context, { gain: VOLUME });
  private readonly pace = new CuePace();
  private readonly closing = new AbortController();
  readonly setWeather: (weather: Weather) => void = openAmbience(this.output);

  constructor() {
    this.output.connect(this.context.destination);
    const options = { signal: this.closing.signal };
    const follow = (): Promise<void> => (document.hidden ? this.context.suspend() : this.context.resume());
    // Some browsers let sound start only during a press.
    for (const event of ["visibilitychange", "pointerup", "keydown"])
      document.addEventListener(event, follow, options);
  }

  play(cue: Cue): void {
    // Cues given to a suspended context would all sound at once when it resumed.
    if (this.context.state === "running" && this.pace.admits(cue, performance.now()))
      playCue(cue, this.output);
  }

  close(): void {
    this.closing.abort();
    this.context.close();
  }
}
