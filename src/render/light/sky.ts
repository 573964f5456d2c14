import type { Box } from '../../geometry/polygon';
import type { Sky } from '../../world/sky';
import type { Brush } from '../terrain/brush';

/** What the time of day and the weather do to the ground. It is baked into the terrain, so a frame pays nothing for it. */
export interface SkyPaint {
  isDark: boolean;
  /** The sky that it paints. */
  of?: Sky;
  /** What its paint in a box depends on, besides the scene. */
  sourcesOf(box: Box): readonly unknown[];
  /** Over whatever lies flat, and under hazards, the grid and all that stands. */
  paintGround(brush: Brush, box: Box): void;
  /** Over everything. It ends with the brush's `glows`. */
  paintAir(brush: Brush, box: Box): void;
}

export const brushUnder = (sky: SkyPaint | undefined, brush: Brush): Brush =>
  sky?.isDark ? { ...brush, glows: [], sky: sky.of } : brush;

/** Stands in at night while the painter is on its way, so that a dark room gets no flash of daylight. */
export const PLAIN_NIGHT: SkyPaint = {
  isDark: false,
  sourcesOf: () => [],
  paintGround() {},
  paintAir({ context }, { left, top, right, bottom }) {
    Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: '#0C163899' });
    context.fillRect(left, top, right - left, bottom - top);
  },
};
