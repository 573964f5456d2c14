import { bearing } from '../../geometry/angle';
import { indexByBox } from '../../geometry/box-index';
import { clipTo } from '../../geometry/clip';
import { between, distance, type Point } from '../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  convexHull,
  grow,
  middle,
  overlap,
  type Polygon,
  rectangle,
  sidesOf,
} from '../../geometry/polygon';
import { outlineAt } from '../../geometry/pose';
import { visibleArea, type Wedge } from '../../geometry/visible-area';
import { HEXES, tileId, tileOutline } from '../../road-tiles/lattice';
import { type Cliff, isBelow, isOnRoad, pointOnCliff, type Tile } from '../../road-tiles/tile';
import type { Feature } from '../../world/feature';
import { type Obstruction, obstructionOf, standing } from '../../world/obstruction';
import { boundsOf } from '../../world/scene';
import { type End, isOpaque, type Sight, sightAmong } from '../../world/sight';
import type { Placed, Unit } from '../../world/unit';
import type { SightOptions } from '../store/records';
import type { Reader } from '../store/state';
import { BRINK_WIDTH, CLIFF_METRES, Levels } from './cliff-sight';
import { roadOf } from './scenery';

export interface SightLine {
  sight: Sight;
  /** What blocks the line, or else what gives cover, nearest to the first end first. */
  inTheWay: { id: string; name: string; outline: Polygon }[];
}

const ALTITUDE_METRES = [0, 10, 50];
/** A bare point. It has just enough width to see past something that its line only grazes. */
export const SPECK: Unit['footprint'] = { length: 1e-4, width: 1e-4, height: 1.8 };
const TOUCHING = 0.02;
/** For a box of more tiles than this, it is quicker to go through those that have been laid. */
const TILES_LOOKED_UP = 400;

// Records never change.
const obstructions = new WeakMap<Feature, Obstruction | null>();
const reliefs = new WeakMap<Tile, Obstruction[]>();

function knownObstructionOf(feature: Feature): Obstruction | null {
  if (!obstructions.has(feature)) obstructions.set(feature, obstructionOf(feature));
  return obstructions.get(feature) ?? null;
}

const groundOn = ({ at, cliffs }: Tile, pitch: number, point: Point): number =>
  cliffs.some((cliff) => isBelow(at, cliff, pitch, point)) ? -CLIFF_METRES : 0;

/** A cliff's line, in pieces about a cell long. Ruling: it is open where a road with barriers runs down through it. */
function brinkOf({ at, roads }: Tile, cliff: Cliff, pitch: number): Polygon[] {
  const border = tileOutline(at, pitch);
  return Array.from({ length: 2 * pitch }, (_, i) => {
    const [from, to] = [pointOnCliff(at, cliff, pitch, i - pitch), pointOnCliff(at, cliff, pitch, i + 1 - pitch)];
    return clipTo(rectangle(between(from, to, 0.5), distance(from, to), BRINK_WIDTH, bearing(from, to)), border);
  }).filter(
    (piece) => piece.length > 0 && roads.every((road) => road.fades || !isOnRoad(at, road, pitch, middle(piece))),
  );
}

function obstructionsOn(tile: Tile, pitch: number): Obstruction[] {
  const known = reliefs.get(tile);
  if (known) return known;
  const scenery = tile.features
    .flatMap((feature) => obstructionOf(feature) ?? [])
    .map((each) => ({ ...each, top: each.top + groundOn(tile, pitch, middle(each.outline)) }));
  const brinks = tile.cliffs.flatMap((cliff, i) =>
    brinkOf(tile, cliff, pitch).map((piece) =>
      standing({ id: `${tileId(tile.at)} cliff ${i}`, name: 'Cliff' }, piece, 0),
    ),
  );
  const relief = [...scenery, ...brinks];
  reliefs.set(tile, relief);
  return relief;
}

function sceneryIn(view: Reader, box: Box, levels: Levels | null): Obstruction[] {
  const road = roadOf(view);
  if (!road) {
    const scenery = view.featuresIn(box).flatMap((feature) => knownObstructionOf(feature) ?? []);
    return levels?.among(scenery, box) ?? scenery;
  }
  // Scenery may overhang its tile.
  const around = grow(box, road.pitch / 2);
  const count = ((around.right - around.left) * (around.bottom - around.top)) / road.pitch ** 2;
  const tiles = count > TILES_LOOKED_UP ? view.all('tile') : road.tilesIn(around);
  return tiles.flatMap((tile) => obstructionsOn(tile, road.pitch).filter((each) => boxesMeet(each.box, box)));
}

const isUnit = (end: Placed | Point): end is Placed => 'pose' in end;
const footprintOf = (end: Placed | Point): Unit['footprint'] => (isUnit(end) ? end.footprint : SPECK);

const centreOf = (end: Placed | Point): Point => (isUnit(end) ? end.pose : end);

/** They are counted from halfway, so that both ends get the same answer. */
function levelsBetween(view: Reader, a: Placed | Point, b: Placed | Point): Levels | null {
  const reach = Math.max(footprintOf(a).length, footprintOf(b).length);
  const [from, to] = [centreOf(a), centreOf(b)];
  return Levels.within(view, grow(boxAround([from, to]), reach), between(from, to, 0.5));
}

