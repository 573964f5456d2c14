import { within } from '../../../geometry/carve';
import { chanceOf } from '../../../geometry/chance';
import { between, distance, type Point } from '../../../geometry/point';
import type { Box } from '../../../geometry/polygon';
import { type Field, type FieldUse, fieldsIn } from '../../../road-tiles/lands/fields';
import { light, shade, tone, translucent } from '../../palette';
import { type Brush, edge, fill, shows, spread, stroke } from '../../terrain/brush';
import { paintGround } from '../../terrain/ground';

/** Each crop's colour, and how far apart its rows are. */
// biome-ignore format: a table
const CROPS: Partial<Record<FieldUse, [colour: string, rows: number]>> = {
  wheat:  ['#B3A263', 0.34],
  plough: ['#84694E', 0.3],
  greens: ['#6F8C4C', 0.46],
  rape:   ['#B0AB52', 0.6],
};

/** The grass that is left round a crop. */
const HEADLAND = 0.36;

export const isCropped = ({ use }: Field): boolean => use in CROPS;

function paintCrop(brush: Brush, { outline, key }: Field, [usual, spacing]: [string, number]): void {
  const chance = chanceOf(brush.seed, key, 2);
  const colour = tone(usual, chance(-0.07, 0.05));
  const crop = within(outline, outline, HEADLAND);
  edge(brush, translucent(shade(colour, 0.4), 0.4), 0.14, crop);
  fill(brush, translucent(colour, 0.88), crop);
  if (crop.length !== 4 || !shows(brush, spacing / 2)) return;
  const turn = chance() < 0.5 ? 0 : 1;
  const [a, b, c, d] = [...crop.slice(turn), ...crop.slice(0, turn)] as [Point, Point, Point, Point];
  const rows = spread(1, Math.round(distance(a, b) / spacing)).map((share) => {
    const [from, to] = [between(a, b, share + 0.5), between(d, c, share + 0.5)];
    return [between(from, to, 0.03), between(from, to, 0.97)];
  });
  stroke(brush, translucent(shade(colour, 0.45), 0.26), spacing * 0.36, rows);
  stroke(
    brush,
    translucent(light(colour, 0.5), 0.22),
    spacing * 0.2,
    rows.filter((_, row) => row % 5 === 2),
  );
}

export function paintFields(brush: Brush, box: Box): void {
  paintGround(brush, 'grass', box);
  for (const field of fieldsIn(brush.seed, box)) {
    const { outline, use } = field;
    const crop = CROPS[use];
    if (crop) paintCrop(brush, field, crop);
    else fill(brush, translucent(use === 'pasture' ? '#86A352' : '#4F6D40', 0.24), within(outline, outline, HEADLAND));
  }
}
