import { toward } from '../../geometry/angle';
import { areaOf, breadthOf, within, without } from '../../geometry/carve';
import { type Chance, chanceOf, lump, pick, somewhereIn } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { convexHull, octagon, overlap, type Polygon, rectangle } from '../../geometry/polygon';
import { isSolid, outlineOf } from '../../world/feature';
import { type HazardStyle, newHazard } from '../../world/hazard';
import { type MassKind, mass } from '../../world/lands/mass';
import { treeOf } from '../../world/lands/wilds';
import { building, LAMP_REACH, lamp, type NewFeature, prop, xyOf } from '../../world/scenery';
import { WAY_WIDTH } from './clearings';
import type { Place, Plot } from './layout';
import { hasCourse } from './watercourse';

// What the canyon, the forest pass and the snow share. Roads and ways cross a tile's edges at their middles, so the room
// for a large mass is round a corner, and each of the three tiles there holds a part of it.

/** A corner of a tile. All three tiles there draw the same series, as long as each draws all of it. */
export interface Corner {
  at: Point;
  chance: Chance;
}

export function cornersOf({ outline, seed, pitch }: Plot): Corner[] {
  return outline.map((at) => ({
    at,
    chance: chanceOf(seed, Math.round((2 * at.x) / pitch), Math.round((2 * Math.sqrt(3) * at.y) / pitch), 21),
  }));
}

/** A series for the tile alone. */
export const chanceOn = ({ seed, at }: Place, key: number): Chance => chanceOf(seed, at.q, at.r, key);

export const largest = (parts: readonly Polygon[], count = 1): Polygon[] =>
  parts.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, count);

/** What is left of some parts once holes are taken out with a margin, less any slivers. */
export const around = (parts: Polygon[], holes: readonly Polygon[], margin: number): Polygon[] =>
  holes
    .reduce((left, hole) => left.flatMap((part) => without(part, hole, margin)), parts)
    .filter((part) => breadthOf(part) >= MIN_BREADTH);

/** A smaller part would not look like anything. */
const MIN_BREADTH = 0.8;
const MIN_AREA = 2;

/** This tile's part of a mass that is about `size` pitches in radius, and up to `stray` from the corner. */
export function massAt(
  plot: Plot,
  { at, chance }: Corner,
  kind: MassKind,
  [size, stray]: [number, number],
  holes: readonly Polygon[],
): NewFeature[] {
  const centre = toward(at, chance(0, 360), stray * plot.pitch * chance(0.5, 1));
  // It must not reach a fourth tile, which knows nothing of it.
  const radius = Math.min(size * chance(0.85, 1.15), 1 / Math.sqrt(3) - stray) * plot.pitch;
  const whole = convexHull(lump(chance, centre, radius, 9, 0.22));
  const parts = around(plot.cut(whole), holes, 0.3).filter((part) => areaOf(part) >= MIN_AREA);
  return largest(parts, 3).map((part) => mass(kind, part));
}

/** A crooked way from west to east, which a road that way swallows, and a way to it from each other gate. */
export function crookedWays(place: Place): Point[][] {
  const { at, centre, gates, pitch } = place;
  const chance = chanceOn(place, 6);
  const knot = (side: number): Point => ({
    x: centre.x + side * pitch * chance(0.06, 0.36),
    y: centre.y + pitch * chance(-0.09, 0.09),
  });
  const knots = hasCourse(at.q) ? [centre, centre] : [knot(-1), knot(1)];
  const ways = gates.map((gate) => {
    const near = knots[gate.x < centre.x ? 0 : 1] as Point;
    // It meets the border square on, or a truck could not line up with the gate.
    return [gate, between(gate, centre, (2 * WAY_WIDTH) / pitch), near];
  });
  return hasCourse(at.q) ? ways : [...ways, knots];
}

