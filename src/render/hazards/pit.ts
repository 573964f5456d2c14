import { shade, TERRAIN, translucent } from '../palette';
import { edgeRings, flooded, type Painter } from './patch';

/** Ledges step down from a pale lip to a dark floor. */
export const paintPit: Painter = (brush, { shore, unit }) => {
  edgeRings(brush, translucent(TERRAIN.barrier, 0.5), 0.2 * unit, shore);
  flooded(brush, TERRAIN.soot, shore, () => {
    for (const depth of [0.75, 0.5, 0.22]) edgeRings(brush, shade(TERRAIN.cliff, depth), 1.3 * depth * unit, shore);
  });
};
