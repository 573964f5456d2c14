import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { State } from '../../src/engine/store/state';
import { tileId } from '../../src/road-tiles/lattice';
import { numbered } from '../../src/world/scenery';

/** Gives numbers spread evenly between two bounds, the same for the same seed. */
export function spread(seed: number) {
  const random = xoroshiro128plus(seed);
  random.jump();
  return (low: number, high: number) => low + ((high - low) * uniformInt(random, 0, 2 ** 30)) / 2 ** 30;
}

/** The shoelace formula. */
export const areaOf = (points) =>
  Math.abs(points.reduce((sum, { x, y }, i) => sum + points.at(i - 1).x * y - points.at(i - 1).y * x, 0)) / 2;

export function unit(id, x, y, { length = 1, width = 1, height = 2, heading = 0, altitude = 0, ...rest } = {}) {
  const [pose, footprint] = [
    { x, y, heading, altitude },
    { length, width, height },
  ];
  return { id, name: id, present: true, hidden: false, pose, footprint, ...rest };
}

/** A fixed map of some scenery, or a rolling road of pitch 20 if it is given tiles. */
export function viewOf(newFeatures = [], units = [], tiles = []) {
  const scene = { grid: 'square', scale: 'm', width: 100, height: 100, ...(tiles[0] && { route: { pitch: 20 } }) };
  return new State([
    { kind: 'scene', id: '', after: scene },
    ...numbered(newFeatures).map((after) => ({ kind: 'feature', id: after.id, after })),
    ...units.map((after) => ({ kind: 'unit', id: after.id, after })),
    ...tiles.map((after) => ({ kind: 'tile', id: tileId(after.at), after })),
  ]);
}

/** The shares of a segment between which it is inside a block grown by `margin`, or null if it misses. */
export function runThrough({ centre, length, width, heading }, from, to, margin = 0) {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  let [enters, leaves] = [0, 1];
  for (const [x, y, half] of [
    [cos, sin, width / 2 + margin],
    [sin, -cos, length / 2 + margin],
  ]) {
    const start = (from.x - centre.x) * x + (from.y - centre.y) * y;
    const pace = (to.x - from.x) * x + (to.y - from.y) * y;
    const [one, other] = [(-half - start) / pace, (half - start) / pace];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters <= leaves ? [enters, leaves] : null;
}
