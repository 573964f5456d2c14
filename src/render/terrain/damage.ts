import { toward } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import { middle, type Polygon, rectangle, sidesOf } from '../../geometry/polygon';
import { outlineOf, type Solid } from '../../world/feature';
import { light, mix, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, clipped, fill, fillDisc, spread, stroke } from './brush';
import { type Chance, chanceFor, lump, pick, somewhereIn } from './noise';

/** How far debris may lie outside a solid's outline, in grains. */
export const DEBRIS_SPILL = 0.5;

// biome-ignore format: a table
const DEBRIS = {
  tile: TERRAIN.tile, slate: TERRAIN.slate, thatch: TERRAIN.thatch, flat: TERRAIN.paving, metal: TERRAIN.metal,
  brick: TERRAIN.brick, barrier: TERRAIN.barrier, fence: TERRAIN.timber,
  tree: TERRAIN.tree, rock: TERRAIN.rock, barrels: TERRAIN.metal, tyres: TERRAIN.rubber, scrap: TERRAIN.rust,
  wreck: TERRAIN.rust, container: TERRAIN.metal,
};

const stuffOf = (solid: Solid): keyof typeof DEBRIS =>
  solid.kind === 'building' ? solid.roof : solid.kind === 'wall' ? solid.style : solid.prop;

/** How many grains a solid measures round, which sets how many marks it takes. */
const girthOf = (brush: Brush, outline: Polygon): number =>
  sidesOf(outline).reduce((sum, side) => sum + distance(...side), 0) / brush.grain;

function somewhereOn(chance: Chance, outline: Polygon): Point {
  const [from, to] = pick(chance, sidesOf(outline));
  return between(middle(outline), between(from, to, chance()), Math.sqrt(chance()));
}

/** Rubble is pale, loose and casts no shadow, so that it reads as ground to drive over. */
export function paintRubble(brush: Brush, solid: Solid): void {
  const { grain } = brush;
  const chance = chanceFor(brush, solid.id);
  const outline = outlineOf(solid);
  const stuff = stuffOf(solid);
  const girth = girthOf(brush, outline);
  const dust = mix(DEBRIS[stuff], TERRAIN.paving, 0.55);
  if (solid.kind === 'building') {
    fill(brush, translucent(shade(dust, 0.15), 0.55), outline);
    const footings = sidesOf(outline).flatMap(([from, to]) =>
      spread(1, 5).flatMap((at) => (chance() < 0.55 ? [[0.4, 0.6].map((end) => between(from, to, at + end))] : [])),
    );
    stroke(brush, translucent(TERRAIN.barrier, 0.45), 0.12 * grain, footings);
  }
  for (let i = 0; i < girth * 2; i++) {
    fill(brush, translucent(dust, 0.2), lump(chance, somewhereOn(chance, outline), chance(0.2, 0.42) * grain, 9));
  }
  for (let i = 0; i < Math.min(400, girth * (4 + girth / 2)); i++) {
    const at = somewhereIn(chance, somewhereOn(chance, outline), 0.25 * grain);
    const splinter = chance() < (stuff === 'fence' ? 0.8 : 0.12);
    const shape = splinter
      ? rectangle(at, chance(0.15, 0.4) * grain, 0.04 * grain, chance(0, 180))
      : lump(chance, at, chance(0.035, 0.11) * grain, 4);
    fill(brush, tone(pick(chance, [DEBRIS[stuff], DEBRIS[stuff], dust]), chance(-0.3, 0.2)), shape);
  }
  if (solid.kind === 'prop' && stuff === 'tree') {
    fillDisc(brush, shade(TERRAIN.timber, 0.3), solid.centre, solid.width * 0.12);
    fillDisc(brush, light(TERRAIN.timber, 0.4), solid.centre, solid.width * 0.085);
  }
}

/** Holes and cracks. More damage adds to them, and leaves the earlier ones where they were. */
export function paintDamage(brush: Brush, solid: Solid): void {
  const chance = chanceFor(brush, `${solid.id} damage`);
  const outline = outlineOf(solid);
  const girth = girthOf(brush, outline);
  const hits = Math.ceil((solid.material.damage / solid.material.integrity) * (2 + girth / 2));
  const size = Math.min(0.42, girth / 24) * brush.grain;
  clipped(brush, outline, () => {
    for (let i = 0; i < hits; i++) {
      const at = between(somewhereOn(chance, outline), middle(outline), 0.25);
      const radius = size * chance(0.6, 1);
      const cracks = spread(360, 5).map((degrees) => {
        const bend = toward(at, degrees + chance(-30, 30), radius * chance(0.9, 1.3));
        return [at, bend, toward(bend, degrees + chance(-55, 55), radius * 0.7)];
      });
      fill(brush, translucent(TERRAIN.soot, 0.25), lump(chance, at, radius * 1.6, 12));
      stroke(brush, translucent(TERRAIN.soot, 0.7), radius * 0.08, cracks);
      fill(brush, light(DEBRIS[stuffOf(solid)], 0.25), lump(chance, at, radius * 0.95, 9, 0.45));
      fill(brush, TERRAIN.soot, lump(chance, at, radius * 0.8, 9, 0.45));
    }
  });
}
