import type { Solid } from '../../world/feature';
import { newHazard } from '../../world/hazard';
import { lamp, madeOf, type NewFeature, prop, xyOf } from '../../world/scenery';
import { type Frame, isPart, LANE } from './frame';

/** It stands well into its tile, so that a driver who comes in has room to find the gap. */
export const roadblockAt = ({ pitch }: Frame): number => Math.round(0.2 * pitch);

const isWide = ({ half }: Frame): boolean => half > 2 * LANE;

/** The middle lane is open, and on a highway so is the next to one `side`. In cells across. */
export const gapOf = (frame: Frame, side: number): { middle: number; half: number } =>
  isWide(frame) ? { middle: (side * LANE) / 2, half: LANE } : { middle: 0, half: LANE / 2 };

/** It gives way to a crash, even under rules in which scenery takes no harm from one. */
export const isTrestle = (solid: Solid): boolean => isPart(solid) && solid.kind === 'wall';

/** From one kerb to the other: a car, a spike strip, the gap, a trestle and concrete. A slip-road has the middle three. */
export function roadblock(frame: Frame, side: number): { parts: NewFeature[]; plain: NewFeature[] } {
  const { at, box, half, degrees, pitch } = frame;
  const line = roadblockAt(frame);
  const wide = isWide(frame);
  const lane = (count: number): number => side * count * LANE;
  const car = (along: number, across: number, turn: number): NewFeature => ({
    ...prop('wreck', xyOf(at(line + along, across)), 0.85, 1.75, degrees + side * turn),
    name: 'Parked car',
  });
  const wall = (style: 'fence' | 'barrier', from: number, to: number): NewFeature<'wall'> => ({
    kind: 'wall',
    style,
    from: at(line, lane(from)),
    to: at(line, lane(to)),
    thickness: style === 'fence' ? 0.25 : 0.44,
    ...madeOf(style),
  });
  const beacons = ['#ff3b3b', '#3b7bff'].map((colour, i) => ({
    ...lamp(xyOf(at(line - 1.2, (i ? 1 : -1) * side * (half - 0.6))), 4),
    colour,
    bare: true,
  }));
  const onVerges = [car(-0.9, -side * (half + 1.2), 35), car(-0.9, side * (half + 1.2), -40)];
  const trestle = wide ? 2 : 1;
  return {
    parts: [
      ...(wide ? [car(0.3, lane(-3.1), 8), car(1.5, lane(3.1), -6)] : []),
      ...(pitch >= 14 || !wide ? onVerges : []),
      { ...wall('fence', trestle - 0.38, trestle + 0.5), name: 'Trestle' },
      ...beacons,
    ],
    plain: [
      newHazard('spikes', box(line - 0.3, line + 0.7, lane(-trestle - 0.45), lane(-0.55)), { name: 'Spike strip' }),
      ...(wide ? [wall('barrier', 2.55, 3.5)] : []),
    ],
  };
}
