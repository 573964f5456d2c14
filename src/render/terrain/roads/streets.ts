import { toward } from '../../../geometry/angle';
import { withArcs } from '../../../geometry/arcs';
import { chanceOf } from '../../../geometry/chance';
import { distance, nearestOnSegment, type Point } from '../../../geometry/point';
import { boxHolds, grow, rectangle } from '../../../geometry/polygon';
import type { FeatureOf } from '../../../world/feature';
import { light, mix, SHADE, SUNLIGHT, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fill, fillDisc, type Line, shows, spread, stroke } from '../brush';
import { chanceFor } from '../noise';
import { beside, type Station, stationsOn, strokeStack } from './centre-line';
import { cornersOf, type Junction, junctionsOf, type Street } from './junctions';

// Lengths here are in grains.
const PAVEMENT = 0.58;
const KERB = 0.08;
const CORNER_RADIUS = 0.85;
const ZEBRA_LENGTH = 0.7;
const MARKING_GAP = 1.7;
const STATION_SPACING = 0.5;
/** Narrower streets are lanes: they get no crossing. */
const MAIN_STREET = 3.5;
/** A junction changes the markings of the other street too, and never further than this beyond a street's width. */
export const JUNCTION_REACH = 9;

const MARKING = mix(TERRAIN.asphalt, TERRAIN.barrier, 0.62);

/** Each coat's colour, and how far it reaches beyond the asphalt. */
const COATS: [colour: string, margin: number][] = [
  [shade(TERRAIN.paving, 0.3), PAVEMENT + 0.04],
  [TERRAIN.paving, PAVEMENT],
  [light(TERRAIN.paving, 0.24), KERB],
  [shade(TERRAIN.asphalt, 0.3), 0],
  [TERRAIN.asphalt, -0.08],
];

function within({ line, width }: Street, point: Point, margin: number): boolean {
  const near = (to: Point, i: number): boolean =>
    distance(point, nearestOnSegment(point, line[i] as Point, to)) < width / 2 + margin;
  return line.slice(1).some(near);
}

function paintSlabs(brush: Brush, street: Street, stations: Station[]): void {
  const span = street.width / 2 + PAVEMENT * brush.grain;
  const joints = stations.map((at) => [toward(at, at.heading + 90, -span), toward(at, at.heading + 90, span)]);
  stroke(brush, shade(TERRAIN.paving, 0.13), 0.022 * brush.grain, joints);
}

/** Now and then a repair, a crack or a manhole cover. */
export function paintBlemish(brush: Brush, station: Omit<Station, 'along'>, width: number): void {
  const { grain } = brush;
  const chance = chanceOf(brush.seed, Math.round(station.x * 16), Math.round(station.y * 16));
  const at = toward(station, station.heading + 90, chance(-0.32, 0.32) * width);
  const size = Math.min(grain, width / 4);
  const roll = chance();
  if (roll < 0.04) {
    const repair = rectangle(at, chance(0.7, 1.8) * size, chance(0.4, 0.8) * size, station.heading);
    fill(brush, translucent(chance() < 0.6 ? SHADE : SUNLIGHT, 0.06), repair);
  } else if (roll < 0.14) {
    const crack = [at];
    for (let i = 0; i < 6; i++) crack.push(toward(crack[i] as Point, station.heading + chance(-65, 65), 0.17 * size));
    stroke(brush, translucent(SHADE, 0.3), 0.02 * grain, [crack]);
  } else if (roll < 0.16) {
    fillDisc(brush, shade(TERRAIN.asphalt, 0.3), at, 0.17 * size);
    fillDisc(brush, light(TERRAIN.asphalt, 0.07), at, 0.13 * size);
  }
}

function paintWear(brush: Brush, street: Street, stations: Station[]): void {
  for (const share of [-0.34, -0.16, 0.16, 0.34]) {
    strokeStack(brush, beside(stations, share * street.width), [[translucent(SHADE, 0.06), street.width * 0.085]]);
  }
}

function paintDashes(brush: Brush, stations: Station[], isClear: (point: Point) => boolean): void {
  const dashes: Line[] = [];
  for (let i = 1; i + 2 < stations.length; i += 4) {
    const dash = stations.slice(i, i + 3);
    if (dash.some((at) => boxHolds(grow(brush.view, brush.grain), at)) && dash.every(isClear)) dashes.push(dash);
  }
  stroke(brush, MARKING, 0.07 * brush.grain, dashes);
}

function paintZebras(brush: Brush, { centre, arms }: Junction): void {
  const { grain } = brush;
  if (arms.length < 3 || arms.some(({ street }) => street.width < MAIN_STREET * grain)) return;
  for (const { street, heading, mouth } of arms) {
    const middle = toward(centre, heading, mouth + CORNER_RADIUS * grain);
    // A street that bends away, or a very wide one, has no place for a crossing.
    if (mouth + street.width / 2 > JUNCTION_REACH * grain || !within(street, middle, 0.1 - street.width / 2)) continue;
    const chance = chanceFor(brush, `${street.id} ${heading}`);
    const span = street.width - 0.3 * grain;
    for (const offset of spread(span, Math.round(span / (0.46 * grain)))) {
      const stripe = rectangle(toward(middle, heading + 90, offset), ZEBRA_LENGTH * grain, 0.24 * grain, heading);
      fill(brush, translucent(MARKING, chance(0.6, 0.9)), stripe);
    }
  }
}

/** Every street gets one coat before any gets the next, so that they merge where they meet. */
export function paintStreets(brush: Brush, roads: readonly FeatureOf<'road'>[]): void {
  const { grain, view } = brush;
  const streets = roads.map(({ id, line, width }) => {
    const curved = withArcs(line, width * 1.2);
    const stations = stationsOn(curved, STATION_SPACING * grain);
    const near = grow(view, width / 2 + 2 * grain);
    return { id, width, line: curved, stations, nearby: stations.filter((station) => boxHolds(near, station)) };
  });
  const junctions = junctionsOf(streets);

  for (const [colour, margin] of COATS) {
    for (const { line, width } of streets) {
      strokeStack(brush, line, [[colour, Math.max(width + 2 * margin * grain, width / 2)]]);
    }
    for (const junction of junctions) {
      for (const corner of cornersOf(junction, CORNER_RADIUS * grain, margin * grain)) fill(brush, colour, corner);
      // Two streets that end at one point would leave a notch on the outside of the bend.
      const narrowest = Math.min(...junction.arms.map(({ street }) => street.width));
      if (junction.arms.length === 2)
        fillDisc(brush, colour, junction.centre, Math.max(0, narrowest / 2 + margin * grain));
    }
    if (margin !== PAVEMENT || !shows(brush, 0.1 * grain)) continue;
    for (const street of streets) paintSlabs(brush, street, street.nearby);
  }

  for (const street of streets) {
    const others = streets.filter((other) => other !== street);
    paintWear(brush, street, street.stations);
    for (const station of street.nearby.filter(({ along }) => along > 0)) paintBlemish(brush, station, street.width);
    const inJunction = (at: Point): boolean =>
      others.some((other) => within(other, at, MARKING_GAP * grain)) ||
      junctions.some(({ centre, arms }) =>
        arms.some((arm) => arm.street === street && distance(at, centre) < arm.mouth + MARKING_GAP * grain),
      );
    paintDashes(brush, street.stations, (at) => !inJunction(at));
  }
  for (const junction of junctions) paintZebras(brush, junction);
}
