import type { ComponentChildren, JSX } from 'preact';
import { cellOutline, type Grid } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { boxAround, centreOfBox, rectangle } from '../../geometry/polygon';
import { outlineAt } from '../../geometry/pose';
import { cellsIn } from '../../geometry/ring';
import { unitArtUrl } from '../../render/unit-art';
import type { Distances } from '../../world/distances';
import type { Unit } from '../../world/unit';

// A small square map of one unit on open ground. Its coordinates are cells.

const LEAST_CELLS = 8;
/** Beyond this many cells across, the grid would be a grey wash. */
const MAX_GRID_CELLS = 40;
/** In cells. */
const BARS = [1, 2, 4, 10, 20, 40, 100, 200, 400, 1000, 2000, 4000];

export const pathOf = (rings: readonly (readonly Point[])[]): string =>
  rings.map((ring) => `M${ring.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`).join('');

interface Props {
  unit: Unit;
  grid: Grid;
  distances: Distances;
  /** What must be in view, besides the unit. */
  points: Point[];
  children: ComponentChildren;
}

export function Sketch({
  unit: { art, colour, footprint, pose },
  grid,
  distances,
  points,
  children,
}: Props): JSX.Element {
  const box = boxAround([...points, ...outlineAt(footprint, pose)]);
  // The margin leaves room for the scale.
  const side = 1.25 * Math.max(LEAST_CELLS, box.right - box.left, box.bottom - box.top);
  const middle = centreOfBox(box);
  const centre = { x: middle.x, y: middle.y + side / 16 };
  const cells = side <= MAX_GRID_CELLS ? cellsIn(grid, rectangle(centre, side + 2, side + 2, 0)) : [];
  const bar = BARS.findLast((length) => length <= side / 3) ?? 1;
  const { length, width } = footprint;
  // As on the map, a speck is drawn larger than life. The outline keeps its true size.
  const enlarged = Math.max(1, side / 12 / length);
  return (
    <div class="sketch">
      <svg viewBox={[centre.x - side / 2, centre.y - side / 2, side, side].join(' ')} aria-hidden="true">
        <path class="grid" d={pathOf(cells.map((cell) => cellOutline(grid, cell)))} />
        {children}
        <g transform={`translate(${pose.x} ${pose.y}) rotate(${pose.heading})`}>
          <rect class="hull" x={-width / 2} y={-length / 2} width={width} height={length} />
          <image
            href={unitArtUrl(art, colour)}
            x={-width / 2}
            y={-length / 2}
            width={width}
            height={length}
            transform={`scale(${enlarged})`}
            preserveAspectRatio="none"
          />
        </g>
      </svg>
      <small>
        <i style={{ width: `${(100 * bar) / side}%` }} /> {distances.words(bar)}
      </small>
    </div>
  );
}
