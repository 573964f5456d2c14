import { distance, type Point } from '../../geometry/point';
import { boxAround, overlap, type Polygon } from '../../geometry/polygon';
import { type FeatureOf, isFuel, isRubble, isStanding, outlineOf, type Solid } from '../../world/feature';
import { discAround } from '../../world/fog';
import { unitObstacle } from '../../world/obstacle';
import { enlargementOf } from '../../world/scenery';
import type { Unit } from '../../world/unit';
import { type Reader, Transaction } from '../store/state';
import { damageSolid, featuresInBox } from './scenery';
import { seesPastScenery } from './sight';
import { faceOf, nearestOn, placeAt } from './spot';

// Fuel barrels going up. What a card shows and what then happens both come from `chainFrom`.

export type Fuel = FeatureOf<'prop'>;

/** In cells past the barrels' edge, before the scale's enlargement. */
const REACH = 1.5;
/** Ruling: no more than this go up at once, which bounds the work and the wait. */
export const MAX_IN_A_CHAIN = 50;

export interface Explosion {
  fuel: Fuel;
  /** In cells. */
  radius: number;
  outline: Polygon;
  units: Unit[];
  /** Apart from other fuel. */
  solids: Solid[];
}

/** The solids in an outline that nothing shelters from `source`. */
function solidsIn(view: Reader, source: Point, outline: Polygon, counts: (solid: Solid) => boolean): Solid[] {
  return featuresInBox(view, boxAround(outline))
    .filter(isStanding)
    .filter((solid) => {
      if (!counts(solid) || !overlap(outlineOf(solid), outline)) return false;
      const face = { ...placeAt(faceOf(solid, source, nearestOn(solid, source))), id: solid.id };
      return seesPastScenery(view, placeAt(source), face, {});
    });
}

/** The fuel that a weapon's blast or cone would set off. */
export const fuelIn = (view: Reader, { source, outline }: { source: Point; outline: Polygon }): Fuel[] =>
  solidsIn(view, source, outline, isFuel).filter(isFuel);

/** Each explosion that these barrels lead to, in order. A wall shelters for the whole chain, even one that it breaks. */
export function chainFrom(view: Reader, first: readonly Fuel[]): Explosion[] {
  const after = new Transaction(view);
  const chain: Fuel[] = [];
  const light = (barrels: readonly Fuel[]): void => {
    for (const fuel of barrels.slice(0, MAX_IN_A_CHAIN - chain.length)) {
      if (!isRubble(fuel)) damageSolid(after, fuel, fuel.material.integrity);
      chain.push(fuel);
    }
  };
  light(first);
  const explosions: Explosion[] = [];
  // The list grows as it is walked.
  for (const fuel of chain) {
    const { centre } = fuel;
    const radius = fuel.width / 2 + REACH * enlargementOf(view.scene);
    const outline = discAround(centre, radius);
    const solids = solidsIn(after, centre, outline, () => true);
    const units = view.all('unit').filter((unit) => {
      if (!unit.present || unit.pose.altitude > 0 || !overlap(unitObstacle(unit).outline, outline)) return false;
      return seesPastScenery(after, placeAt(centre), unit, {});
    });
    light(solids.filter(isFuel).sort((a, b) => distance(centre, a.centre) - distance(centre, b.centre)));
    explosions.push({ fuel, radius, outline, units, solids: solids.filter((solid) => !isFuel(solid)) });
  }
  return explosions;
}
