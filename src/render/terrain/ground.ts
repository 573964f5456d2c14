import { toward } from '../../geometry/angle';
import { type Chance, pick, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { light, SHADE, SUNLIGHT, shade, TERRAIN, translucent } from '../palette';
import { type Brush, fillDisc, type Line, type Paint, shows, stroke } from './brush';
import { type Mottle, mottled } from './mottle';
import { scatter, swell } from './noise';
import { paintYardMarks } from './roads/yard-marks';

export type Ground = 'grass' | 'scrub' | 'dirt';

/** Each ground's patches, and the share of positions that bear a tuft, pebbles or flowers. */
// biome-ignore format: a table
const GROUNDS: Record<Ground, Mottle & { tufts: number; pebbles: number; flowers: number }> = {
  grass: { low: '#546C45', high: '#8E8F5A', alpha: 0.6,  span: 59, tufts: 0.5,  pebbles: 0.01, flowers: 0.05 },
  scrub: { low: '#6C7C4C', high: '#B09C72', alpha: 0.72, span: 53, tufts: 0.42, pebbles: 0.1,  flowers: 0 },
  dirt:  { low: '#73624F', high: '#AB9672', alpha: 0.6,  span: 47, tufts: 0.14, pebbles: 0.3,  flowers: 0 },
};

const WEATHERING: Mottle = { low: SHADE, high: SUNLIGHT, alpha: 0.06, span: 17 };
const PETALS = ['#C9C4A4', '#BDB070', '#B39C9C'];

function cover({ context }: Brush, paint: Paint, { left, top, right, bottom }: Box): void {
  context.fillStyle = paint;
  context.fillRect(left, top, right - left, bottom - top);
}

function tuft(root: Point, height: number, chance: Chance): Line[] {
  return [-1, 0, 1].map((blade) => {
    const foot = { x: root.x + blade * height * 0.3, y: root.y };
    return [foot, toward(foot, blade * 24 + chance(-12, 12), height * chance(0.6, 1.1))];
  });
}

function paintPebble(brush: Brush, at: Point, radius: number, colour: string): void {
  fillDisc(brush, shade(colour, 0.3), toward(at, 135, radius * 0.5), radius);
  fillDisc(brush, light(colour, 0.22), at, radius);
}

function paintGrowth(brush: Brush, ground: Ground, box: Box): void {
  const { grain } = brush;
  const { tufts, pebbles, flowers } = GROUNDS[ground];
  const dark: Line[] = [];
  const pale: Line[] = [];
  scatter(brush, box, 0.8 * grain, (position, chance) => {
    const roll = chance();
    if (roll < tufts) {
      if (swell(brush, position, 5 * grain) < chance(-0.7, 0.5)) return;
      (chance() < 0.7 ? dark : pale).push(...tuft(position, 0.13 * grain, chance));
    } else if (roll < tufts + pebbles) {
      paintPebble(brush, position, chance(0.018, 0.05) * grain, TERRAIN[ground]);
    } else if (roll > 1 - flowers) {
      const petal = translucent(pick(chance, PETALS), 0.7);
      for (let i = 0; i < 4; i++) fillDisc(brush, petal, somewhereIn(chance, position, 0.25 * grain), 0.025 * grain);
    }
  });
  stroke(brush, translucent('#33452B', 0.4), 0.022 * grain, dark);
  stroke(brush, translucent('#C4C48A', 0.35), 0.022 * grain, pale);
}

export function paintGround(brush: Brush, ground: Ground, box: Box): void {
  cover(brush, TERRAIN[ground], box);
  cover(brush, mottled(brush, GROUNDS[ground]), box);
  if (ground === 'dirt' && shows(brush, 0.12 * brush.grain)) paintYardMarks(brush, box);
  if (shows(brush, 0.07 * brush.grain)) paintGrowth(brush, ground, box);
}

/** One pass of fine mottling over everything flat, which ties ground, yards and roads together. */
export function paintWeathering(brush: Brush, box: Box): void {
  cover(brush, mottled(brush, WEATHERING), box);
}
