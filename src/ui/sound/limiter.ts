import { saturation } from './synth';

/** The last stage takes peaks of up to so many times full scale. */
const HEADROOM = 4;
const CEILING = 0.95;

/** Whatever is played into the node that this gives reaches `out` below full scale. */
export function limiterInto(out: AudioNode): AudioNode {
  const { context } = out;
  const input = new DynamicsCompressorNode(context, { threshold: -6, knee: 4, ratio: 16, attack: 0.002, release: 0.2 });
  // A compressor lets the first instant of a bang through, so that is rounded off.
  input
    .connect(new GainNode(context, { gain: 1 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve: saturation(HEADROOM) }))
    .connect(new GainNode(context, { gain: CEILING }))
    .connect(out);
  return input;
}
