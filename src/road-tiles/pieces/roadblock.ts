import { newHazard } from '../../world/hazard';
import { lamp, madeOf, type NewFeature, prop, xyOf } from '../../world/scenery';
import { type Frame, LANE } from './frame';

/** It stands well into its tile, so that a driver who comes in has room to find the gap. */
export const roadblockAt = ({ pitch }: Frame): number => Math.round(0.2 * pitch);

/** The lane that is left open, on one `side` of a highway's middle. */
export const openLane = ({ half }: Frame, side: number): number => (half > 2 ? side : 0);

/** From one kerb to the other: a car, a spike strip, the gap, a trestle that is easily broken, and concrete. */
export function roadblock(frame: Frame, side: number): { parts: NewFeature[]; plain: NewFeature[] } {
  const { at, box, half, degrees } = frame;
  const line = roadblockAt(frame);
  const gap = openLane(frame, side);
  /** So many lanes from the gap, towards the trestle. */
  const lanes = (count: number): number => (gap + side * count) * LANE;
  const car = (along: number, across: number, turn: number): NewFeature => ({
    ...prop('wreck', xyOf(at(line + along, across)), 0.85, 1.75, degrees + side * turn),
    name: 'Parked car',
  });
  const wall = (style: 'fence' | 'barrier', along: number, from: number, to: number): NewFeature<'wall'> => ({
    kind: 'wall',
    style,
    from: at(line + along, lanes(from)),
    to: at(line + along, lanes(to)),
    thickness: style === 'fence' ? 0.25 : 0.44,
    ...madeOf(style),
  });
  const wide = half > 2;
  const beacons = ['#ff3b3b', '#3b7bff'].map((colour, i) => ({
    ...lamp(xyOf(at(line - 1.2, (i ? 1 : -1) * side * (half - 0.6))), 4),
    colour,
    bare: true,
  }));
  return {
    parts: [
      ...(wide ? [car(0, lanes(-3.6), 78), car(1.5, lanes(2.05), 8)] : []),
      ...(frame.pitch >= 14 || !wide ? [car(-0.4, -side * (half + 1.2), 35), car(-0.9, side * (half + 1.2), -40)] : []),
      { ...wall('fence', 0, 0.7, 1.5), name: 'Trestle' },
      ...beacons,
    ],
    plain: [
      newHazard('spikes', box(line - 0.3, line + 0.7, lanes(wide ? -2.45 : -1.45), lanes(-0.55)), {
        name: 'Spike strip',
      }),
      ...(wide ? [wall('barrier', 0, 1.55, 2.5)] : []),
    ],
  };
}
