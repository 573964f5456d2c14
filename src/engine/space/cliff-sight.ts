import { bearing, toward } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import { type Box, boxesMeet, grow, middle, rectangle } from '../../geometry/polygon';
import type { FeatureOf } from '../../world/feature';
import { type Obstruction, standing } from '../../world/obstruction';
import type { Reader } from '../store/state';
import { dropsAlong } from './relief';

// A fixed map has no heights, only lines where the ground drops. So levels are counted from one point, for one look.

export const CLIFF_METRES = 6;
export const BRINK_WIDTH = 0.02;
/** In cells. A piece is short, so that the upper ground is at one level all along it. */
const PIECE = 2;

interface Brink extends Obstruction {
  line: [from: Point, to: Point];
  /** A point of the upper ground beside it. */
  above: Point;
}

// Records never change.
const brinks = new WeakMap<FeatureOf<'cliff'>, Brink[]>();

function brinksOf(cliff: FeatureOf<'cliff'>): Brink[] {
  const known = brinks.get(cliff);
  if (known) return known;
  const pieces = cliff.line.slice(1).flatMap((end, index) => {
    const start = cliff.line[index] as Point;
    const count = Math.ceil(distance(start, end) / PIECE);
    const degrees = bearing(start, end);
    return Array.from({ length: count }, (_, i): Brink => {
      const [from, to] = [between(start, end, i / count), between(start, end, (i + 1) / count)];
      const centre = between(from, to, 0.5);
      const outline = rectangle(centre, distance(from, to), BRINK_WIDTH, degrees);
      const above = toward(centre, degrees - 90, BRINK_WIDTH);
      return { ...standing({ id: cliff.id, name: 'Cliff' }, outline, 0), line: [from, to], above };
    });
  });
  brinks.set(cliff, pieces);
  return pieces;
}

/** The heights within a box, in metres above the ground at one point. */
export class Levels {
  private readonly brinks: Brink[];
  private readonly edges: { outline: Point[] }[];

  private constructor(
    cliffs: readonly FeatureOf<'cliff'>[],
    box: Box,
    private readonly origin: Point,
  ) {
    this.brinks = cliffs.flatMap(brinksOf).filter((brink) => boxesMeet(brink.box, grow(box, PIECE)));
    this.edges = this.brinks.map(({ line }) => ({ outline: line }));
  }

  /** Null where the ground is flat. */
  static within(view: Reader, box: Box, origin: Point): Levels | null {
    const cliffs = view.featuresOf('cliff');
    const levels = cliffs.length > 0 ? new Levels(cliffs, box, origin) : null;
    return levels?.brinks.length ? levels : null;
  }

  groundAt(point: Point): number {
    return 0 - CLIFF_METRES * dropsAlong(this.edges, this.origin, point);
  }

  /** Scenery from level ground, each at its own level, and the cliffs' edges in a box. */
  among(scenery: readonly Obstruction[], box: Box): Obstruction[] {
    return [
      ...scenery.map((each) => ({ ...each, top: each.top + this.groundAt(middle(each.outline)) })),
      ...this.brinks.flatMap((brink) =>
        boxesMeet(brink.box, box) ? { ...brink, top: this.groundAt(brink.above) } : [],
      ),
    ];
  }
}
