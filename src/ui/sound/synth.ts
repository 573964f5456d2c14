/** Values at even steps over a layer's time. One alone is held. */
export type Curve = readonly number[];

/** One oscillator or hiss, shaped. A sound is a few of these together. */
export interface Layer {
  wave: 'noise' | 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** Seconds from the start of the sound. */
  at?: number;
  seconds: number;
  gain: number;
  hz?: Curve;
  /** How its loudness goes, from 0 to 1. Without one, it is struck and dies away. */
  swell?: Curve;
  filter?: readonly [type: 'lowpass' | 'bandpass' | 'highpass', hz: Curve, q?: number];
  /** A beat in its loudness, such as the firing of cylinders. */
  throb?: readonly [hz: Curve, depth: number];
  /** An unsteady pitch. */
  waver?: readonly [hz: number, cents: number];
  /** Overdrive. Its overtones let a small speaker suggest a bass that it cannot play. */
  grit?: true;
}

export type Sound = readonly Layer[];

const NOISE_SECONDS = 3;
const STRIKE_SECONDS = 0.003;
/** 50 dB down, which is as good as gone. */
const DIED_AWAY = 0.003;

export const secondsOf = (sound: Sound): number => Math.max(0, ...sound.map(({ at = 0, seconds }) => at + seconds));

export const delayed = (sound: Sound, by: number): Sound =>
  sound.map((layer) => ({ ...layer, at: (layer.at ?? 0) + by }));

export const scaled = (sound: Sound, by: number): Sound => sound.map((layer) => ({ ...layer, gain: layer.gain * by }));

/** A transfer curve that rounds off peaks, the harder the greater `drive` is. */
export const saturation = (drive: number): Float32Array<ArrayBuffer> =>
  Float32Array.from({ length: 1025 }, (_, i) => Math.tanh(drive * (i / 512 - 1)));

const GRIT = saturation(3);

let noise: AudioBuffer | undefined;

function hiss(context: BaseAudioContext, start: number): AudioScheduledSourceNode {
  if (!noise) {
    noise = context.createBuffer(1, NOISE_SECONDS * 48_000, 48_000);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  source.start(start, Math.random() * NOISE_SECONDS);
  return source;
}

function playLayer(layer: Layer, out: AudioNode, time: number, detune: number): void {
  const { context } = out;
  const { wave, at = 0, seconds, gain, hz = [440], swell, filter, throb, waver, grit } = layer;
  const [start, end] = [time + at, time + at + seconds];
  const follow = (param: AudioParam, curve: Curve, ramp: 'linear' | 'exponential' = 'exponential'): void => {
    param.setValueAtTime(curve[0] as number, start);
    for (const [i, value] of curve.slice(1).entries())
      param[`${ramp}RampToValueAtTime`](value, start + (seconds * (i + 1)) / (curve.length - 1));
  };
  const oscillator = (type: OscillatorType, pitch: Curve): OscillatorNode => {
    const node = new OscillatorNode(context, { type, detune });
    follow(node.frequency, pitch);
    node.start(start);
    node.stop(end);
    return node;
  };
  const modulate = (param: AudioParam, rate: Curve, depth: number): void =>
    oscillator('sine', rate)
      .connect(new GainNode(context, { gain: depth }))
      .connect(param);

  const source = wave === 'noise' ? hiss(context, start) : oscillator(wave, hz);
  source.stop(end);
  if (waver && source instanceof OscillatorNode) modulate(source.detune, [waver[0]], waver[1]);
  let last: AudioNode = source;
  if (filter) {
    const node = new BiquadFilterNode(context, { type: filter[0], Q: filter[2] ?? 0.7, detune });
    follow(node.frequency, filter[1]);
    last = last.connect(node);
  }
  if (grit) last = last.connect(new WaveShaperNode(context, { curve: GRIT }));
  if (throb) {
    const node = new GainNode(context, { gain: 1 - throb[1] / 2 });
    modulate(node.gain, throb[0], throb[1] / 2);
    last = last.connect(node);
  }
  const envelope = new GainNode(context, { gain: 0 });
  if (swell) {
    const levels = swell.map((level) => level * gain);
    follow(envelope.gain, levels, 'linear');
  } else {
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + STRIKE_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(gain * DIED_AWAY, end);
  }
  last.connect(envelope).connect(out);
}

/** Schedules a sound for a time on the context's clock, `detune` cents off its pitch. */
export function synthesise(sound: Sound, out: AudioNode, time: number, detune = 0): void {
  for (const layer of sound) playLayer(layer, out, time, detune);
}
