import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Generator states. They are apart so that a secret roll never changes an open one. */
export interface Streams {
  open: number[];
  secret: number[];
  road: number[];
}

/** Builds the streams from a source of four 32-bit integers. */
export function streamsFrom(nextState: () => number[]): Streams {
  return { open: nextState(), secret: nextState(), road: nextState() };
}

export function seededStreams(seed: number): Streams {
  const generator = xoroshiro128plus(seed);
  return streamsFrom(() => {
    generator.jump();
    return [...generator.getState()];
  });
}

/** `dice` lists the number of sides of each die. */
export function rollFrom(state: readonly number[], dice: readonly number[]): { faces: number[]; state: number[] } {
  const generator = xoroshiro128plusFromState(state);
  const faces = dice.map((sides) => uniformInt(generator, 1, sides));
  return { faces, state: [...generator.getState()] };
}

export const diceOf = (count: number, sides: number): number[] => Array.from({ length: count }, () => sides);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Why these faces cannot be a roll of these dice, or null if they can. */
export function errorInFaces(dice: readonly number[], faces: readonly number[]): string | null {
  if (faces.length !== dice.length) return `This roll has ${dice.length} dice, not ${faces.length}.`;
  const wrong = faces.findIndex((face, i) => face < 1 || face > (dice[i] ?? 0));
  return wrong < 0 ? null : `A d${dice[wrong]} cannot show ${faces[wrong]}.`;
}

export const MAX_DICE = 50;
