import { chanceOf } from '../../geometry/chance';
import type { Box } from '../../geometry/polygon';
import { coat } from '../light/weather';
import { SHADE, SUNLIGHT, translucent } from '../palette';
import { type Brush, shows } from '../terrain/brush';
import type { CliffLook } from './look';

// Concrete, for the city and the docks.

export const CONCRETE_CLIFF: CliffLook = {
  strata: ['#A5A398', '#85867F', '#5F6468'],
  rim: '#D2CFC0',
  scree: '#7C7C76',
};

/** Square slabs of `side` grains, some newer and some more stained than the rest. */
export function paintSlabs(brush: Brush, box: Box, colour: string, side: number): void {
  const { context, seed, grain, pixel } = brush;
  const size = side * grain;
  coat(brush, colour, box);
  if (!shows(brush, size / 6)) return;
  const [firstColumn, firstRow] = [Math.floor(box.left / size), Math.floor(box.top / size)];
  for (let row = firstRow; row * size < box.bottom; row++) {
    for (let column = firstColumn; column * size < box.right; column++) {
      const roll = chanceOf(seed, row, column)();
      if (roll > 0.3) continue;
      context.fillStyle = translucent(roll < 0.17 ? SHADE : SUNLIGHT, 0.055);
      context.fillRect(column * size, row * size, size, size);
    }
  }
  context.fillStyle = translucent(SHADE, 0.13);
  const joint = Math.max(pixel * 0.8, 0.025 * grain);
  for (let x = firstColumn * size; x < box.right; x += size) context.fillRect(x, box.top, joint, box.bottom - box.top);
  for (let y = firstRow * size; y < box.bottom; y += size) context.fillRect(box.left, y, box.right - box.left, joint);
}
