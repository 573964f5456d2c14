import type { Reader } from '../engine/store/state';
import type { Point } from '../geometry/point';
import type { Footprint } from '../geometry/pose';
import { fullSize, ringRound, unitNear } from '../world/drawn/token';
import { withRoom } from '../world/drawn/token-room';
import type { Unit } from '../world/unit';

export type SizeOf = (unit: Unit) => Footprint;

/** The size that each unit is drawn at while nothing moves. A `ghost` takes room from its neighbours too. */
export function drawnSizes(view: Reader, zoom: number, ghost?: Unit | null): SizeOf {
  const units = view.all('unit').filter(({ present }) => present);
  const fitted = withRoom(ghost ? [...units, { ...ghost, id: 'ghost' }] : units, zoom);
  const sizes = new Map(fitted.map((each) => [each.id, each]));
  return (unit) => sizes.get(unit === ghost ? 'ghost' : unit.id) ?? fullSize(unit, zoom);
}

const latest = new WeakMap<readonly Unit[], { zoom: number; sizeOf: SizeOf }>();

/** In cells: the ring that fits a unit as it is drawn among its neighbours. */
export function ringOf(view: Reader, unit: Unit, zoom: number): number {
  const [units, kept] = [view.all('unit'), latest.get(view.all('unit'))];
  const sizeOf = kept?.zoom === zoom ? kept.sizeOf : drawnSizes(view, zoom);
  latest.set(units, { zoom, sizeOf });
  return ringRound(sizeOf(unit), zoom);
}

/** The unit whose picture is under a point, or else the nearest whose footprint is within `slack` cells. */
export const unitUnder = (units: readonly Unit[], point: Point, slack: number, sizeOf?: SizeOf): Unit | undefined =>
  unitNear(units, point, 0, sizeOf) ?? unitNear(units, point, slack);
