import {
  type Arc,
  gap,
  inWedge,
  METRES_A_CELL,
  outlineAt,
  type Placed,
  type SightLine,
  sightLine,
  type Term,
} from '../kit';
import { type Body, type Effect, effectOf } from './harm/scale';
import { publicSheetOf } from './public-sheet';
import type { Arm } from './sheet';
import type { SeenUnit, TableView } from './task';

/** Ruling: contragravity hovers just over the roofs and the trees. */
const HOVER_METRES = 10;
export const SIGHT = { altitudeMetres: [0, HOVER_METRES] };

/** Ruling: a neighbouring cell is within any weapon's reach, however coarse the map. */
const ADJACENT_CELLS = 1.4;

/** What lies between two units. It is the same from either end. */
export interface Line extends SightLine {
  metres: number;
}

export function lineBetween(view: TableView, a: Placed, b: Placed): Line {
  const cells = gap(outlineAt(a.footprint, a.pose), outlineAt(b.footprint, b.pose));
  const up = a.pose.altitude === b.pose.altitude ? 0 : HOVER_METRES;
  const along = cells <= ADJACENT_CELLS ? 1 : cells * METRES_A_CELL[view.scene.scale];
  return { ...sightLine(view, a, b, SIGHT), metres: Math.round(Math.hypot(along, up)) };
}

export function arcOf(view: TableView, { pose, footprint }: SeenUnit, { fixed, range, increment }: Arm): Arc {
  const cells = (metres: number): number =>
    footprint.length / 2 + Math.max(ADJACENT_CELLS, metres / METRES_A_CELL[view.scene.scale]);
  const width = fixed ? view.house.fixedArc : 360;
  return { degrees: pose.heading, width, range: cells(range), normal: cells(increment) };
}

export interface Aim {
  /** The number to hit. */
  against: Term[];
  effect: Effect;
}

export function aimOf(
  view: TableView,
  shooter: SeenUnit,
  arm: Arm,
  target: SeenUnit,
  line: Line,
): Aim | { refused: string } {
  return aimAt(view, shooter, arm, target, publicSheetOf(target), line);
}

export function aimAt(
  view: TableView,
  shooter: SeenUnit,
  arm: Arm,
  target: Placed,
  looks: Pick<Body, 'scale' | 'size'> & { speed: number; moving: boolean },
  line: Line,
): Aim | { refused: string } {
  const effect = effectOf(arm, looks);
  const { fastTarget, cover, fixedArc } = view.house;
  if (line.metres > arm.range) return { refused: 'Out of range' };
  if (arm.fixed && !inWedge(shooter.pose, shooter.pose.heading, fixedArc, outlineAt(target.footprint, target.pose)))
    return { refused: 'Out of arc' };
  if (line.sight === 'blocked') return { refused: `Behind ${line.inTheWay[0]?.name ?? 'something'}` };
  if ('harmless' in effect) return { refused: effect.harmless };

  const times = looks.speed >= fastTarget ? 3 : looks.moving ? 2 : 1;
  const increments = Math.ceil((line.metres * times) / arm.increment);
  const terms = [
    { label: 'base', value: 15 },
    { label: 'Size', value: 3 * (arm.size - looks.size) },
    { label: times > 1 ? `range ×${times}` : 'range', value: 5 * (increments - 1) },
    { label: 'cover', value: line.sight === 'cover' ? cover : 0 },
  ];
  return { against: terms.filter(({ value }) => value !== 0), effect };
}
