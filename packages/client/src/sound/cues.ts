export type Cue =
  | "order"
  | "refusal"
  | "find"
  | "hatch"
  | "alarm"
  | "horn"
  | "conquest"
  | "ping"
  | "tick"
  | "thud"
  | "victory"
  | "defeat";

interface Tune {
  wave: OscillatorType;
  /** In semitones from the A at 440 Hz. */
  notes: number[];
  /** Seconds from one note to the next, and that each rings for. */
  step: number;
  ring: number;
  loudness: number;
  /** The least time between two playings. */
  restMs: number;
}

const TUNES: Record<Cue, Tune> = {
  order: { wave: "sine", notes: [3, 10], step: 0.05, ring: 0.14, loudness: 0.22, restMs: 150 },
  refusal: { wave: "triangle", notes: [-14, -17], step: 0.1, ring: 0.18, loudness: 0.32, restMs: 400 },
  find: { wave: "sine", notes: [10, 15, 19], step: 0.07, ring: 0.4, loudness: 0.12, restMs: 8000 },
  hatch: { wave: "sine", notes: [22], step: 0, ring: 0.12, loudness: 0.06, restMs: 5000 },
  alarm: { wave: "triangle", notes: [0, -1, 0, -1], step: 0.13, ring: 0.17, loudness: 0.26, restMs: 10_000 },
  horn: { wave: "triangle", notes: [-19, -12, -12], step: 0.24, ring: 0.7, loudness: 0.34, restMs: 8000 },
  conquest: { wave: "triangle", notes: [-7, -2, 5], step: 0.16, ring: 1, loudness: 0.24, restMs: 5000 },
  ping: { wave: "sine", notes: [19, 19], step: 0.16, ring: 0.5, loudness: 0.18, restMs: 700 },
  tick: { wave: "triangle", notes: [12], step: 0, ring: 0.07, loudness: 0.16, restMs: 50 },
  thud: { wave: "sine", notes: [-14], step: 0, ring: 0.16, loudness: 0.36, restMs: 50 },
  victory: {
    wave: "triangle",
    notes: [-9, -5, -2, 3, 7, 10],
    step: 0.14,
    ring: 1.5,
    loudness: 0.22,
    restMs: 5000,
  },
  defeat: { wave: "sine", notes: [0, -4, -7, -12], step: 0.42, ring: 1.8, loudness: 0.3, restMs: 5000 },
};

/** Keeps each cue to its own pace, however fast the match runs. */
export class CuePace {
  private readonly played = new Map<Cue, number>();

  admits(cue: Cue, nowMs: number): boolean {
    if (nowMs - (this.played.get(cue) ?? Number.NEGATIVE_INFINITY) < TUNES[cue].restMs) return false;
    this.played.set(cue, nowMs);
    return true;
  }
}

export function playCue(cue: Cue, output: AudioNode): void {
  const { context } = output;
  const { wave, notes, step, ring, loudness } = TUNES[cue];
  notes.forEach((note, place) => {
    const start = context.currentTime + place * step;
    const voice = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.012);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + ring);
    voice.connect(envelope).connect(output);
    voice.start(start);
    voice.stop(start + ring);
  });
}
