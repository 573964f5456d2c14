import { without } from '../../geometry/carve';
import { type Chance, chanceOf, pick } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { type Box, cornersOfBox, type Polygon, rectangle } from '../../geometry/polygon';
import {
  basin,
  CRANE_FOOT,
  cargoIn,
  craneAt,
  FENDERING,
  floodlight,
  hullAt,
  ROW,
  shipOf,
} from '../../world/lands/docks';
import type { NewFeature } from '../../world/scenery';
import { strip, WAY_WIDTH } from './clearings';
import type { Layout, Place, Plot, Stretch } from './layout';

// Channels and yards run from west to east, and take turns between the rows of tiles. So a road that heads for its
// destination has water on one hand and cargo on the other.

/** From the middle of an even row of tiles, south to the edge of its quay. There is room for a highway and for cranes. */
export const QUAY = 4.9;
export const RAILS = QUAY - 0.75;
const AISLE = WAY_WIDTH / 2 + 0.06;
/** The room that is kept round a gate is wider than its aisle. */
const GATE = 1.55;
const CAUSEWAY = 7.1;
const ROWS_A_STACK = 6;

export const rowHeightOf = (pitch: number): number => (pitch * Math.sqrt(3)) / 2;

/** 1 if a tile's water lies to the south, and otherwise -1. */
const seawardOf = ({ at }: Place): number => (at.r % 2 === 0 ? 1 : -1);

const isSeaward = (place: Place, gate: Point): boolean => (gate.y - place.centre.y) * seawardOf(place) > 1;

/** A channel ends square, short of the next land, whose streets would cut it into pools. */
function waterOn(plot: Plot, unmixed: Stretch): NewFeature[] {
  const { centre, pitch, box } = plot;
  const [left, right] = [Math.max(box.left - 1, unmixed.left), Math.min(box.right + 1, unmixed.right)];
  if (left >= right) return [];
  const height = rowHeightOf(pitch);
  const north = centre.y - (seawardOf(plot) > 0 ? 0 : height);
  const [top, bottom] = [north + QUAY, north + height - (pitch < 18 ? AISLE : 3.6)];
  // Whatever comes in across the water is carried on to the shore, by a causeway as wide as a highway.
  const causeways = plot.gates
    .filter((gate) => plot.roads.length === 0 && isSeaward(plot, gate) && plot.room(gate) === 0)
    .map((gate) => strip(gate, centre, CAUSEWAY));
  return causeways
    .reduce((parts, causeway) => parts.flatMap((part) => without(part, causeway)), [
      cornersOfBox({ left, top, right, bottom }),
    ] as Polygon[])
    .flatMap((part) => plot.cut(part))
    .map((part) => basin(part));
}

/** The longest ship that the tile has room for, and its cranes. */
function berthOn(plot: Plot, { left, right }: Stretch, chance: Chance): NewFeature[] {
  const { centre, pitch } = plot;
  if (seawardOf(plot) < 0 || centre.x < left || centre.x > right) return [];
  const [way, beam, isEmpty] = [pick(chance, [-1, 1]), Math.min(3.6, pitch * 0.14), chance() < 0.15];
  const middle = { x: centre.x, y: centre.y + QUAY + FENDERING + beam / 2 };
  const hull = [0.72, 0.66, 0.6, 0.52, 0.44]
    .map((share) => hullAt(middle, Math.min(20, share * pitch), beam, way))
    .find((each) => !isEmpty && plot.fits(each));
  const foot = (out: number): Point => ({ x: centre.x + way * out, y: centre.y + RAILS });
  const cranes = [chance(1.2, 2.2), ...(chance() < 0.35 ? [-1.4] : [])]
    .map(foot)
    .filter((at) => plot.fits(rectangle(at, CRANE_FOOT.deep, CRANE_FOOT.along, 0)));
  return [...(hull ? [shipOf(hull, way, chance)] : []), ...cranes.map((at) => craneAt(at, chance))];
}

/** The stretches of a bay that have room for whole rows of containers, out from the middle of the tile. */
function roomIn(plot: Plot, left: number, right: number): Box[] {
  const inland = -seawardOf(plot);
  const rows = (from: number, to: number): Box => {
    const [near, far] = [from, to].map((row) => plot.centre.y + inland * (3.55 + row * ROW)) as [number, number];
    return { left, top: Math.min(near, far), right, bottom: Math.max(near, far) };
  };
  const runs: Box[] = [];
  let first = -2;
  for (let row = first; (row - 1) * ROW < plot.pitch * 0.6; row++) {
    const fits = plot.fits(cornersOfBox(rows(row, row + 1)));
    if (fits && row - first < ROWS_A_STACK) continue;
    if (row > first) runs.push(rows(first, row));
    first = row + 1;
  }
  return runs;
}

/** Four bays lie side by side, with an aisle to each of the tile's two inland gates. */
function yardOn(plot: Plot): NewFeature[] {
  const { centre, pitch, seed, at } = plot;
  return [-1, 1].flatMap((side) =>
    [
      [0.07, pitch / 4 - GATE],
      [pitch / 4 + AISLE, pitch / 2 - 0.07],
    ].flatMap((ends, bay) => {
      const [left, right] = ends.map((out) => centre.x + side * out).sort((a, b) => a - b) as [number, number];
      const half = (left + right) / 2;
      const whole = roomIn(plot, left, right);
      const rooms =
        whole.length > 0 ? whole : [...roomIn(plot, left, half - 0.04), ...roomIn(plot, half + 0.04, right)];
      return rooms.slice(-2).flatMap((box, index) => cargoIn(box, chanceOf(seed, at.q, at.r, side, bay, index)));
    }),
  );
}

function lampsOn(plot: Plot): NewFeature[] {
  const { centre, pitch } = plot;
  const inAisle = { x: centre.x - pitch / 4, y: centre.y - seawardOf(plot) * pitch * 0.33 };
  const byRoad = plot.roadside(10, -0.3).filter((_, index) => index % 4 === 1 || index % 4 === 2);
  return [floodlight(inAisle, 4.5), ...byRoad.slice(0, 4).map(({ x, y }) => floodlight({ x, y }))];
}

export const docks: Layout = {
  verge: 0.45,
  ways(place) {
    const { centre, gates, pitch } = place;
    const aisles = gates.filter((gate) => Math.abs(gate.y - centre.y) > 1 && !isSeaward(place, gate));
    return [
      [-1, 1].map((side) => ({ x: centre.x + (side * pitch) / 2, y: centre.y })),
      ...aisles.map((gate) => [gate, { x: gate.x, y: centre.y }]),
    ];
  },
  shutGates: (place) => place.gates.filter((gate) => isSeaward(place, gate)),
  scenery: (plot, unmixed) => [
    ...waterOn(plot, unmixed),
    ...berthOn(plot, unmixed, chanceOf(plot.seed, plot.at.q, plot.at.r)),
    ...yardOn(plot),
    ...lampsOn(plot),
  ],
};
