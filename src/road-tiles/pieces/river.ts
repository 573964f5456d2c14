import type { Point } from '../../geometry/point';
import { newHazard } from '../../world/hazard';
import { lamp, type NewFeature, ramp, xyOf } from '../../world/scenery';
import { type Frame, lengthAt, SIDES } from './frame';

// A bridge and a broken span both cross a channel that runs from corner to corner of their tile.

/** Where a channel's two banks are along the road, at a distance across it. */
export type Banks = (across: number) => [near: number, far: number];

/** It winds, but passes under the road and through the tile's corners square on. */
function banksOf({ reach }: Frame, halfWidth: number): Banks {
  return (across) => {
    const phase = (Math.PI * across) / reach;
    const middle = 0.24 * halfWidth * Math.sin(phase) * Math.abs(Math.sin(phase / 2 + 0.4 * Math.sin(phase)));
    const half = halfWidth * (0.9 + 0.1 * Math.cos(phase * 1.3));
    return [middle - half, middle + half];
  };
}

export const riverOf = (frame: Frame): Banks => banksOf(frame, 0.2 * frame.pitch);
export const ravineOf = (frame: Frame): Banks => banksOf(frame, 1.2 + 0.09 * frame.pitch);

const CUTS = 6;

/** The near and far banks on one side of the road, from its edge out to the tile's corner. */
function shoresOf(frame: Frame, banks: Banks, side: number): [near: Point[], far: Point[]] {
  const acrosses = Array.from({ length: CUTS + 1 }, (_, i) => frame.half + ((frame.reach - frame.half) * i) / CUTS);
  const shore = (bank: 0 | 1): Point[] =>
    acrosses.map((across) => {
      const most = lengthAt(frame, across);
      return frame.at(Math.max(-most, Math.min(most, banks(side * across)[bank])), side * across);
    });
  return [shore(0), shore(1).slice(0, -1)];
}

export function bridge(frame: Frame): NewFeature[] {
  const [, end] = riverOf(frame)(0);
  return SIDES.flatMap((side) => {
    const [near, far] = shoresOf(frame, riverOf(frame), side);
    const lamps = SIDES.map((way) =>
      lamp(xyOf(frame.at(way * end * 0.55, side * (frame.half + 0.2))), frame.half + 1.2),
    );
    return [newHazard('deep-water', [...near, ...far.toReversed()], { name: 'The river' }), ...lamps];
  });
}

/** In each lane, the ramp is one cell long and the gap is two, so any leap of three cells or more clears it. */
export const GAP = { from: -0.75, to: 1.25 };
export const LEAP_NEEDED = 3;

export function brokenSpan(frame: Frame): NewFeature[] {
  const { at, half, degrees } = frame;
  const [left, right] = SIDES.map((side) => {
    const [near, far] = shoresOf(frame, ravineOf(frame), side);
    return [at(GAP.from, side * half), ...near, ...far.toReversed(), at(GAP.to, side * half)];
  }) as [Point[], Point[]];
  return [
    newHazard('pit', [...left, ...right.toReversed()], { name: 'The ravine' }),
    ramp(xyOf(at(GAP.from - 0.5, 0)), 2 * half, 0.9, degrees),
    ...SIDES.map((side) => lamp(xyOf(at(GAP.from - 1, side * (half + 0.2))), half + 2.5)),
  ];
}
