import { type FeatureOf, isRubble, type Solid } from '../../world/feature';
import { LANDS } from '../../world/lands/land';
import { isMass } from '../../world/lands/mass';
import { lookAt, lookOf } from '../lands/looks';
import { paintBlockage } from './blockages';
import type { Brush } from './brush';
import { lengthwise, paintBuilding } from './buildings';
import { paintCollapse } from './collapses';
import { paintDamage, paintRubble } from './damage';
import { paintContainer, paintScorch, paintWreck } from './hulks';
import { paintBarrels, paintFuel, paintScrap, paintTyres } from './junk';
import { chanceFor } from './noise';
import { paintHeap, paintRock } from './rocks';
import { paintShadows } from './shadows';
import { paintTree } from './trees';
import { paintWall } from './walls';

const ROUND_PAINTERS = {
  tree: paintTree,
  rock: paintRock,
  barrels: paintBarrels,
  fuel: paintFuel,
  tyres: paintTyres,
  scrap: paintScrap,
  rubble: paintHeap,
  // One that names no land.
  mass: paintRock,
};

function paintProp(brush: Brush, prop: FeatureOf<'prop'>): void {
  const chance = chanceFor(brush, prop.id);
  if (prop.prop === 'container') paintContainer(brush, chance, lengthwise(prop));
  else if (prop.prop === 'wreck') paintWreck(brush, chance, lengthwise(prop));
  else if (prop.prop === 'blockage') paintBlockage(brush, chance, lengthwise(prop));
  else if (prop.prop === 'collapse') paintCollapse(brush, chance, lengthwise(prop));
  else ROUND_PAINTERS[prop.prop](brush, chance, prop.centre, prop.width / 2, lookAt(brush, prop.centre)?.stone);
}

/** Taller things are painted later. */
function storeyOf(solid: Solid): number {
  if (solid.kind === 'prop') return solid.prop === 'tree' ? 3 : solid.prop === 'collapse' ? -1 : 1;
  return solid.kind === 'building' ? 2 : solid.secret ? 1 : 0;
}

/** What solids leave flat on the ground, under the grid. */
export function paintRemains(brush: Brush, solids: readonly Solid[]): void {
  for (const mass of solids.filter(isRubble).filter(isMass)) lookOf(mass.mass.land).paintRemains?.(brush, mass);
  for (const solid of solids) {
    if (solid.kind === 'prop' && (solid.prop === 'wreck' || (solid.spent && isRubble(solid)))) {
      paintScorch(brush, chanceFor(brush, solid.id), lengthwise(solid));
    }
    if (isRubble(solid)) paintRubble(brush, solid, isMass(solid) ? lookOf(solid.mass.land).stone : undefined);
  }
}

export function paintStanding(brush: Brush, solids: readonly Solid[]): void {
  const standing = solids.filter((solid) => !isRubble(solid)).sort((a, b) => storeyOf(a) - storeyOf(b));
  paintShadows(brush, standing);
  const masses = standing.filter(isMass);
  for (const land of LANDS) {
    const own = masses.filter(({ mass }) => mass.land === land);
    if (own.length > 0) lookOf(land).paintMasses(brush, own);
  }
  for (const solid of standing) {
    if (solid.kind === 'wall') paintWall(brush, solid);
    else if (solid.kind === 'building') paintBuilding(brush, solid);
    else if (!solid.mass) paintProp(brush, solid);
    if (solid.material.damage > 0) paintDamage(brush, solid);
  }
}
