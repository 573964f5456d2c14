import type { WeaponKind } from '../../world/drawn/weapon-kind';
import { delayed, type Layer, type Sound, scaled } from './synth';

/** The body of a bang: a note that drops. */
const thump = (hz: number, seconds: number, gain: number): Layer => ({
  wave: 'sine',
  hz: [hz, hz * 0.45, hz * 0.3],
  seconds,
  gain,
  grit: true,
});

/** Its air: a hiss that darkens. */
const burst = (from: number, to: number, seconds: number, gain: number): Layer => ({
  wave: 'noise',
  filter: ['lowpass', [from, Math.sqrt(from * to) / 1.5, to]],
  seconds,
  gain,
  grit: true,
});

/** Struck steel, whose overtones are not in tune with its note. */
const clang = (hz: number, seconds: number, gain: number): Sound =>
  [1, 1.47, 2.09, 2.76, 3.93].map((overtone, n) => ({
    wave: 'sine',
    hz: [hz * overtone],
    seconds: seconds / (1 + n / 3),
    gain: gain / (1 + n / 2),
  }));

/** Pieces that come down, at uneven times, each quieter than the last. */
const debris = (pieces: number, seconds: number, gain: number): Sound =>
  Array.from({ length: pieces }, (_, n) => ({
    wave: 'noise',
    at: (seconds * (n + 1 + 0.45 * Math.sin(n * n * 2.4))) / (pieces + 1),
    seconds: 0.09,
    gain: gain * (1 - n / (pieces + 2)),
    filter: ['bandpass', [2600 * 2 ** Math.sin(n * 2.1)], 9],
  }));

/** `size` runs from 0 for a grenade to 1 for a tanker. */
export const explosion = (size: number): Sound => [
  burst(9000, 1500, 0.1, 0.35),
  thump(125 - 45 * size, 0.8 + 0.7 * size, 0.4),
  burst(3200, 140, 1.2 + 1.2 * size, 0.5 + 0.15 * size),
  {
    wave: 'noise',
    seconds: 1 + 1.3 * size,
    gain: 0.9,
    swell: [0, 1, 0.6, 0.35, 0.2, 0.1, 0.04, 0],
    filter: ['lowpass', [420, 110]],
    throb: [[13, 6], 0.5],
  },
  ...delayed(debris(4 + Math.round(5 * size), 0.5 + 0.6 * size, 0.6), 0.25),
];

/** `force` runs from 0 for a touch to 1. */
export const crash = (force: number): Sound =>
  scaled(
    [
      thump(130, 0.35 + 0.25 * force, 0.35),
      ...[0, 0.045, 0.11].flatMap((at, n) =>
        delayed([burst(5000 - 1200 * n, 600, 0.2 + 0.3 * force, 0.3 - 0.06 * n)], at),
      ),
      ...clang(233, 0.5 + 0.4 * force, 0.1),
      ...delayed(clang(341, 0.5, 0.09), 0.05),
      ...delayed(debris(Math.round(9 * force), 0.3 + 0.45 * force, 1), 0.12),
    ],
    0.4 + 0.6 * force,
  );

export const FALL: Sound = [
  thump(120, 0.22, 0.16),
  burst(900, 200, 0.2, 0.25),
  ...delayed([burst(700, 200, 0.2, 0.16)], 0.13),
];

/** An engine runs down, and lets off steam. */
// biome-ignore format: a table
export const STALL: Sound = [
  { wave: 'sawtooth', seconds: 0.9, gain: 0.2, hz: [95, 55, 24], swell: [0, 1, 0.9, 0.7, 0.5, 0.3, 0], filter: ['lowpass', [900, 250], 3], throb: [[16, 5], 1] },
  { wave: 'noise', at: 0.4, seconds: 0.8, gain: 0.06, swell: [0, 1, 0.6, 0.3, 0.1, 0], filter: ['bandpass', [4500]] },
];

/** A blow that lands on someone on foot, and so does not ring. */
export const SOFT_HIT: Sound = [thump(190, 0.12, 0.16), burst(1600, 300, 0.12, 0.25)];

interface Weapon {
  /** `flight` is the seconds until it lands. */
  fire(flight: number): Sound;
  hit: Sound;
  miss: Sound;
  /** Its hit is the ring of steel. */
  rings?: true;
}

