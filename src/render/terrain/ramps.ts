import { toward } from '../../geometry/angle';
import { add } from '../../geometry/point';
import { convexHull, rectangle } from '../../geometry/polygon';
import type { FeatureOf } from '../../world/feature';
import { light, shade, TERRAIN, tone } from '../palette';
import { type Brush, edge, fill, fillBlock, spread, stroke, turned } from './brush';
import { fall, SHADOW_PAINT } from './shadows';

/** How far a ramp's shadow reaches, as a share of its length. */
export const RAMP_SPILL = 0.3;
const PLATES = 6;

/** Steel plates that grow paler as they rise to the lip, which alone casts a shadow. */
export function paintRamp(brush: Brush, { centre, length, width, heading }: FeatureOf<'ramp'>): void {
  const outline = rectangle(centre, length, width, heading);
  const lip = [-1, 1].map((side) => toward(toward(centre, heading, length / 2), heading + 90, (side * width) / 2));
  fill(brush, SHADOW_PAINT, convexHull([...outline, ...lip.map((end) => add(end, fall(length * RAMP_SPILL * 0.9)))]));
  fill(brush, TERRAIN.metal, outline);
  turned(brush, centre, heading, () => {
    for (const y of spread(length, PLATES)) {
      fillBlock(brush, tone(TERRAIN.metal, 0.14 - (y / length) * 0.7), 0, y, width, length / PLATES);
    }
    const [arm, rise] = [Math.min(width * 0.3, length * 0.36), length * 0.09];
    const chevrons = spread(length * 0.72, 3).map((y) =>
      [-1, 0, 1].map((side) => ({ x: side * arm, y: y + length * 0.05 + (side ? rise : -rise) })),
    );
    stroke(brush, TERRAIN.soot, length * 0.075, chevrons);
    for (const side of [-1, 1]) {
      fillBlock(brush, shade(TERRAIN.metal, 0.35), side * width * 0.47, 0, width * 0.06, length);
    }
    fillBlock(brush, light(TERRAIN.barrier, 0.7), 0, -length * 0.445, width, length * 0.11);
  });
  edge(brush, shade(TERRAIN.metal, 0.7), length * 0.025, outline);
}
