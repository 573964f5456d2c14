import { toward } from '../../../geometry/angle';
import { distanceTo } from '../../../geometry/carve';
import { octagon, type Polygon } from '../../../geometry/polygon';
import { landingOf, strip, WAY_WIDTH } from '../../../road-tiles/lands/clearings';
import { type LayoutOf, withScenery } from '../../../road-tiles/lands/scenery';
import { edgeBetween, HEXES, neighbourOf, tileAt, tileOutline } from '../../../road-tiles/lattice';
import type { Road } from '../../../road-tiles/road';
import { roadAtEdge, type Tile } from '../../../road-tiles/tile';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../../store/state';
import { roadOf } from '../scenery';

/** About the longest move that a vehicle must make, in cells. */
const RUN = 12;
/** A unit this near a tile's border is crossing it. */
const AT_THE_BORDER = 1.5;

/** The ground that a unit stands on, and unless a road leads it in, the line straight ahead of it. */
function roomFor({ pose, footprint }: Unit, tile: Tile, road: Road): Polygon[] {
  const away = distanceTo(tileOutline(tile.at, road.pitch), pose);
  if (away > RUN) return [];
  const cell = HEXES.cellAt(pose);
  const edge = edgeBetween(tile.at, tileAt(cell, road.pitch));
  const stand = octagon(pose, 1.1 * Math.hypot(footprint.length, footprint.width) + 1);
  if (road.isRoad(cell) && (edge < 0 || roadAtEdge(tile, edge))) return [stand];
  const run = away < AT_THE_BORDER ? 1.2 * road.pitch + AT_THE_BORDER : RUN;
  return [stand, strip(pose, toward(pose, pose.heading, run), Math.max(WAY_WIDTH, footprint.width + 1))];
}

/**
 * A tile with its land's scenery, kept out of the way of the units and ramps round it. The gap left for an unseen unit
 * would give it away, so only the `entrant` has one.
 */
export function landscaped(view: Reader, tile: Tile, layoutOf: LayoutOf, entrant?: string): Tile {
  const road = roadOf(view) as Road;
  const units = view
    .all('unit')
    .filter(
      ({ id, present, pose, hidden, fogged }) =>
        present && pose.altitude === 0 && (id === entrant || !(hidden || fogged)),
    );
  const ramps = HEXES.directions
    .flatMap((_, edge) => road.tile(neighbourOf(tile.at, edge))?.features ?? [])
    .filter((feature) => feature.kind === 'ramp');
  const open = [...units.flatMap((unit) => roomFor(unit, tile, road)), ...ramps.map(landingOf)];
  return withScenery(view.scene, tile, layoutOf, open);
}