/** Up to `count` small solids on free ground. Each is added to `taken`. */
export function strewn(
  plot: Plot,
  key: number,
  count: number,
  taken: Polygon[],
  make: (at: Point, chance: Chance) => [NewFeature, Polygon],
): NewFeature[] {
  const chance = chanceOn(plot, key);
  return Array.from({ length: count * 9 }, () =>
    make(somewhereIn(chance, plot.centre, plot.pitch * 0.55), chance),
  ).flatMap(([feature, ground]) => {
    if (count === 0 || taken.some((other) => overlap(other, ground)) || !plot.fits(ground)) return [];
    count--;
    taken.push(ground);
    return feature;
  });
}

export function boulder(at: Point, chance: Chance): [NewFeature, Polygon] {
  const width = chance(0.8, 1.4);
  return [prop('rock', xyOf(at), width), octagon(at, width)];
}

export const loneTree =
  (kind: MassKind) =>
  (at: Point, chance: Chance): [NewFeature, Polygon] => {
    const ground = octagon(at, chance(1.3, 1.9));
    return [mass(treeOf(kind), ground, Math.floor(chance(0, 1e6))), ground];
  };

/** Ground that can be driven on, so it may lie over a way, though not over a road, a cliff or an extra. */
export function expanse(plot: Plot, style: HazardStyle, name: string, size: number): NewFeature<'hazard'>[] {
  const chance = chanceOn(plot, 3);
  const way = pick(chance, [0, 0, 180, 180, 60, 120, 240, 300]);
  const middle = toward(plot.centre, way, plot.pitch * 0.35);
  const shore = lump(chance, { x: 0, y: 0 }, size * plot.pitch, 10, 0.18).map(({ x, y }) =>
    toward(toward(middle, way + 90, x), way + 180, y * 0.62),
  );
  const kept = plot.clearings.filter((clearing) => breadthOf(clearing) > WAY_WIDTH + 0.01);
  return largest(around([within(convexHull(shore), plot.outline, 0.6)], kept, 0.2))
    .filter((part) => breadthOf(part) > 2.6)
    .map((part) => newHazard(style, part, { name }));
}

/** On some tiles a lamp by the road, and on a few a hut behind it. The hut's yard is added to `taken`. */
export function wayside(
  plot: Plot,
  roof: 'metal' | 'thatch' | 'slate',
  name: string,
  colour: string,
  taken: Polygon[],
): NewFeature[] {
  const chance = chanceOn(plot, 4);
  const [roll, spots] = [chance(), plot.roadside(4, 0.7)];
  if (roll > 0.6 || spots.length === 0) return [];
  const spot = pick(chance, spots);
  const light = { ...lamp(xyOf(spot), LAMP_REACH + 2), colour };
  const centre = toward(spot, spot.degrees + 90 * spot.side, 1.6);
  const ground = rectangle(centre, 2.2, 1.5, spot.degrees);
  if (roll > 0.25 || !plot.fits(ground) || taken.some((other) => overlap(other, ground))) return [light];
  taken.push(rectangle(centre, 3, 2.2, spot.degrees));
  return [{ ...building(roof, [0, 0, 1.5, 2.2], name), centre, heading: spot.degrees }, light];
}

export const groundOf = (piece: NewFeature): Polygon[] => {
  const feature = { id: '', ...piece };
  return isSolid(feature) ? [outlineOf(feature)] : feature.kind === 'hazard' ? [feature.outline] : [];
};

/** Stands that are about `size` pitches in radius, some round a crag, with lone trees and a boulder between them. */
export function woodsOn(
  plot: Plot,
  crag: MassKind,
  stand: MassKind,
  size: number,
  holes: readonly Polygon[],
): NewFeature[] {
  const masses = cornersOf(plot).flatMap((corner) => [
    ...(corner.chance() < 0.36 ? massAt(plot, corner, crag, [0.34, 0.07], holes) : []),
    ...massAt(plot, corner, stand, [size, 0.12], holes),
  ]);
  const taken = [...holes, ...masses.flatMap(groundOf)];
  return [...masses, ...strewn(plot, 2, 8, taken, loneTree(stand)), ...strewn(plot, 5, 1, taken, boulder)];
}
