export interface Weather {
  night: boolean;
  raining: boolean;
}

/** Slow enough that days which flash past at high speed blend together. */
const FADE_SECONDS = 1.5;
const NOISE_SECONDS = 4;

/** A breeze and a bird by day, crickets by night, and rain. Returns a way to set the weather. */
export function openAmbience(output: AudioNode): (weather: Weather) => void {
  const { context } = output;
  const noise = noiseOf(context);
  const filtered = (type: BiquadFilterType, frequency: number): AudioNode =>
    noise.connect(new BiquadFilterNode(context, { type, frequency, Q: 0.6 }));
  const fader = (source: AudioNode): AudioParam => {
    const node = new GainNode(context, { gain: 0 });
    source.connect(node).connect(output);
    return node.gain;
  };

  const breeze = fader(swelling(filtered("lowpass", 420), 0.09, 0.4));
  const rain = fader(swelling(filtered("bandpass", 3200), 0.3, 0.1));
  const crickets = fader(pulsed(pulsed(tone(context, 4300), 26, 0), 1.4, 0.45));
  const song = tone(context, 2900);
  tone(context, 6.3)
    .connect(new GainNode(context, { gain: 520 }))
    .connect(song.frequency);
  const bird = fader(pulsed(pulsed(song, 6.3, 0.1), 0.083, 0.975));

  return ({ night, raining }): void => {
    const fade = (level: AudioParam, to: number): void => {
      level.setTargetAtTime(to, context.currentTime, FADE_SECONDS);
    };
    fade(breeze, night ? 0.07 : 0.14);
    fade(rain, raining ? 0.09 : 0);
    fade(crickets, night && !raining ? 0.012 : 0);
    fade(bird, night || raining ? 0 : 0.016);
  };
}

function noiseOf(context: BaseAudioContext): AudioNode {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start();
  return source;
}

function tone(context: BaseAudioContext, frequency: number): OscillatorNode {
  const oscillator = new OscillatorNode(context, { frequency });
  oscillator.start();
  return oscillator;
}

/** Rises and falls by `depth`, `rate` times a second. */
function swelling(source: AudioNode, rate: number, depth: number): AudioNode {
  const { context } = source;
  const swell = new GainNode(context, { gain: 1 - depth });
  tone(context, rate)
    .connect(new GainNode(context, { gain: depth }))
    .connect(swell.gain);
  return source.connect(swell);
}

/** Is heard only while a sine wave of `rate` is above `threshold`, so a higher one makes briefer pulses. */
function pulsed(source: AudioNode, rate: number, threshold: number): AudioNode {
  const { context } = source;
  const gate = new GainNode(context, { gain: 0 });
  const curve = Float32Array.from({ length: 257 }, (_, point) =>
    Math.max(0, (point / 128 - 1 - threshold) / (1 - threshold)),
  );
  tone(context, rate).connect(new WaveShaperNode(context, { curve })).connect(gate.gain);
  return source.connect(gate);
}
