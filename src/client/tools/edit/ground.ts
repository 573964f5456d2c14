import { bearing, radians, toward } from '../../../geometry/angle';
import { chanceOf } from '../../../geometry/chance';
import { cellOutline, type Grid } from '../../../geometry/grid';
import { between, distance, dot, type Point } from '../../../geometry/point';
import { boxAround, centreOfBox, cornersOfBox, rectangle } from '../../../geometry/polygon';
import { cellsIn, type Ring } from '../../../geometry/ring';
import { fitsAHazard, type HazardStyle, newHazard } from '../../../world/hazard';
import { gridOf } from '../../../world/scene';
import type { Piece } from './pieces';

// The pieces that matter in play: hazards and areas.

const BLOB_CORNERS = 10;
/** A drag with no depth still makes a patch: this share of its length, up to so many cells. */
const LEAST_DEPTH = { share: 0.6, cells: 2.6 };
/** Off its line by this much, a strip has no cell's centre on its edge. */
const HAIR = 0.02;
const ORIGIN = { x: 0, y: 0 };

/** The outline itself, or else the cell that it lies in, if it holds no cell's centre. */
export function holdingACell(grid: Grid, outline: Ring): Point[] {
  const isEmpty = fitsAHazard(outline) && cellsIn(grid, outline).length === 0;
  return isEmpty ? cellOutline(grid, grid.cellAt(centreOfBox(boxAround(outline)))) : [...outline];
}

/** It about fills the box between two points. It is seeded by the first, so it keeps its look during a drag. */
function blob(from: Point, to: Point): Point[] {
  const chance = chanceOf(Math.round(from.x * 10), Math.round(from.y * 10));
  const centre = between(from, to, 0.5);
  const least = Math.min(LEAST_DEPTH.cells, LEAST_DEPTH.share * distance(from, to));
  const [across, down] = [Math.max(least, Math.abs(to.x - from.x)), Math.max(least, Math.abs(to.y - from.y))];
  return Array.from({ length: BLOB_CORNERS }, (_, i) => {
    const degrees = ((i + chance(0.3, 0.7)) * 360) / BLOB_CORNERS;
    // It swells towards the box's corners.
    const { x, y } = toward(ORIGIN, degrees, chance(0.46, 0.58) + 0.06 * Math.abs(Math.sin(radians(2 * degrees))));
    return { x: centre.x + x * across, y: centre.y + y * down };
  });
}

/** Over the cells at both its ends, and just so wide that no step can pass over it. */
function strip(grid: Grid, from: Point, to: Point): Ring {
  const heading = bearing(from, to);
  const across = toward(ORIGIN, heading + 90, 1);
  const width = HAIR + Math.max(...grid.directions.map((step) => dot(grid.offset(step), across)));
  return rectangle(toward(between(from, to, 0.5), heading + 90, HAIR), distance(from, to) + 0.9, width, heading);
}

type Dragged = (from: Point, to: Point) => Ring;
const box: Dragged = (from, to) => cornersOfBox(boxAround([from, to]));

function outlineFrom(points: readonly Point[], grid: Grid, dragged: Dragged): Point[] {
  const [from, to = from] = points as [Point, Point?];
  return holdingACell(grid, points.length > 2 ? points : dragged(from, to));
}

const patch = (label: string, style: HazardStyle, dragged: Dragged): Piece => ({
  label,
  kind: 'hazard',
  gesture: 'patch',
  make: (points, scene) => [newHazard(style, outlineFrom(points, gridOf(scene), dragged))],
});

const SPIKES: Piece = {
  label: 'Spikes',
  kind: 'hazard',
  gesture: 'strip',
  make: (points, scene) =>
    (points.length > 1 ? points.slice(1) : points).map((to, i) =>
      newHazard('spikes', strip(gridOf(scene), points[i] as Point, to)),
    ),
};

export const HAZARD_PIECES: readonly Piece[] = [
  patch('Mud', 'mud', blob),
  patch('Sand', 'sand', blob),
  patch('Shallows', 'shallows', blob),
  patch('Deep water', 'deep-water', blob),
  patch('Oil', 'oil', blob),
  patch('Ice', 'ice', blob),
  patch('Fire', 'fire', blob),
  SPIKES,
  patch('Mines', 'mines', box),
  patch('Pit', 'pit', blob),
];

export const AREA: Piece = {
  label: 'Area',
  kind: 'named-area',
  gesture: 'patch',
  make: (points, scene) => [
    { kind: 'named-area', name: 'Area', hidden: false, outline: outlineFrom(points, gridOf(scene), box) },
  ],
};
