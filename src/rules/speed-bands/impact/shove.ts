import type { FeatureOf, Solid, Step } from '../../kit';
import {
  boxAround,
  convexHull,
  distance,
  featuresInBox,
  gridOf,
  isOnMap,
  laneOf,
  outlineOf,
  overlap,
  sceneryObstacles,
  stridesFrom,
  surroundingsOf,
  tileIdFor,
  toward,
  unitObstacle,
} from '../../kit';
import type { SeenUnit } from '../public-sheet';
import type { TableView } from '../task';

// Scenery that a vehicle can push. It is not on the grid, so it slides by parts of a cell.

type Prop = FeatureOf<'prop'>;

const MOVABLE: ReadonlySet<Prop['prop']> = new Set(['barrels', 'tyres', 'wreck', 'container']);
const CELLS_A_STEP = 0.25;

export const isMovable = (solid: Solid): solid is Prop => solid.kind === 'prop' && MOVABLE.has(solid.prop);

function canSlide(view: TableView, from: Prop, to: Prop): boolean {
  // On a road, a feature belongs to its tile.
  if (!isOnMap(view, gridOf(view.scene).cellAt(to.centre)) || tileIdFor(view, to) !== tileIdFor(view, from))
    return false;
  const start = outlineOf(from);
  const swept = convexHull([...start, ...outlineOf(to)]);
  const units = view.all('unit').filter(({ present, pose }) => present && pose.altitude === 0);
  // Scenery may be drawn overlapping, and does not hold on to what it already touches.
  return [...sceneryObstacles(featuresInBox(view, boxAround(swept))), ...units.map(unitObstacle)].every(
    ({ id, outline }) => id === from.id || !overlap(swept, outline) || overlap(start, outline),
  );
}

/** Each position that a prop passes through, from where it is until it has gone so far or meets something. */
function slide(view: TableView, prop: Prop, degrees: number, cells: number): Prop[] {
  const positions = [prop];
  for (let gone = CELLS_A_STEP; gone <= cells; gone += CELLS_A_STEP) {
    const next = { ...prop, centre: toward(prop.centre, degrees, gone) };
    if (!canSlide(view, positions.at(-1) as Prop, next)) break;
    positions.push(next);
  }
  return positions;
}

export const pushedProp = (view: TableView, prop: Prop, degrees: number, cells: number): Prop =>
  slide(view, prop, degrees, cells).at(-1) as Prop;

/** The prop, moved to the nearer side of a rammer's path if it is on it. There is none if it has no room. */
export function propOffPath(
  view: TableView,
  prop: Prop,
  degrees: number,
  rammer: SeenUnit,
  steps: Step[],
): Prop | undefined {
  const lane = laneOf(surroundingsOf(view, rammer), stridesFrom(view.scene, rammer, steps));
  const isClear = (position: Prop): boolean => !lane.some(({ outline }) => overlap(outline, outlineOf(position)));
  const furthest = prop.length + prop.width + rammer.footprint.length + rammer.footprint.width;
  return [90, -90]
    .flatMap((side) => slide(view, prop, degrees + side, furthest).find(isClear) ?? [])
    .sort((a, b) => distance(a.centre, prop.centre) - distance(b.centre, prop.centre))[0];
}
