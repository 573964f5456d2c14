import { toward } from '../../geometry/angle';
import { type Chance, lump, pick, somewhereIn } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import { middle, type Polygon, rectangle, sidesOf } from '../../geometry/polygon';
import { outlineOf, type Solid } from '../../world/feature';
import { isMass } from '../../world/lands/mass';
import { light, mix, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, clipped, edge, fill, fillDisc, spread, stroke } from './brush';
import { chanceFor } from './noise';

/** How far debris may lie outside a solid's outline, in grains. */
export const DEBRIS_SPILL = 0.5;

// biome-ignore format: a table
const DEBRIS = {
  tile: TERRAIN.tile, slate: TERRAIN.slate, thatch: TERRAIN.thatch, flat: TERRAIN.paving, metal: TERRAIN.metal,
  brick: TERRAIN.brick, barrier: TERRAIN.barrier, fence: TERRAIN.timber,
  traced: TERRAIN.rock, door: TERRAIN.timber, window: TERRAIN.slate,
  tree: TERRAIN.tree, fuel: TERRAIN.soot, rock: TERRAIN.rock, barrels: TERRAIN.metal, tyres: TERRAIN.rubber, scrap: TERRAIN.rust,
  wreck: TERRAIN.rust, container: TERRAIN.metal, rubble: TERRAIN.rock, blockage: TERRAIN.rust, collapse: TERRAIN.asphalt,
  mass: TERRAIN.rock,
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
export function paintRubble(brush: Brush, solid: Solid, debris: string = DEBRIS[stuffOf(solid)]): void {
  const { grain } = brush;
  const chance = chanceFor(brush, solid.id);
  const outline = outlineOf(solid);
  const stuff = stuffOf(solid);
  const girth = girthOf(brush, outline);
  const dust = mix(debris, TERRAIN.paving, 0.55);
  if (solid.kind === 'building') {
    fill(brush, translucent(shade(dust, 0.22), 0.75), outline);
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
    const splinter = chance() < (stuff === 'fence' || stuff === 'door' ? 0.8 : 0.12);
    const shape = splinter
      ? rectangle(at, chance(0.15, 0.4) * grain, 0.04 * grain, chance(0, 180))
      : lump(chance, at, chance(0.035, 0.11) * grain, 4);
    fill(brush, tone(pick(chance, [debris, debris, dust]), chance(-0.45, 0.3)), shape);
  }
  if (solid.kind === 'prop' && stuff === 'tree') {
    fillDisc(brush, shade(TERRAIN.timber, 0.3), solid.centre, solid.width * 0.12);
    fillDisc(brush, light(TERRAIN.timber, 0.4), solid.centre, solid.width * 0.085);
  }
}

/** A ragged hole, with rafters across it if it is in a roof. */
function paintHole(brush: Brush, chance: Chance, solid: Solid, at: Point, radius: number): void {
  const hole = lump(chance, at, radius, 13, 0.5);
  edge(brush, translucent(light(DEBRIS[stuffOf(solid)], 0.3), 0.6), radius * 0.14, hole);
  fill(brush, TERRAIN.soot, hole);
  if (solid.kind !== 'building') return;
  const rafters = spread(radius * 2, 4).map((offset) =>
    [-radius, radius * chance(0, 1.4)].map((end) => toward(toward(at, solid.heading + 90, offset), solid.heading, end)),
  );
  clipped(brush, hole, () => stroke(brush, TERRAIN.timber, radius * 0.12, rafters));
}

/** Soot and holes. More damage adds to them, and leaves the earlier ones where they were. */
export function paintDamage(brush: Brush, solid: Solid): void {
  const chance = chanceFor(brush, `${solid.id} damage`);
  const outline = outlineOf(solid);
  const girth = girthOf(brush, outline);
  const hits = Math.ceil((solid.material.damage / solid.material.integrity) * (3 + girth / 4));
  const size = Math.min(0.6, girth / 19) * brush.grain;
  const isBuilt = isMass(solid) && ['city', 'docks'].includes(solid.mass.land);
  const onlyChars =
    !isBuilt &&
    ['tree', 'rock', 'barrels', 'fuel', 'tyres', 'scrap', 'rubble', 'collapse', 'mass'].includes(stuffOf(solid));
  clipped(brush, outline, () => {
    for (let i = 0; i < hits; i++) {
      const at = between(somewhereOn(chance, outline), middle(outline), 0.2);
      const radius = size * chance(0.65, 1);
      for (const reach of [1.8, 1.3]) {
        fill(brush, translucent(TERRAIN.soot, onlyChars ? 0.32 : 0.16), lump(chance, at, radius * reach, 14));
      }
      if (!onlyChars) paintHole(brush, chance, solid, at, radius);
    }
  });
}
