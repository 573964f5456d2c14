import { type Arc, FACINGS, gap, inWedge, METRES_A_CELL, outlineAt, type Placed } from '../../kit';
import { carriedMount, type Mount, mountOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { altitudeMetres } from '../sheet/house';
import type { TableView } from '../task';
import type { Arm } from './arms';

/** Nothing can be hit beyond four times its range, or by a cone, beyond its range. */
const MAX_RANGE_MULTIPLE = 4;
/** Ruling: this near counts as adjacent. It takes in every neighbouring cell. */
const ADJACENT_CELLS = 1.4;

const outlineOf = (unit: Placed): ReturnType<typeof outlineAt> => outlineAt(unit.footprint, unit.pose);

export const cellsBetween = (a: Placed, b: Placed): number => gap(outlineOf(a), outlineOf(b));

export const isAdjacent = (a: Placed, b: Placed): boolean =>
  a.pose.altitude === b.pose.altitude && cellsBetween(a, b) <= ADJACENT_CELLS;

export function metresAbove(view: TableView, a: Placed, b: Placed): number {
  const heights = altitudeMetres(view);
  return (heights[a.pose.altitude] ?? 0) - (heights[b.pose.altitude] ?? 0);
}

/** From footprint to footprint, counting the difference in altitude. */
export function metresBetween(view: TableView, a: Placed, b: Placed): number {
  const up = metresAbove(view, a, b);
  return Math.round(Math.hypot(cellsBetween(a, b) * METRES_A_CELL[view.scene.scale], up) * 100) / 100;
}

export const mountFor = (sheet: Sheet, { hardpoint, weapon }: Arm): Mount =>
  hardpoint && sheet.kind === 'vehicle' ? mountOf(sheet, hardpoint) : carriedMount(weapon);

/** The one arc that is both drawn and checked. It is centred on the hardpoint's facing. */
export function arcOf(view: TableView, unit: Placed, { mounting, facing, range, melee, cone, locked }: Mount): Arc {
  const { arcs } = view.house;
  const cells = range / METRES_A_CELL[view.scene.scale];
  const reach = Math.max(unit.footprint.length, unit.footprint.width) / 2;
  return {
    degrees: unit.pose.heading + 90 * FACINGS.indexOf(facing),
    width: mounting === 'carried' ? 360 : locked ? arcs.fixed : arcs[mounting],
    range: reach + (melee ? ADJACENT_CELLS : cells * (cone ? 1 : MAX_RANGE_MULTIPLE)),
    ...(!melee && !cone && { normal: reach + cells * 2 }),
  };
}

/** A target is in the arc when any part of its footprint is. */
export const inArc = (from: Placed, { degrees, width }: Pick<Arc, 'degrees' | 'width'>, target: Placed): boolean =>
  inWedge(from.pose, degrees, width, outlineOf(target));