function endOf(view: Reader, end: Placed | Point, options: SightOptions, levels: Levels | null): End {
  const { altitudeMetres = ALTITUDE_METRES } = options;
  const pose = isUnit(end) ? end.pose : { x: end.x, y: end.y, heading: 0, altitude: 0 };
  const footprint = footprintOf(end);
  const road = roadOf(view);
  const tile = road?.tileUnder(HEXES.cellAt(pose));
  const ground = road && tile ? groundOn(tile, road.pitch, pose) : (levels?.groundAt(pose) ?? 0);
  const base = ground + (altitudeMetres[pose.altitude] ?? altitudeMetres.at(-1) ?? 0);
  return { centre: pose, outline: outlineAt(footprint, pose), base, top: base + footprint.height };
}

/** Ruling: a unit is in the way only if it is taller than the shorter end. An unseen one would be given away. */
function unitsIn(
  view: Reader,
  box: Box,
  ends: readonly (Placed | Point)[],
  options: SightOptions,
  levels: Levels | null,
): Obstruction[] {
  const shortest = Math.min(...ends.map((end) => footprintOf(end).height));
  const own = ends.filter(isUnit).map(({ id }) => id);
  return view.all('unit').flatMap((unit) => {
    const { length, width, height } = unit.footprint;
    if (!unit.present || unit.hidden || unit.fogged || height <= shortest || own.includes(unit.id)) return [];
    if (!boxHolds(grow(box, (length + width) / 2), unit.pose)) return [];
    const { outline, base, top } = endOf(view, unit, options, levels);
    return { ...standing(unit, outline, top), ...(unit.pose.altitude > 0 && { base }) };
  });
}

/** A spot on a solid has that solid's id, and is not hidden by it. */
const sceneryBetween = (view: Reader, box: Box, end: Placed | Point, levels: Levels | null): Obstruction[] =>
  isUnit(end) && end.footprint.width === SPECK.width
    ? sceneryIn(view, box, levels).filter(({ id }) => id !== end.id)
    : sceneryIn(view, box, levels);

/** Whether two units or points see each other. The answer is the same from either end. */
export function sightLine(view: Reader, a: Placed | Point, b: Placed | Point, options: SightOptions = {}): SightLine {
  const levels = levelsBetween(view, a, b);
  const [from, to] = [endOf(view, a, options, levels), endOf(view, b, options, levels)];
  const box = boxAround([...from.outline, ...to.outline]);
  const { sight, inTheWay } = sightAmong(
    from,
    to,
    sceneryBetween(view, box, b, levels).concat(unitsIn(view, box, [a, b], options, levels)),
  );
  // A cliff comes in many pieces, and is named once.
  const named = new Map<string, SightLine['inTheWay'][number]>();
  for (const { id, name, outline } of inTheWay) {
    const earlier = named.get(id)?.outline;
    named.set(id, { id, name, outline: earlier ? convexHull([...earlier, ...outline]) : outline });
  }
  return { sight, inTheWay: [...named.values()] };
}

/**
 * The outline of the part of a wedge that is seen from a point or a unit's centre, level with its top. It starts at the centre
 * unless the wedge is a whole circle.
 */
export function visibleFan(view: Reader, from: Unit | Point, arc: Wedge, options: SightOptions = {}): Point[] {
  const { left, top, right, bottom } = boundsOf(view.scene);
  const range = Number.isFinite(arc.range) ? arc.range : Math.hypot(right - left, bottom - top);
  const around = grow(boxAround([centreOf(from)]), range);
  const levels = Levels.within(view, around, centreOf(from));
  const eye = endOf(view, from, options, levels);
  const units = unitsIn(view, around, [from], options, levels);
  return visibleArea(eye.centre, { ...arc, range }, (box) =>
    sceneryIn(view, box, levels).concat(units).filter(cutting(eye)),
  );
}

const cutting =
  (eye: End) =>
  (each: Obstruction): boolean =>
    each.top > eye.top && each.base < eye.top && isOpaque(each, eye);

// Ruling: only scenery casts fog. A unit's shadow would show where it stands.

export function seesPastScenery(view: Reader, a: Placed, b: Placed, options: SightOptions): boolean {
  const levels = levelsBetween(view, a, b);
  const [from, to] = [endOf(view, a, options, levels), endOf(view, b, options, levels)];
  return (
    sightAmong(from, to, sceneryBetween(view, boxAround([...from.outline, ...to.outline]), b, levels)).sight !==
    'blocked'
  );
}

/** The fan all round a unit, and the whole outline of each thing that cuts it short. */
export function groundInSight(view: Reader, unit: Unit, range: number, options: SightOptions): Polygon[] {
  return groundBefore(view, unit, { degrees: 0, width: 360, range }, options);
}

/** The same within a wedge, and past whatever does not count. */
export function groundBefore(
  view: Reader,
  from: Placed,
  wedge: Wedge,
  options: SightOptions,
  counts: (obstruction: Obstruction) => boolean = () => true,
): Polygon[] {
  const around = grow(boxAround([from.pose]), wedge.range);
  const levels = Levels.within(view, around, from.pose);
  const eye = endOf(view, from, options, levels);
  const near = sceneryIn(view, around, levels).filter(cutting(eye)).filter(counts);
  const nearIn = indexByBox(near);
  const fan = visibleArea(eye.centre, wedge, nearIn);
  const faced = sidesOf(fan).flatMap(([a, b]) => {
    const spot = rectangle(between(a, b, 0.5), TOUCHING, TOUCHING, 0);
    return nearIn(boxAround(spot)).filter(({ outline }) => overlap(spot, outline));
  });
  return [fan, ...new Set(faced.map(({ outline }) => outline))];
}
