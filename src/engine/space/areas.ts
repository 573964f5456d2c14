import type { Point } from '../../geometry/point';
import { encloses } from '../../geometry/ring';
import type { Area } from '../store/script/area';
import type { Reader } from '../store/state';

/** The areas that a unit's centre comes into with one step. */
export const areasEntered = (view: Reader, from: Point, to: Point): Area[] =>
  view.all('area').filter(({ outline }) => encloses(outline, to) && !encloses(outline, from));
