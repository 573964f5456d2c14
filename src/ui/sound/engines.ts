import { type Curve, delayed, type Sound, scaled } from './synth';

export interface Run {
  seconds: number;
  /** From 0 for a crawl towards 1 for flat out. */
  pace: number;
  braking?: boolean;
}

/** A unit is drawn fastest in the middle of its move, and its engine runs on a little after. */
const REVS = [0.3, 0.75, 0.95, 1, 0.85, 0.55, 0.25, 0.1];
const BRAKING_REVS = [0.8, 1, 0.95, 0.7, 0.4, 0.2, 0.1, 0];
const SWELL = [0, 0.7, 0.9, 1, 1, 1, 0.95, 0.85, 0.7, 0.5, 0.25, 0.08, 0];
const RUN_ON_SECONDS = 0.3;

/** The pitch of something that idles at `hz`, and rises by `octaves` when flat out. */
const revving = ({ pace, braking }: Run, hz: number, octaves = 2): Curve =>
  (braking ? BRAKING_REVS : REVS).map((revs) => hz * 2 ** (octaves * revs * (0.2 + 0.8 * pace)));

const running = ({ seconds }: Run): { seconds: number; swell: Curve } => ({
  seconds: seconds + RUN_ON_SECONDS,
  swell: SWELL,
});

/** The exhaust's note, the lope of its cylinders an octave down, and the rush of its intake. */
// biome-ignore format: a table
const piston = (run: Run, hz: number, bright: number, lope: number): Sound => [
  { ...running(run), wave: 'sawtooth', gain: 0.11, hz: revving(run, hz), waver: [11, 25], filter: ['lowpass', revving(run, bright), 4], throb: [revving(run, hz / 4), lope] },
  { ...running(run), wave: 'square',   gain: 0.05, hz: revving(run, hz / 2), filter: ['lowpass', revving(run, bright / 2)] },
  { ...running(run), wave: 'noise',    gain: 0.3,  filter: ['bandpass', revving(run, bright, 1), 1.2], throb: [revving(run, hz / 2), 1] },
];

/** A footfall at each of these shares of a stride, for as long as the move lasts. */
function striding({ seconds, pace }: Run, slowest: number, beats: number[], step: (foot: number) => Sound): Sound {
  const stride = slowest / (1 + pace);
  const times = Array.from({ length: Math.ceil(seconds / stride) }, (_, n) => beats.map((beat) => (n + beat) * stride));
  return times.flat().flatMap((at, n) => (at < seconds ? delayed(step(n % beats.length), at) : []));
}

// biome-ignore format: a table
const cartwheels = (run: Run): Sound => [
  { ...running(run), wave: 'noise',    gain: 0.5,  filter: ['bandpass', [260], 1.5], throb: [revving(run, 8), 0.8] },
  { ...running(run), wave: 'sawtooth', gain: 0.05, hz: [70, 95, 62, 88, 66], filter: ['bandpass', [1100], 7], throb: [[3], 1] },
];

// biome-ignore format: a table
export const ENGINES = {
  bike: (run) => piston(run, 92, 1300, 0.3),
  car: (run) => piston(run, 62, 620, 0.5),
  diesel: (run) => [
    ...scaled(piston(run, 40, 450, 0.8), 1.4),
    { ...running(run), wave: 'sine',     gain: 0.006, hz: revving(run, 1700, 1) },
  ],
  tracks: (run) => [
    ...scaled(piston(run, 31, 340, 0.7), 1.4),
    ...striding(run, 0.15, [0, 0.45], (link) => [
      { wave: 'noise', seconds: 0.07, gain: 0.55, filter: ['bandpass', [1500 + 800 * link], 6] },
    ]),
  ],
  hover: (run) => [
    { ...running(run), wave: 'triangle', gain: 0.09,  hz: revving(run, 170, 1.2), throb: [revving(run, 14), 0.5] },
    { ...running(run), wave: 'sine',     gain: 0.04,  hz: revving(run, 515, 1.2), waver: [6, 20] },
    { ...running(run), wave: 'noise',    gain: 0.22,  filter: ['bandpass', revving(run, 900), 2] },
  ],
  jet: (run) => [
    { ...running(run), wave: 'noise',    gain: 0.3,   filter: ['lowpass', revving(run, 800, 2)] },
    { ...running(run), wave: 'sine',     gain: 0.012, hz: revving(run, 1900, 0.9), waver: [8, 10] },
  ],
  boat: (run) => [
    { ...running(run), wave: 'noise',    gain: 0.2,   filter: ['bandpass', revving(run, 1200, 0.7), 0.6], throb: [[2.5], 0.6] },
    { ...running(run), wave: 'noise',    gain: 0.5,   filter: ['lowpass', [320]], throb: [[4], 0.7] },
  ],
  legs: (run) => striding(run, 0.8, [0, 0.5], (foot) => [
    { wave: 'sawtooth', seconds: 0.16, gain: 0.05, hz: [260, 420 + 60 * foot], swell: [0, 1, 1, 0], filter: ['bandpass', [1200], 2] },
    { wave: 'sine',  at: 0.13, seconds: 0.3,  gain: 0.25, hz: [110, 42], grit: true },
    { wave: 'noise', at: 0.13, seconds: 0.18, gain: 0.9,  filter: ['bandpass', [620 + 150 * foot], 5] },
  ]),
  hooves: (run) => [
    ...cartwheels(run),
    ...striding(run, 0.55, [0, 0.2, 0.42], (hoof) => [
      { wave: 'sine',  seconds: 0.07, gain: 0.22, hz: [620 - 90 * hoof, 400 - 50 * hoof] },
      { wave: 'noise', seconds: 0.05, gain: 0.6,  filter: ['bandpass', [1500 - 200 * hoof], 3] },
    ]),
  ],
  cart: (run) => scaled(cartwheels(run), 1.6),
  feet: (run) => striding(run, 0.62, [0, 0.5], (foot) => [
    { wave: 'noise', seconds: 0.1, gain: 0.9, filter: ['lowpass', [520 + 120 * foot, 220]] },
    { wave: 'noise', at: 0.025, seconds: 0.13, gain: 0.16, filter: ['bandpass', [2200 + 400 * foot]] },
  ]),
} satisfies Record<string, (run: Run) => Sound>;

export type EngineKind = keyof typeof ENGINES;

const SLIDE = [0, 0.9, 1, 0.8, 0.9, 0.5, 0];

/** Rubber sticks and slips at two pitches that never quite hold. */
// biome-ignore format: a table
export const squeal = (seconds: number): Sound => [
  { seconds, swell: SLIDE, wave: 'triangle', gain: 0.08,  hz: [930, 1080, 1010, 1060, 860],    waver: [31, 45], throb: [[47], 0.4] },
  { seconds, swell: SLIDE, wave: 'triangle', gain: 0.045, hz: [1420, 1510, 1590, 1480, 1300], waver: [23, 60] },
  { seconds, swell: SLIDE, wave: 'noise',    gain: 0.3,   filter: ['bandpass', [2100, 1700], 4] },
];

/** Whatever slides without tyres. */
export const scrape = (seconds: number): Sound => [
  { seconds, swell: SLIDE, wave: 'noise', gain: 0.5, filter: ['bandpass', [1100, 450], 1.5], throb: [[37, 19], 0.7] },
];
