import { sameCell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { boxAround, boxesMeet, grow, type Polygon, shift } from '../../geometry/polygon';
import { halfWidthOf, pointOn } from '../../road-tiles/tile';
import type { RoadLook, Roads } from '../lands/look';
import { light, mix, SHADE, shade, translucent } from '../palette';
import { type Brush, type Line, type Paint, shows, spread, stroke } from '../terrain/brush';
import { paintBlemish } from '../terrain/roads/streets';
import { fall, SHADOW_PAINT } from '../terrain/shadows';
import { clearOf, lineLength, lineOn, type Stretch } from './stretches';

// Margins are in cells, outwards from the true edge of a road.

export const BARRIER_OUTSIDE = 0.24;
const BARRIER_INSIDE = -0.06;
const EDGE_LINE = -0.34;
const LINE_WIDTH = 0.085;
const VERGE = 0.75;
/** From the centre line to the dashes, which run between the two rows of hexes that traffic uses. */
const TWO_WAY_LANE = 1.3;
const CENTRE_YELLOW = '#e8b93c';
const DASH_PERIOD = 2.2;
/** How far a land's own verge may reach. */
const WIDEST_VERGE = 2;

/** The ground within `margin` of a stretch. A barrier across an end stays on the stretch's own side of it. */
function bandOf(stretch: Stretch, margin: number, overlap = 0): Polygon {
  const { road, pitch, closed } = stretch;
  const [before, after] = closed.map((shut) => (shut ? margin - BARRIER_OUTSIDE : overlap) / lineLength(road, pitch));
  const side = (sign: number): Line =>
    lineOn(stretch, road.start - (before ?? 0), road.end + (after ?? 0), sign * (halfWidthOf(road) + margin));
  return [...side(-1), ...side(1).toReversed()];
}

/** Fills the bands as one shape, so that roads merge wherever they meet. */
export function coat(brush: Brush, paint: Paint, bands: Polygon[]): void {
  brush.context.beginPath();
  // A fill closes each shape itself, and `closePath` takes longer the more there is in the path.
  for (const band of bands)
    band.forEach(({ x, y }, i) => void (i ? brush.context.lineTo(x, y) : brush.context.moveTo(x, y)));
  brush.context.fillStyle = paint;
  brush.context.fill();
}

/** The middles of equal parts of a road's whole line, each about `spacing` long, where the road is built. */
export function sharesOn({ road, pitch, closed }: Stretch, spacing: number, endGap: number): number[] {
  const length = lineLength(road, pitch);
  const from = road.start + (closed[0] ? endGap / length : 0);
  const to = road.end - (closed[1] ? endGap / length : 0);
  return spread(1, Math.round(length / spacing))
    .map((share) => share + 0.5)
    .filter((share) => share > from && share < to);
}

function paintJoints(brush: Brush, stretches: Stretch[], barrier: string): void {
  const joints = stretches.flatMap((stretch) => {
    const { at, road, pitch } = stretch;
    const reach = halfWidthOf(road) + BARRIER_OUTSIDE;
    return sharesOn(stretch, 1.1, 0.4).flatMap((share) =>
      [-1, 1].map((side) => [reach, reach - 0.35].map((across) => pointOn(at, road, pitch, share, side * across))),
    );
  });
  stroke(brush, shade(barrier, 0.42), 0.04, joints);
}

export function dashesOn(stretch: Stretch, across: number, period: number, wanted: (point: Point) => boolean): Line[] {
  const half = (period * 0.25) / lineLength(stretch.road, stretch.pitch);
  return sharesOn(stretch, period, 1.3)
    .map((share) => lineOn(stretch, share - half, share + half, across))
    .filter((dash) => dash.every(wanted));
}

/** The shares between which it is driven, which stop short of a barrier. */
const drivenPart = ({ road, pitch, closed }: Stretch): [from: number, to: number] => [
  road.start + (closed[0] ? 0.8 / pitch : 0),
  road.end - (closed[1] ? 0.8 / pitch : 0),
];

function paintWear(brush: Brush, stretch: Stretch): void {
  const { at, road, pitch } = stretch;
  const [from, to] = drivenPart(stretch);
  const lanes = road.kind === 'highway' ? [-1.8, 0, 1.8] : [0];
  const ruts = lanes.flatMap((lane) => [-0.38, 0.38].map((wheel) => lineOn(stretch, from, to, lane + wheel)));
  stroke(brush, translucent(SHADE, 0.07), 0.36, ruts);
  if (!shows(brush, 0.12)) return;
  for (const share of sharesOn(stretch, road.kind === 'highway' ? 0.3 : 0.8, 1.6)) {
    const { degrees, ...point } = pointOn(at, road, pitch, share);
    paintBlemish(brush, { ...point, heading: degrees }, 2 * halfWidthOf(road));
  }
}

function paintCentreLine(brush: Brush, stretch: Stretch, paint: string): void {
  const [from, to] = drivenPart(stretch);
  const lines = [-1, 1].map((side) => lineOn(stretch, from, to, side * LINE_WIDTH));
  stroke(brush, paint, LINE_WIDTH * 0.8, lines);
}

/** A highway's markings run on past a slip-road, whose own begin once it is clear of every other road. */
function paintMarkings(brush: Brush, stretch: Stretch, others: Stretch[], marking: string, twoWay: boolean): void {
  const clearance = (point: Point): number => Math.min(...others.map((other) => clearOf(other, point)));
  if (stretch.road.kind === 'slip') {
    const dashes = dashesOn(stretch, 0, DASH_PERIOD / 2, (point) => clearance(point) > 0);
    stroke(brush, translucent(marking, 0.55), LINE_WIDTH * 0.8, dashes);
    return;
  }
  const side = halfWidthOf(stretch.road) + EDGE_LINE - LINE_WIDTH / 2;
  const dashes = [-1, 1].flatMap((sign) => [
    ...dashesOn(stretch, sign * (twoWay ? TWO_WAY_LANE : 0.9), DASH_PERIOD, () => true),
    ...dashesOn(stretch, sign * side, DASH_PERIOD / 3, (point) => clearance(point) < EDGE_LINE),
  ]);
  stroke(brush, marking, LINE_WIDTH, dashes);
  if (twoWay) paintCentreLine(brush, stretch, mix(marking, CENTRE_YELLOW, 0.7));
}

/** The usual verge and barrier. */
export function paintSides(brush: Brush, { stretches, bands }: Roads, { verge, barrier }: RoadLook): void {
  coat(brush, translucent(verge, 0.45), bands(VERGE));
  coat(
    brush,
    SHADOW_PAINT,
    bands(BARRIER_OUTSIDE + 0.04).map((band) => shift(band, fall(0.16))),
  );
  coat(brush, shade(barrier, 0.3), bands(BARRIER_OUTSIDE));
  coat(brush, light(barrier, 0.12), bands(BARRIER_OUTSIDE - 0.07));
  if (shows(brush, 0.12)) paintJoints(brush, stretches, barrier);
}

export function paintCarriageways(brush: Brush, all: Stretch[], look: RoadLook, twoWay: boolean): void {
  const stretches = all.filter((stretch) => boxesMeet(boxAround(bandOf(stretch, WIDEST_VERGE)), grow(brush.view, 0.3)));
  // Each coat laps a little further over an open end than the last, so that no earlier one shows at the join.
  const bands = (margin: number): Polygon[] =>
    stretches.map((stretch) => bandOf(stretch, margin, Math.max(0, 1 - margin) * 0.04));
  const roads = { stretches, bands };

  if (look.paintSides) look.paintSides(brush, roads);
  else paintSides(brush, roads, look);
  coat(brush, shade(look.asphalt, 0.3), bands(BARRIER_INSIDE));
  coat(brush, look.marking, bands(EDGE_LINE));
  coat(brush, look.asphalt, bands(EDGE_LINE - LINE_WIDTH));

  const marked = stretches.filter(({ gate }) => !gate);
  for (const stretch of marked) paintWear(brush, stretch);
  look.paintMarkings?.(brush, roads);
  for (const stretch of look.paintMarkings ? [] : marked) {
    const others = all.filter((other) => other !== stretch && !other.gate && sameCell(other.at, stretch.at));
    paintMarkings(brush, stretch, others, look.marking, twoWay);
  }
  look.paintOver?.(brush, roads);
}
