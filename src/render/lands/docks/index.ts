import { lump, pick } from '../../../geometry/chance';
import type { Box } from '../../../geometry/polygon';
import { docks, RAILS, rowHeightOf } from '../../../road-tiles/lands/docks';
import { light, TERRAIN, translucent } from '../../palette';
import { type Brush, fill, shows } from '../../terrain/brush';
import { scatter } from '../../terrain/noise';
import type { Look } from '../look';
import { USUAL_ROAD } from '../plain';
import { CONCRETE_CLIFF, paintSlabs } from '../slabs';
import { paintDockMasses, paintDockRemains } from './masses';
import { paintBasins, paintRails } from './water';

const CONCRETE = '#8A8982';
const LANE_PAINT = translucent('#D8C27A', 0.5);

function paintStains(brush: Brush, box: Box): void {
  const { grain } = brush;
  if (!shows(brush, 0.15 * grain)) return;
  scatter(brush, box, 2.6 * grain, (at, chance) => {
    const paint = translucent(pick(chance, [TERRAIN.rust, TERRAIN.soot, TERRAIN.soot]), 0.07);
    for (const radius of chance() < 0.5 ? [1, 0.55] : [])
      fill(brush, paint, lump(chance, at, radius * chance(0.4, 1) * grain, 11, 0.4));
  });
}

/** The lines of the lane along each row of tiles and of its aisles, and the rails on each quay. */
function paintLanes(brush: Brush, box: Box, pitch: number): void {
  const { context } = brush;
  const height = rowHeightOf(pitch);
  for (let row = Math.floor(box.top / height); row <= Math.ceil(box.bottom / height); row++) {
    const y = row * height;
    context.fillStyle = LANE_PAINT;
    for (let x = Math.floor(box.left / 1.6) * 1.6; x < box.right; x += 1.6) context.fillRect(x, y - 0.04, 0.8, 0.08);
    if (row % 2 !== 0) continue;
    for (let aisle = Math.floor((2 * box.left) / pitch) - 1; aisle * pitch < 2 * box.right; aisle++) {
      for (const side of [-0.9, 0.9])
        context.fillRect(((aisle + 0.5) * pitch) / 2 + side - 0.03, y - height + 1.5, 0.06, height - 3);
    }
    paintRails(brush, { x: box.left, y: y + RAILS }, { x: box.right, y: y + RAILS });
  }
}

export const look: Look = {
  layout: docks,
  haze: '#9AA6AE',
  hasClearAir: true,
  road: { ...USUAL_ROAD, asphalt: light(TERRAIN.asphalt, 0.02), verge: light(CONCRETE, 0.35) },
  cliff: CONCRETE_CLIFF,
  paintGround(brush, box, pitch) {
    paintSlabs(brush, box, CONCRETE, 1.7);
    paintStains(brush, box);
    if (pitch) paintLanes(brush, box, pitch);
  },
  paintDecoration() {},
  paintMasses: paintDockMasses,
  paintRemains: paintDockRemains,
  paintBasins,
};
