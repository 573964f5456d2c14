import { bearing, toward, wrap } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import { convexHull, octagon, type Polygon, rectangle } from '../../geometry/polygon';
import { type Feature, type FeatureOf, isSolid, outlineOf } from '../../world/feature';
import { roomForPiece } from '../pieces/build';
import { type Cliff, halfWidthOf, pointOn, pointOnCliff, type Roadway, roadAtEdge, type Tile } from '../tile';
import type { Layout, Place } from './layout';

// The ground that scenery must leave open.

/** Room for a truck in the nearest row of hexes, whichever way the way runs. */
export const WAY_WIDTH = 2.2;
/** Room to turn where ways meet. */
const YARD_WIDTH = 3.6;
const CHORDS_AN_ARC = 4;
const CLIFF_WIDTH = 3;
/** The longest flight from a ramp, and a hex to land in. */
const LANDING = 12;
/** Room to drive round an extra. */
const ELBOW_ROOM = 1.5;

/** A straight way, a little longer than its line so that it joins the next round a corner. */
export const strip = (from: Point, to: Point, width = WAY_WIDTH): Polygon =>
  rectangle(between(from, to, 0.5), distance(from, to) + width / 2, width, bearing(from, to));

const stripsAlong = (line: readonly Point[], width?: number): Polygon[] =>
  line.slice(1).map((to, index) => strip(line[index] as Point, to, width));

/** All of a road's line is kept open, since what is not built is run up to or jumped on to. */
function bedOf({ at, pitch }: Place, road: Roadway, verge: number): Polygon[] {
  const chords = road.turn === 0 ? 1 : CHORDS_AN_ARC;
  const reach = halfWidthOf(road) + verge;
  // The outside of a bend bulges past its chord.
  const bulge = road.turn === 0 ? 0 : 0.01 * (pitch + reach);
  const sides = [-1, 1].map((side) => side * (reach + (side === road.turn ? 0 : bulge)));
  return Array.from({ length: chords }, (_, chord) =>
    convexHull(
      [chord - 0.02, chord + 1.02].flatMap((end) => sides.map((side) => pointOn(at, road, pitch, end / chords, side))),
    ),
  );
}

function brinkOf({ at, pitch }: Place, cliff: Cliff): Polygon[] {
  const shares = cliff.bend === 0 ? [-0.6, 0.6] : [-0.6, -0.3, 0, 0.3, 0.6];
  return stripsAlong(
    shares.map((share) => pointOnCliff(at, cliff, pitch, share * pitch)),
    CLIFF_WIDTH + pitch * 0.1,
  );
}

/** The run up to a ramp, and all the ground that a flight from it may come down on. */
export const landingOf = ({ centre, heading, width }: FeatureOf<'ramp'>): Polygon =>
  strip(toward(centre, heading, -3), toward(centre, heading, LANDING), width + ELBOW_ROOM);

function roomFor(feature: Feature): Polygon[] {
  if (feature.kind === 'ramp') return [landingOf(feature)];
  if (feature.kind === 'screen') return [octagon(feature.centre, 2 * feature.radius + ELBOW_ROOM)];
  if (feature.kind === 'hazard' || feature.kind === 'area') return [convexHull(feature.outline)];
  if (feature.kind === 'road') return stripsAlong(feature.line, feature.width + ELBOW_ROOM);
  return isSolid(feature) ? [outlineOf(feature)] : [];
}

/** An edge that a road meets needs no other way. */
function spokesOf({ centre, gates }: Place, tile: Tile): Point[][] {
  return gates.flatMap((gate, edge) => (roadAtEdge(tile, edge) ? [] : [[gate, centre]]));
}

/** A land's own ways may wind, so whoever enters off the road is also given a straight run across. */
function runAcross({ gates }: Place, { heading, roads }: Tile): Point[][] {
  if (roads.some((road) => road.heading === heading)) return [];
  return [[heading + 3, heading].map((edge) => gates[wrap(edge, 6)] as Point)];
}

export function clearingsOn(place: Place, tile: Tile, layouts: readonly Layout[], isLaid = true): Polygon[] {
  const { at, pitch, centre } = place;
  const verge = Math.max(...layouts.map((layout) => layout.verge));
  // Where lands meet, neither one's own ways would go right across.
  const own = layouts.length === 1 ? layouts[0]?.ways?.(place) : undefined;
  const bends = tile.roads.filter(({ turn }) => turn !== 0).map((road) => [centre, pointOn(at, road, pitch, 0.5)]);
  const shut = own ? (layouts[0]?.shutGates?.(place) ?? []) : [];
  return [
    ...tile.roads.flatMap((road) => bedOf(place, road, verge)),
    ...(own ?? [...spokesOf(place, tile), ...bends]).flatMap((line) => stripsAlong(line)),
    ...(own ? [] : [octagon(centre, YARD_WIDTH)]),
    ...(own && isLaid ? runAcross(place, tile) : []).flatMap((line) => stripsAlong(line)),
    ...place.gates
      .filter((gate) => !shut.includes(gate))
      .map((gate) => rectangle(gate, WAY_WIDTH, WAY_WIDTH, bearing(centre, gate))),
    ...tile.cliffs.flatMap((cliff) => brinkOf(place, cliff)),
    ...tile.features.flatMap(roomFor),
    ...roomForPiece(tile, pitch),
  ];
}