/** Bullets are drawn as a stream, so they are heard as one. */
const volley = (round: (n: number) => Sound): Sound => [0, 1, 2, 3, 4].flatMap((n) => delayed(round(n), n * 0.075));
const GUNSHOT: Sound = [burst(9000, 1200, 0.11, 0.36), thump(260, 0.09, 0.2), burst(1500, 400, 0.45, 0.08)];
const ROAR = [0, 0.8, 1, 1, 0.9, 0.7, 0.35, 0.1, 0];

// biome-ignore format: a table
export const WEAPONS: Record<WeaponKind, Weapon> = {
  bullet: {
    fire: () => volley(() => GUNSHOT),
    hit: volley((n) => [burst(7000, 2000, 0.04, 0.12), ...clang(900 + 170 * Math.sin(n * 2.3), 0.35, 0.08)]),
    miss: [burst(4000, 900, 0.08, 0.1), { wave: 'sine', seconds: 0.32, gain: 0.05, hz: [3300, 2100, 1500], swell: [0, 1, 0.7, 0.4, 0.2, 0.1, 0], waver: [70, 50] }],
    rings: true,
  },
  shell: {
    fire: () => [burst(9000, 2000, 0.06, 0.35), thump(150, 0.55, 0.42), burst(2600, 180, 0.95, 0.45)],
    hit: [burst(6000, 300, 0.7, 0.5), thump(120, 0.5, 0.35), ...clang(290, 0.6, 0.12), ...debris(4, 0.5, 0.6)],
    miss: [thump(95, 0.45, 0.18), burst(1000, 150, 0.7, 0.3)],
  },
  rocket: {
    fire: (flight) => [
      burst(3000, 500, 0.15, 0.3),
      { wave: 'noise', seconds: flight + 0.12, gain: 0.6, swell: ROAR, filter: ['bandpass', [600, 1900, 2800, 2200], 1.6], throb: [[55], 0.35] },
      { wave: 'sawtooth', seconds: flight + 0.12, gain: 0.035, swell: ROAR, hz: [160, 420, 560], filter: ['lowpass', [1500]], waver: [27, 70] },
    ],
    hit: explosion(0),
    miss: scaled(explosion(0), 0.4),
  },
  flame: {
    fire: (flight) => [
      thump(90, 0.25, 0.1),
      { wave: 'noise', seconds: flight + 0.5, gain: 0.42, swell: ROAR, filter: ['lowpass', [250, 1100, 800, 350]], throb: [[19, 12], 0.45], grit: true },
      { wave: 'noise', seconds: flight + 0.4, gain: 0.05, swell: ROAR, filter: ['bandpass', [4200]] },
    ],
    hit: [{ wave: 'noise', seconds: 0.6, gain: 0.35, swell: [0, 1, 0.5, 0.25, 0.1, 0], filter: ['bandpass', [400, 1400]] }, ...debris(9, 0.7, 0.7)],
    miss: debris(4, 0.5, 0.7),
  },
  beam: {
    fire: (flight) => [
      { wave: 'sawtooth', seconds: flight + 0.3, gain: 0.25, hz: [2600, 700, 380, 300], filter: ['lowpass', [6000, 1200], 4] },
      { wave: 'square', seconds: flight + 0.2, gain: 0.07, swell: ROAR, hz: [220, 196], filter: ['bandpass', [1400, 700], 2], throb: [[60], 0.7] },
      { wave: 'sine', seconds: flight + 0.2, gain: 0.05, swell: ROAR, hz: [1320, 1180], waver: [35, 60] },
    ],
    hit: [{ wave: 'noise', seconds: 0.55, gain: 0.5, filter: ['bandpass', [5200, 2800], 1.2], throb: [[85], 0.8] }, thump(240, 0.15, 0.14)],
    miss: [{ wave: 'noise', seconds: 0.4, gain: 0.3, filter: ['bandpass', [4200, 1800], 2] }],
  },
  blade: {
    fire: (flight) => [{ wave: 'noise', seconds: flight + 0.06, gain: 0.6, swell: [0, 0.15, 0.5, 1, 0.4, 0], filter: ['bandpass', [500, 1300, 2600, 1400], 2.5] }],
    hit: [burst(8000, 3000, 0.04, 0.2), ...clang(1240, 1, 0.14)],
    miss: [{ wave: 'noise', seconds: 0.2, gain: 0.45, swell: [0, 1, 0.4, 0.1, 0], filter: ['bandpass', [1300, 450], 2.5] }],
    rings: true,
  },
};
