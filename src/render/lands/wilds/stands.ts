import { toward } from '../../../geometry/angle';
import { chanceOf } from '../../../geometry/chance';
import { boxHolds, grow } from '../../../geometry/polygon';
import { encloses } from '../../../geometry/ring';
import { outlineOf } from '../../../world/feature';
import type { Mass } from '../../../world/lands/mass';
import { light, shade, TERRAIN, translucent } from '../../palette';
import { coat } from '../../road/carriageways';
import { type Brush, fillDisc, shows, stroke } from '../../terrain/brush';
import { swell } from '../../terrain/noise';
import { CONIFER_REACH, type Conifer, paintConiferShadows, paintConifers } from './conifers';
import { deeperThan, facetsOf, type Mesh, meshOver } from './depths';
import { isRock, paintHeights, type Rock } from './heights';

// Lengths are in grains.
const SPACING = 1.2;
const RADIUS = { least: 0.66, most: 1.08 };
/** How far boughs may hang over a stand's outline. */
const EAVES = 0.42;

const FLOORS = { bare: translucent('#22362B', 0.36), snowy: translucent('#6F86B0', 0.16) };

const isLone = ({ mass }: Mass): boolean => mass.form === 'tree';

const loneTree = ({ centre, width, length, mass }: Mass): Conifer => ({
  ...centre,
  radius: Math.min(width, length) * 0.56,
  variety: Math.abs(mass.variant),
});

const meshOf = (brush: Brush, stands: readonly Mass[]): Mesh =>
  meshOver(
    brush,
    stands.map(outlineOf),
    grow(brush.view, CONIFER_REACH * RADIUS.most * brush.grain),
    SPACING * brush.grain,
    1.3,
  );

/** Trees are smaller at the edge, and neighbours tend to be of one green. */
function treesOn(brush: Brush, { soundings }: Mesh): Conifer[] {
  const { grain, seed, view } = brush;
  const near = grow(view, CONIFER_REACH * RADIUS.most * grain);
  return soundings
    .filter((at) => at.depth > 0 && boxHolds(near, at))
    .map((at) => {
      const chance = chanceOf(seed, Math.round(at.x * 9), Math.round(at.y * 9));
      const radius = Math.min(at.depth + EAVES, chance(RADIUS.least, RADIUS.most)) * grain;
      return { x: at.x, y: at.y, radius, variety: Math.floor(10 + 2.5 * swell(brush, at, 6 * grain) + chance(0, 4)) };
    });
}

export const sapling =
  (snowy: boolean): Rock['grow'] =>
  (brush, chance, { x, y }) => {
    const trees = [{ x, y, radius: chance(0.32, 0.52) * brush.grain, variety: Math.floor(chance(0, 8)) }];
    paintConiferShadows(brush, trees, snowy);
    paintConifers(brush, trees, snowy);
  };

/** Crags, and the trees that grow round them and lean over their feet. */
export function paintWoods(brush: Brush, masses: readonly Mass[], rock: Rock, snowy: boolean): void {
  const crags = masses.filter(isRock);
  const mesh = meshOf(
    brush,
    masses.filter((each) => !isRock(each) && !isLone(each)),
  );
  coat(
    brush,
    snowy ? FLOORS.snowy : FLOORS.bare,
    facetsOf(mesh).map((facet) => deeperThan(facet, 0.15)),
  );
  const bare = crags.map(outlineOf);
  const trees = [
    ...treesOn(brush, mesh).filter((tree) => !bare.some((crag) => encloses(crag, tree))),
    ...masses.filter(isLone).map(loneTree),
  ];
  if (shows(brush, 0.2 * brush.grain)) paintConiferShadows(brush, trees, snowy);
  paintHeights(brush, crags, rock);
  paintConifers(brush, trees, snowy);
}

/** A stump where each tree stood, and its trunk if that lies within the outline. */
export function paintFelled(brush: Brush, stand: Mass): void {
  const outline = outlineOf(stand);
  for (const tree of isLone(stand) ? [loneTree(stand)] : treesOn(brush, meshOf(brush, [stand]))) {
    const { radius } = tree;
    const tip = toward(tree, 200 * swell(brush, tree, 3 * brush.grain), radius * 1.4);
    if (encloses(outline, tip)) stroke(brush, shade(TERRAIN.timber, 0.25), radius * 0.14, [[tree, tip]]);
    fillDisc(brush, shade(TERRAIN.timber, 0.4), tree, radius * 0.2);
    fillDisc(brush, light(TERRAIN.timber, 0.45), tree, radius * 0.14);
  }
}
