import { distance, type Point } from '../../geometry/point';
import type { Unit } from '../../world/unit';
import { maySee, TABLE_SEAT } from '../store/seat';
import type { Reader } from '../store/state';
import { fogOf, groundLayer, isOpenAt } from './fog';

// Whether showing players where the GM is looking would give something away.

/** In cells. A token is drawn a little larger than its footprint, and a point is rounded to a cell. */
const SLACK = 1;

export const isSecretUnit = (unit: Unit | null | undefined): boolean => !!unit && !maySee(TABLE_SEAT, unit);

/** Whether the unit that a point would be taken to mean is one that players cannot see. */
export function isOnSecretUnit(view: Reader, point: Point): boolean {
  const away = ({ pose }: Unit): number => distance(pose, point);
  const near = view.all('unit').filter((unit) => unit.present && away(unit) <= unit.footprint.length / 2 + SLACK);
  return isSecretUnit(near.sort((a, b) => away(a) - away(b))[0]);
}

/** A unit in sight may stand on covered ground, and its place is no secret. */
export function isOnCoveredGround(view: Reader, point: Point): boolean {
  const fog = fogOf(view);
  if (fog.mode === 'off' || isOpenAt(view, groundLayer(fog), point)) return false;
  const standsThere = ({ present, pose, footprint }: Unit): boolean =>
    present && distance(pose, point) <= footprint.length / 2 + SLACK;
  return !view.all('unit').some((unit) => !isSecretUnit(unit) && standsThere(unit));
}

/** Whether the game is waiting for a unit that players cannot see. */
export const awaitsSecretUnit = (view: Reader): boolean =>
  isSecretUnit(view.get('unit', view.get('prompt')?.unit ?? view.fight.active ?? ''));
