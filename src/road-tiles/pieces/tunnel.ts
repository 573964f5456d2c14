import { lamp, madeOf, type NewFeature, xyOf } from '../../world/scenery';
import { type Frame, SIDES } from './frame';

/** The walls stand back from the barrier, so that a vehicle in the outside lane has room to turn. */
const WALKWAY = 0.4;
/** Left between the hill and the tile's border, so that whoever is off the road can drive round. */
const WAY_ROUND = 1.7;
const THINNEST = 0.6;
const LAMP_COLOUR = '#ffc46b';

/** A block on each side of the road, which runs `end` cells either way, and stands between `inner` and `outer`. */
export interface Tier {
  end: number;
  inner: number;
  outer: number;
}

/** The walls, and on a tile with room for it, the shorter shoulder of the hill behind them. */
export function tiersOf({ pitch, half, reach }: Frame): [Tier, ...Tier[]] {
  const tier = (end: number, inner: number): Tier => ({ end, inner, outer: reach - end / Math.sqrt(3) - WAY_ROUND });
  const wall = tier((pitch < 14 ? 0.22 : 0.3) * pitch, half + WALKWAY);
  wall.outer = Math.max(wall.outer, wall.inner + THINNEST);
  const shoulder = tier(0.62 * wall.end, wall.outer);
  return shoulder.outer - shoulder.inner >= THINNEST ? [wall, shoulder] : [wall];
}

export function tunnel(frame: Frame): NewFeature[] {
  const tiers = tiersOf(frame);
  const walls = tiers.flatMap(({ end, inner, outer }) =>
    SIDES.map(
      (side): NewFeature => ({
        kind: 'building',
        roof: 'flat',
        centre: frame.at(0, (side * (inner + outer)) / 2),
        length: 2 * end,
        width: outer - inner,
        heading: frame.degrees,
        height: 20,
        ...madeOf('traced'),
        name: 'Tunnel wall',
      }),
    ),
  );
  const [{ end, inner }] = tiers;
  const lamps = [-0.66, 0, 0.66].map((share) => ({
    ...lamp(xyOf(frame.at(share * end, 0)), Math.max(inner + 1.5, end * 0.6)),
    colour: LAMP_COLOUR,
    bare: true,
  }));
  return [...walls, ...lamps];
}
