import { type Arc, FACINGS, gap, inWedge, METRES_A_CELL, outlineAt, type Reader, type Unit } from '../../kit';
import { type Mount, mountOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { altitudeMetres, houseOf } from '../sheet/house';
import { type Arm, isMelee } from './arms';

/** Nothing can be hit beyond four times its range, or by a cone, beyond its range. */
const LONGEST_RANGE = 4;
/** Ruling: this near counts as adjacent. It takes in every neighbouring cell. */
const ADJACENT_CELLS = 1.4;

const outlineOf = (unit: Unit): ReturnType<typeof outlineAt> => outlineAt(unit.footprint, unit.pose);

export const cellsBetween = (a: Unit, b: Unit): number => gap(outlineOf(a), outlineOf(b));

export const isAdjacent = (a: Unit, b: Unit): boolean =>
  a.pose.altitude === b.pose.altitude && cellsBetween(a, b) <= ADJACENT_CELLS;

export function metresAbove(view: Reader, a: Unit, b: Unit): number {
  const heights = altitudeMetres(view);
  return (heights[a.pose.altitude] ?? 0) - (heights[b.pose.altitude] ?? 0);
}

/** From footprint to footprint, counting the difference in altitude. */
export function metresBetween(view: Reader, a: Unit, b: Unit): number {
  const up = metresAbove(view, a, b);
  return Math.round(Math.hypot(cellsBetween(a, b) * METRES_A_CELL[view.scene.scale], up) * 100) / 100;
}

export function mountFor(sheet: Sheet, arm: Arm): Mount {
  const { name, range, cone } = arm.weapon;
  if (arm.hardpoint && sheet.kind === 'vehicle') return mountOf(sheet, arm.hardpoint);
  return {
    name,
    range,
    cone,
    mounting: 'carried',
    facing: 'front',
    melee: isMelee(arm),
    locked: false,
    destroyed: false,
  };
}

/** The one arc that is both drawn and checked. It is centred on the hardpoint's facing. */
export function arcOf(view: Reader, unit: Unit, { mounting, facing, range, melee, cone, locked }: Mount): Arc {
  const { arcs } = houseOf(view);
  const cells = range / METRES_A_CELL[view.scene.scale];
  const reach = Math.max(unit.footprint.length, unit.footprint.width) / 2;
  return {
    degrees: unit.pose.heading + 90 * FACINGS.indexOf(facing),
    width: mounting === 'carried' ? 360 : locked ? arcs.fixed : arcs[mounting],
    range: reach + (melee ? ADJACENT_CELLS : cells * (cone ? 1 : LONGEST_RANGE)),
    ...(!melee && !cone && { normal: reach + cells * 2 }),
  };
}

/** A target is in the arc when any part of its footprint is. */
export const inArc = (from: Unit, { degrees, width }: Pick<Arc, 'degrees' | 'width'>, target: Unit): boolean =>
  inWedge(from.pose, degrees, width, outlineOf(target));
