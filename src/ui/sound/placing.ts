import type { Point } from '../../geometry/point';
import { rotate, toScreen, type Viewport } from '../../geometry/viewport';
import type { Placed } from './score';
import type { Voice } from './speaker';
import { scaled } from './synth';

/** Nothing is in one speaker alone, since players sit all round the table. */
const WIDEST_PAN = 0.7;
const FAINTEST = 0.3;

/** Pans a sound by where it is on the screen, which is `turned` by so many degrees. Beyond the edge, it is fainter. */
export function voiceOf({ sound, from, to = from }: Placed, viewport: Viewport, turned: number): Voice {
  const { width, height } = viewport;
  const offCentre = (point: Point): Point => {
    const { x, y } = toScreen(viewport, point);
    return { x: (2 * x) / width - 1, y: (2 * y) / height - 1 };
  };
  const [start, end] = [offCentre(from), offCentre(to)];
  const panOf = (point: Point): number => WIDEST_PAN * Math.max(-1, Math.min(1, rotate(point, turned).x));
  const away = Math.min(...[start, end].map(({ x, y }) => Math.max(1, Math.abs(x), Math.abs(y))));
  return { sound: scaled(sound, Math.max(FAINTEST, 1 / away)), pan: [panOf(start), panOf(end)] };
}
