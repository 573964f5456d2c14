import type { Sound } from './synth';

const NOTE = { g4: 392, c5: 523.25, e5: 659.25, g5: 784, c6: 1046.5, e6: 1318.5 };

/** A struck bar. Its overtones die before its note does. */
const bar = (hz: number, at: number, seconds: number, gain: number): Sound => [
  { wave: 'sine', hz: [hz], at, seconds, gain },
  { wave: 'sine', hz: [hz * 2], at, seconds: seconds / 2, gain: gain / 5 },
  { wave: 'sine', hz: [hz * 4], at, seconds: seconds / 6, gain: gain / 8 },
];

export const CHIMES = {
  /** It is heard dozens of times in a fight, so it is kept soft. */
  turn: [...bar(NOTE.g4, 0, 0.35, 0.07), ...bar(NOTE.c5, 0.09, 0.55, 0.08)],
  /** It ends on an open fifth, which suits a defeat as well as a win. */
  ending: [
    ...bar(NOTE.g4, 0, 0.7, 0.2),
    ...bar(NOTE.c5, 0.16, 0.7, 0.2),
    ...[NOTE.c5 / 2, NOTE.c5, NOTE.g5].flatMap((hz) => bar(hz, 0.36, 1.8, 0.16)),
  ],
  // A phone's speaker has no low notes.
  yourTurn: [...bar(NOTE.g5, 0, 0.5, 0.3), ...bar(NOTE.c6, 0.12, 0.5, 0.3), ...bar(NOTE.e6, 0.24, 0.9, 0.3)],
  question: [...bar(NOTE.e5, 0, 0.3, 0.35), ...bar(NOTE.c6, 0.17, 0.6, 0.35)],
} satisfies Record<string, Sound>;
