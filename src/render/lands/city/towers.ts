import { areaOf, breadthOf, within } from '../../../geometry/carve';
import { type Chance, chanceOf, pick } from '../../../geometry/chance';
import { between, type Point } from '../../../geometry/point';
import { boxAround, boxesMeet, convexHull, grow, middle, type Polygon, shift } from '../../../geometry/polygon';
import { outlineOf } from '../../../world/feature';
import { lotsIn } from '../../../world/lands/city';
import type { Mass } from '../../../world/lands/mass';
import { heightOf } from '../../../world/obstruction';
import { afterDark, paintHalo } from '../../light/glow';
import { light, mix, SHADE, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, edge, fill, fillDisc, shows, stroke, trace } from '../../terrain/brush';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import { type Cladding, claddingOf, eavesOf, paintFacades, roofOver } from './facades';
import { paintRoofscape, paintSeams } from './roofscape';

// biome-ignore format: a table
const FINISHES = [
  { roof: '#A88B7C', wall: '#B07C66' }, { roof: '#9D8A82', wall: '#A8705A' }, { roof: '#94968C', wall: '#C4BBA4' },
  { roof: '#74968A', wall: '#9AAAA6' }, { roof: '#74889A', wall: '#8CA0B0' }, { roof: '#A59C86', wall: '#C2A67E' },
  { roof: '#687480', wall: '#A9AEB0' },
];
export const NEONS = ['#FF4FD8', '#FF4FD8', '#A070FF', '#3FE8D8', '#FF5C8A'];
const SKY_GLOW = '#E8B890';
const BEACON = '#FF4A4A';

/** How tall its walls are drawn, in grains. */
const riseOf = (tower: Mass): number => Math.min(1.7, heightOf(tower) / 38);

function paintNeon(brush: Brush, colour: string, tubes: Point[][]): void {
  const { context, grain } = brush;
  afterDark(brush, () => {
    Object.assign(context, { globalCompositeOperation: 'lighter', lineCap: 'round' });
    for (const width of [0.75, 0.42, 0.2]) stroke(brush, translucent(colour, 0.085), width * grain, tubes);
    context.globalCompositeOperation = 'source-over';
    stroke(brush, translucent(mix(colour, '#FFFFFF', 0.3), 0.9), 0.055 * grain, tubes);
  });
}

interface Tier {
  outline: Polygon;
  rise: number;
  heading: number;
  colour: string;
  cladding: Cladding;
  powered: boolean;
}

/** Walls and a bare roof inside its parapet. Gives the roof. */
function paintShell(brush: Brush, { outline, rise, heading, colour, cladding }: Tier): Polygon {
  const { grain } = brush;
  const roof = roofOver(outline, rise);
  paintFacades(brush, roof, rise, cladding);
  fill(brush, light(colour, 0.32), roof);
  const deck = within(roof, roof, 0.09 * grain);
  if (deck.length < 3) return roof;
  fill(brush, shade(colour, 0.3), deck);
  fill(brush, colour, within(shift(deck, fall(0.07 * grain)), deck));
  paintSeams(brush, deck, heading);
  edge(brush, translucent(SHADE, 0.5), brush.pixel * 0.99, roof);
  return roof;
}

/** A large building steps back, and the smaller storeys stand on one end of its roof. */
function paintTop(brush: Brush, chance: Chance, tier: Tier, roof: Polygon): void {
  const { grain } = brush;
  const { heading, powered } = tier;
  const halves = chance() < 0.6 && areaOf(roof) > 17 * grain ** 2 ? lotsIn(roof, heading, 4.4 * grain, chance) : [];
  const [first = [], ...others] = halves;
  const outline = others.length > 0 ? within(first, first, 0.3 * grain) : [];
  if (breadthOf(outline) < 1.8 * grain) {
    paintRoofscape(brush, chance, roof, heading, powered);
    return;
  }
  for (const part of others) paintRoofscape(brush, chance, part, heading, powered);
  const rise = 0.62 * grain;
  const base = roofOver(outline, -rise);
  fill(brush, SHADOW_PAINT, within(convexHull([...base, ...shift(base, fall(0.5 * grain))]), roof));
  const cladding = { ...tier.cladding, shops: null };
  const top = paintShell(brush, { ...tier, outline, rise, cladding, colour: light(tier.colour, 0.14) });
  paintRoofscape(brush, chance, top, heading, powered);
}

function paintTower(brush: Brush, tower: Mass): void {
  const { grain } = brush;
  const outline = outlineOf(tower);
  const chance = chanceOf(tower.mass.variant);
  const finish = pick(chance, FINISHES);
  // At night the city's own glow falls on its roofs, and its walls are dark behind their windows.
  const glow = brush.sky?.time === 'night' ? 0.2 : 0;
  const [colour, wall] = [mix(finish.roof, SKY_GLOW, glow), shade(finish.wall, glow)];
  const powered = tower.material.damage < tower.material.integrity / 4;
  const neon = chance() < 0.21 ? pick(chance, NEONS) : null;
  const clad = claddingOf(chance, wall, chance() < 0.45 ? (neon ?? '#FFB347') : null);
  const rise = Math.min(riseOf(tower) * grain, breadthOf(outline) * 0.36);
  const tier = {
    outline,
    rise,
    heading: tower.heading,
    colour,
    cladding: powered ? clad : { ...clad, lit: 0 },
    powered,
  };
  fill(brush, shade(TERRAIN.paving, 0.22), outline);
  const roof = paintShell(brush, tier);
  if (roof.length < 3) return;
  if (shows(brush, 0.3 * grain)) paintTop(brush, chance, tier, roof);
  if (!powered) return;
  if (neon) paintNeon(brush, neon, eavesOf(roof));
  if (heightOf(tower) < 50) return;
  const mast = between(roof[0] as Point, middle(roof), 0.08);
  afterDark(brush, () => {
    paintHalo(brush.context, BEACON, mast, 0.35 * grain, 0.6);
    fillDisc(brush, light(BEACON, 0.4), mast, 0.045 * grain);
  });
}

export function paintTowers(brush: Brush, towers: readonly Mass[]): void {
  const { context, grain, view } = brush;
  context.beginPath();
  for (const tower of towers) {
    const base = roofOver(outlineOf(tower), -0.6 * grain);
    trace(brush, convexHull([...base, ...shift(base, fall(riseOf(tower) * 0.62 * grain))]));
  }
  context.fillStyle = SHADOW_PAINT;
  context.fill();
  const near = grow(view, grain);
  for (const tower of towers) if (boxesMeet(boxAround(outlineOf(tower)), near)) paintTower(brush, tower);
}

/** The bare slab, with the stumps of its columns. */
export function paintFallenTower(brush: Brush, tower: Mass): void {
  const { grain, context } = brush;
  const outline = outlineOf(tower);
  const dust = mix(pick(chanceOf(tower.mass.variant), FINISHES).wall, TERRAIN.paving, 0.6);
  fill(brush, shade(dust, 0.3), outline);
  fill(brush, translucent(TERRAIN.soot, 0.3), within(outline, outline, 0.6 * grain));
  context.setLineDash([0.7, 0.35, 0.25, 0.6, 1.1, 0.3].map((length) => length * grain));
  edge(brush, light(dust, 0.15), 0.13 * grain, within(outline, outline, 0.1 * grain));
  context.setLineDash([]);
}
