import type { Layer, Sound } from './synth';

const WHEELS: Layer = {
  wave: 'noise',
  seconds: 1.8,
  gain: 0.7,
  swell: [0, 0.7, 1, 0.8, 0.4, 0],
  filter: ['lowpass', [500, 900, 400]],
  throb: [[7], 0.6],
};

/** A minor chord that sags as it goes by. */
const HORN = [311, 370, 466].map(
  (hz): Layer => ({
    wave: 'sawtooth',
    seconds: 1.1,
    gain: 0.07,
    hz: [hz, hz, hz * 0.95],
    swell: [0, 1, 1, 1, 1, 0.8, 0],
    filter: ['lowpass', [1800]],
  }),
);

export const train = (arrives: boolean): Sound => (arrives ? [WHEELS, ...HORN] : [WHEELS]);
