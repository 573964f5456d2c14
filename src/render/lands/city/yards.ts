import type { Chance } from '../../../geometry/chance';
import { type Box, centreOfBox, grow } from '../../../geometry/polygon';
import { coat } from '../../light/weather';
import { light, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fillBlock, fillDisc, shows, spread } from '../../terrain/brush';

// The open ground inside a block. All of it is flat or low, and can be driven over.

const LAWN = '#67844C';
const SHRUB = '#4C7046';
const GRAVEL = '#B3A88C';
const BAY = { across: 0.62, deep: 1.05 };

/** A park also has paths, which meet at a pond. */
export function paintLawn(brush: Brush, chance: Chance, box: Box, isPark = false): void {
  const [centre, across, down] = [centreOfBox(box), box.right - box.left, box.bottom - box.top];
  coat(brush, shade(LAWN, 0.25), box);
  coat(brush, LAWN, grow(box, -0.07));
  if (isPark) {
    fillBlock(brush, GRAVEL, centre.x, centre.y, across, 0.26);
    fillBlock(brush, GRAVEL, centre.x, centre.y, 0.26, down);
    fillDisc(brush, GRAVEL, centre, 0.55);
    fillDisc(brush, '#A8707A', centre, 0.3);
  }
  if (isPark || !shows(brush, 0.15)) return;
  const beds = [-1, 1].flatMap((side) => [
    ...spread(across - 0.6, Math.floor(across / 0.6)).map((x) => ({ x, y: side * (down / 2 - 0.42) })),
    ...spread(down - 1.6, Math.floor(down / 0.8)).map((y) => ({ x: side * (across / 2 - 0.42), y })),
  ]);
  const shrubs = beds
    .map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y + chance(-0.08, 0.08), radius: chance(0.2, 0.34) }))
    .filter(() => chance() < 0.6);
  for (const shrub of shrubs) {
    fillDisc(brush, shade(SHRUB, 0.25), shrub, shrub.radius);
    fillDisc(brush, light(SHRUB, 0.1), { x: shrub.x - 0.06, y: shrub.y - 0.03 }, shrub.radius * 0.68);
  }
}

export function paintCarPark(brush: Brush, box: Box): void {
  const [centre, across, down] = [centreOfBox(box), box.right - box.left, box.bottom - box.top];
  coat(brush, light(TERRAIN.asphalt, 0.13), box);
  if (!shows(brush, 0.1) || across < 2.4) return;
  const { context } = brush;
  context.beginPath();
  for (const y of spread(down, Math.floor(down / BAY.across))) {
    for (const x of [box.left + 0.08, box.right - 0.08 - BAY.deep]) context.rect(x, centre.y + y, BAY.deep, 0.04);
  }
  context.fillStyle = translucent('#DAD6C4', 0.5);
  context.fill();
}
