import { addCells, type Cell, cellKey, sameCell } from '../geometry/grid';
import { distance, type Point } from '../geometry/point';
import { holds, middle, octagon, rectangle } from '../geometry/polygon';
import { type Feature, isSolid } from '../world/feature';
import { newHazard } from '../world/hazard';
import { rounded } from '../world/reshape';
import type { NewFeature } from '../world/scenery';
import { featureIdOn, mainRoadOf, solidOn, withFeature } from './hazards';
import { HEXES, tileAt } from './lattice';
import { spoilsPiece } from './pieces/build';
import { isSafeAtAnySpeed, rampAt, rampsAtLips } from './ramps';
import { GROUND_THREATS, type GroundThreat, isGroundThreat } from './threats';
import { halfWidthOf, isOnRoad, pointOn, type Tile } from './tile';

// What a terrain check adds to a tile, beside its row.

export const EXTRA_KINDS = ['rubble', 'enemy', 'cover', 'ramp', ...GROUND_THREATS] as const;
export type ExtraKind = (typeof EXTRA_KINDS)[number];

export const EXTRA_NAMES: Record<ExtraKind, string> = {
  rubble: 'Rubble',
  enemy: 'Roadside enemy',
  cover: 'Cover',
  ramp: 'Ramp',
  oil: 'Oil',
  ice: 'Ice',
  mud: 'Mud',
  spikes: 'Spike strip',
};

/** `shift` passes over that many of the proposed positions. A null kind leaves it out. */
export interface Extra {
  kind: ExtraKind | null;
  shift: number;
}

export interface TileWithExtras {
  tile: Tile;
  /** Where each extra went, or null if there was no room for it. */
  positions: (Point | null)[];
}

/** Shares of the main road, and the side of it. Alternate sides leave a way to weave through. */
const POSITIONS = [0.5, 0.72, 0.3, 0.61, 0.4, 0.82, 0.2].flatMap((share, index) =>
  [1, -1].map((side) => ({ share, side: index % 2 ? -side : side })),
);
const MIN_GAP = 2.8;
const RAMPS_APART = 2.5;

/** How many hexes a fork runs before its branches are too far apart for one wreck to close both. */
const BEFORE_A_FORK = 6;

/** A blockage lies where there is only one road: before a fork, or after a merge. */
export function withBlockage(tile: Tile, pitch: number): Tile {
  const main = mainRoadOf(tile);
  const joined = main.kind === 'slip' && tile.roads.find(({ kind }) => kind === 'highway');
  const blockage = joined
    ? solidOn({ ...tile, roads: [joined] }, pitch, 'blockage', 0.8, 0)
    : solidOn(tile, pitch, 'blockage', main.start + Math.min(0.3, BEFORE_A_FORK / pitch), 0);
  return withFeature(tile, blockage);
}

export function withExtras(bare: Tile, pitch: number, extras: readonly Extra[]): TileWithExtras {
  let tile = bare;
  const positions = extras.map(({ kind, shift }) => {
    const features = kind ? proposalsFor(tile, pitch, kind) : [];
    const feature = features[shift % features.length];
    if (feature) tile = withFeature(tile, feature);
    return feature ? placeOf(feature) : null;
  });
  return { tile, positions };
}

/** Says which extras found no room, if any: "No room on this tile for: cover, 2 × ramp". */
export function lostExtras(extras: readonly Extra[], positions: TileWithExtras['positions']): string | null {
  const kinds = extras.flatMap(({ kind }, index) => (kind && !positions[index] ? kind : []));
  const lost = [...new Set(kinds)].map((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return `${count > 1 ? `${count} × ` : ''}${EXTRA_NAMES[kind].toLowerCase()}`;
  });
  return lost.length > 0 ? `No room on this tile for: ${lost.join(', ')}` : null;
}

type Placed = Extract<Feature, { centre: Point } | { kind: 'hazard' }>;

const placeOf = (feature: Placed): Point => (feature.kind === 'hazard' ? middle(feature.outline) : feature.centre);

function proposalsFor(tile: Tile, pitch: number, kind: ExtraKind): Placed[] {
  const spread = POSITIONS.flatMap(({ share, side }) => extraOn(tile, pitch, kind, share, side) ?? []);
  if (kind !== 'ramp') return spread;
  const ramps = tile.features.filter((feature) => feature.kind === 'ramp');
  const isFree = (lip: Placed): boolean => ramps.every((ramp) => distance(ramp.centre, placeOf(lip)) >= RAMPS_APART);
  return [...rampsAtLips(tile, pitch).filter(isFree), ...spread];
}

