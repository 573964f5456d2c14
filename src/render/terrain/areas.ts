import { bearing, toward } from '../../geometry/angle';
import { pick } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import { boxAround, grow, middle, sidesOf } from '../../geometry/polygon';
import { roundedRing } from '../../geometry/ring';
import type { FeatureOf } from '../../world/feature';
import { light, mix, SHADE, SUNLIGHT, shade, TERRAIN, translucent } from '../palette';
import { type Brush, clipped, common, edge, fill, inView, type Line, shows, stroke } from './brush';
import { type Ground, paintGround } from './ground';
import { chanceFor, scatter, wander } from './noise';

type Area = FeatureOf<'area'>;

/** How far an area's paint may spill over its outline, in grains. */
export const AREA_SPILL = 0.9;

const CROPS = ['#7C8A4E', '#A6985C', '#647D4A', '#8F9254'];

const boxInView = (brush: Brush, shape: Line) => common(grow(brush.view, brush.pixel), boxAround(shape));

function ragged(brush: Brush, outline: Line, reach: number): Line {
  const { grain } = brush;
  return sidesOf(outline).flatMap(([from, to]) => {
    const steps = Math.ceil(distance(from, to) / (0.3 * grain));
    return Array.from({ length: steps }, (_, i) => {
      const bent = wander(brush, between(from, to, i / steps), 3.5 * grain, reach * grain);
      return wander(brush, bent, 0.7 * grain, reach * grain * 0.35);
    });
  });
}

/** Parallel lines that cover a shape, along its longest side or turned from it. */
function rulings(outline: Line, spacing: number, turn = 0): Line[] {
  const [from, to] = sidesOf(outline).sort((a, b) => distance(...b) - distance(...a))[0] as [Point, Point];
  const along = bearing(from, to) + turn;
  const reach = Math.max(...outline.map((corner) => distance(from, corner)));
  const count = Math.ceil(reach / spacing);
  return Array.from({ length: 2 * count }, (_, i) => {
    const through = toward(from, along + 90, (i - count + 0.5) * spacing);
    return [toward(through, along, -reach), toward(through, along, reach)];
  });
}

function paintPatch(brush: Brush, { outline }: Area, ground: Ground): void {
  const shape = ragged(brush, ground === 'dirt' ? outline : roundedRing(outline, 1), 0.24);
  const fringe = inView(brush, [...shape, shape[0] as Point], brush.grain);
  for (const width of [0.9, 0.4]) stroke(brush, translucent(TERRAIN[ground], 0.33), width * brush.grain, fringe);
  clipped(brush, shape, () => paintGround(brush, ground, boxInView(brush, shape)));
}

function paintPaving(brush: Brush, { outline }: Area): void {
  const slab = 0.7 * brush.grain;
  fill(brush, shade(TERRAIN.paving, 0.07), outline);
  clipped(brush, outline, () => {
    stroke(brush, translucent(SHADE, 0.07), slab / 28, [...rulings(outline, slab), ...rulings(outline, slab, 90)]);
  });
  edge(brush, shade(TERRAIN.paving, 0.22), slab / 14, outline);
}

function paintField(brush: Brush, { id, outline }: Area): void {
  const { context, grain } = brush;
  const crop = pick(chanceFor(brush, id), CROPS);
  const shape = ragged(brush, outline, 0.05);
  const rows = rulings(outline, 0.42 * grain).flatMap((row) => inView(brush, row, grain));
  fill(brush, TERRAIN.soil, shape);
  clipped(brush, shape, () => {
    context.translate(0.04 * grain, 0.05 * grain);
    stroke(brush, shade(TERRAIN.soil, 0.2), 0.22 * grain, rows);
    context.translate(-0.04 * grain, -0.05 * grain);
    stroke(brush, mix(crop, TERRAIN.soil, 0.25), 0.22 * grain, rows);
    if (!shows(brush, 0.07 * grain)) return;
    context.setLineDash([0.15, 0.08, 0.1, 0.07, 0.19, 0.1].map((length) => length * grain));
    stroke(brush, light(crop, 0.1), 0.13 * grain, rows);
  });
  edge(brush, mix(TERRAIN.soil, TERRAIN.dirt, 0.4), 0.2 * grain, shape);
}

function paintWater(brush: Brush, { outline }: Area): void {
  const { grain } = brush;
  const shore = roundedRing(outline, 3);
  const centre = middle(outline);
  edge(brush, translucent(shade(TERRAIN.soil, 0.2), 0.22), 0.85 * grain, ragged(brush, shore, 0.16));
  edge(brush, light(TERRAIN.dirt, 0.1), 0.45 * grain, ragged(brush, shore, 0.06));
  edge(brush, shade(TERRAIN.dirt, 0.18), 0.2 * grain, shore);
  fill(brush, light(TERRAIN.water, 0.08), shore);
  clipped(brush, shore, () => {
    for (const share of [0.16, 0.36, 0.58]) {
      const deep = shore.map((point) => wander(brush, between(point, centre, share), 2.5 * grain, 0.14 * grain));
      fill(brush, translucent('#2F535C', 0.27), deep);
    }
    const ripples: Line[] = [];
    scatter(brush, boxInView(brush, shore), 0.85 * grain, (position, chance) => {
      if (chance() < 0.5) ripples.push([position, toward(position, 90, chance(0.15, 0.55) * grain)]);
    });
    stroke(brush, translucent(SUNLIGHT, 0.22), 0.03 * grain, ripples);
    edge(brush, translucent(SUNLIGHT, 0.25), 0.08 * grain, shore);
  });
}

export function paintArea(brush: Brush, area: Area): void {
  if (area.surface === 'paving') paintPaving(brush, area);
  else if (area.surface === 'field') paintField(brush, area);
  else if (area.surface === 'water') paintWater(brush, area);
  else paintPatch(brush, area, area.surface);
}
