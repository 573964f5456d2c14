import { chanceOf, pick } from '../../../geometry/chance';
import { shift } from '../../../geometry/polygon';
import { halfWidthOf, pointOn } from '../../../road-tiles/tile';
import { afterDark } from '../../light/glow';
import { paintReflection } from '../../light/weather';
import { light, shade, TERRAIN, translucent } from '../../palette';
import { coat, paintSides, sharesOn } from '../../road/carriageways';
import { type Brush, shows } from '../../terrain/brush';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import type { RoadLook, Roads } from '../look';
import { NEONS } from './towers';

/** It is painted paler at night, or the dark would leave it no plainer than the side streets. */
const MOONLIT = '#E4DCD8';
const isNight = ({ sky }: Brush): boolean => sky?.time === 'night';

/** In the rain, the signs on its northern side run down across the road. */
function paintSignsMirrored(brush: Brush, { stretches }: Roads): void {
  if (brush.sky?.weather !== 'rain' || !shows(brush, 0.1)) return;
  for (const stretch of stretches.filter(({ gate }) => !gate)) {
    const { at, road, pitch } = stretch;
    const chance = chanceOf(brush.seed, at.q, at.r, road.turn);
    for (const share of sharesOn(stretch, 2.6, 2)) {
      const [left, right] = [-1, 1].map((side) => pointOn(at, road, pitch, share, side * (halfWidthOf(road) - 0.45)));
      const [colour, length, roll] = [pick(chance, NEONS), chance(1.1, 2), chance()];
      if (!left || !right || roll > 0.55) continue;
      afterDark(brush, () => {
        brush.context.globalAlpha = 0.7;
        paintReflection(brush.context, colour, left.y < right.y ? left : right, length);
      });
    }
  }
}

/** It has a deep parapet and a long shadow, so that it stands out from the side streets. */
export const HIGHWAY: RoadLook = {
  asphalt: '#555C68',
  marking: '#D9D5C4',
  barrier: light(TERRAIN.barrier, 0.25),
  verge: TERRAIN.paving,
  paintSides(brush, roads) {
    const { bands } = roads;
    for (const length of [0.55, 0.3]) {
      coat(
        brush,
        SHADOW_PAINT,
        bands(0.55).map((band) => shift(band, fall(length))),
      );
    }
    coat(brush, translucent(shade(TERRAIN.paving, 0.7), 0.8), bands(0.54));
    coat(brush, isNight(brush) ? MOONLIT : TERRAIN.paving, bands(0.47));
    paintSides(
      brush,
      { ...roads, bands: (margin) => bands(Math.min(margin, 0.47)) },
      isNight(brush) ? { ...HIGHWAY, barrier: '#FFFFFF' } : HIGHWAY,
    );
  },
  paintOver(brush, roads) {
    if (isNight(brush)) coat(brush, translucent(MOONLIT, 0.1), roads.bands(-0.06));
    paintSignsMirrored(brush, roads);
  },
};