function extraOn(tile: Tile, pitch: number, kind: ExtraKind, share: number, side: number): Placed | null {
  const road = mainRoadOf(tile);
  if (share < road.start + 0.1 || share > road.end - 0.1) return null;
  const half = halfWidthOf(road);
  const wide = road.kind === 'highway';
  const lane = wide ? 1.73 : 0.87;
  const across =
    side * (isGroundThreat(kind) ? lane : { rubble: wide ? 1.9 : 1, ramp: lane, cover: half, enemy: half + 1.4 }[kind]);
  const { degrees, ...point } = pointOn(tile.at, road, pitch, share, across);
  const cell = HEXES.cellAt(point);
  const centre = HEXES.centre(cell);
  const onRoad = tile.roads.some((each) => isOnRoad(tile.at, each, pitch, centre));
  if (!sameCell(tileAt(cell, pitch), tile.at) || (kind === 'enemy' && onRoad) || isCrowded(tile, centre)) return null;
  if (spoilsPiece(tile, pitch, kind, centre)) return null;

  const id = featureIdOn(tile);
  if (kind === 'ramp') {
    const ramp = rampAt(tile, road, cell, degrees);
    return isSafeAtAnySpeed(tile, ramp) ? ramp : null;
  }
  if (isGroundThreat(kind)) return { id, ...badGround(kind, centre, degrees, wide) };
  // A roadside enemy comes with its own cover.
  if (kind !== 'rubble') return { id, kind: 'screen', style: 'thicket', centre, radius: kind === 'cover' ? 2.2 : 1.1 };
  const rubble = solidOn(tile, pitch, 'rubble', share, across);
  return leavesRoadOpen(withFeature(tile, rubble), pitch) ? rubble : null;
}

/** It takes up one side of the road, so that there is a way past. */
function badGround(kind: GroundThreat, centre: Point, degrees: number, wide: boolean): NewFeature<'hazard'> {
  const outline =
    kind === 'spikes'
      ? rectangle(centre, 1.1, wide ? 2.6 : 0.9, degrees)
      : wide
        ? octagon(centre, 2.6)
        : rectangle(centre, 2.6, 0.9, degrees);
  return rounded(newHazard(kind, outline, { name: EXTRA_NAMES[kind] }));
}

function isCrowded({ features }: Tile, point: Point): boolean {
  return features.some((feature) => {
    if (feature.kind === 'hazard') return distance(placeOf(feature), point) < MIN_GAP;
    if (!('centre' in feature)) return false;
    if (!isSolid(feature)) return distance(feature.centre, point) < MIN_GAP;
    return holds(rectangle(feature.centre, feature.length + MIN_GAP, feature.width + MIN_GAP, feature.heading), point);
  });
}

/** Enough for a vehicle in the next hex to pass without touching. */
const CLEARANCE = 0.55;

/** Whether each road can be driven from end to end, as far as rubble goes. */
function leavesRoadOpen(tile: Tile, pitch: number): boolean {
  const heaps = tile.features.flatMap((feature) =>
    feature.kind === 'prop' && feature.prop === 'rubble' ? feature : [],
  );
  const isFree = (point: Point): boolean =>
    tile.roads.some((road) => isOnRoad(tile.at, road, pitch, point)) &&
    heaps.every(({ centre, width }) => distance(centre, point) > width / 2 + CLEARANCE);
  return tile.roads.every((road) => {
    const near = (share: number, cell: Cell): boolean =>
      distance(pointOn(tile.at, road, pitch, share), HEXES.centre(cell)) < 1.3;
    const open = [HEXES.cellAt(pointOn(tile.at, road, pitch, road.start + 0.5 / pitch))];
    const seen = new Set(open.map(cellKey));
    for (const cell of open) {
      if (near(road.end, cell)) return true;
      for (const next of HEXES.directions.map((way) => addCells(cell, way))) {
        if (seen.has(cellKey(next)) || !sameCell(tileAt(next, pitch), tile.at) || !isFree(HEXES.centre(next))) continue;
        seen.add(cellKey(next));
        open.push(next);
      }
    }
    return false;
  });
}
