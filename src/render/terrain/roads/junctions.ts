import { bearing, radians, toward, turnBetween, wrap } from '../../../geometry/angle';
import { arc } from '../../../geometry/arcs';
import { between, cross, distance, type Point, subtract } from '../../../geometry/point';
import type { Line } from '../brush';
import { lengthOf } from './centre-line';

export interface Street {
  id: string;
  line: Line;
  width: number;
}

/** One of the ways out of a junction. */
export interface Arm {
  street: Street;
  heading: number;
  /** How far from the junction's centre the arm is clear of the other street. */
  mouth: number;
}

export interface Junction {
  centre: Point;
  /** In clockwise order. */
  arms: Arm[];
}

/** Streets that meet at less than this merge like a slip road, with no corner to round. */
const SHARPEST_CORNER = 40;

/** A line's straight pieces. Its ends are drawn out by `reach`, to find a street that it stops just short of. */
function piecesOf(line: Line, reach: number): { from: Point; to: Point; along: number }[] {
  let along = -reach;
  return line.slice(1).map((end, i) => {
    const start = line[i] as Point;
    const heading = bearing(start, end);
    const from = i === 0 ? toward(start, heading, -reach) : start;
    const to = i === line.length - 2 ? toward(end, heading, reach) : end;
    const piece = { from, to, along };
    along += distance(from, to);
    return piece;
  });
}

function armsOf(street: Street, along: number, heading: number, mouth: number): Arm[] {
  const ahead = lengthOf(street.line) - along > mouth ? [heading] : [];
  const behind = along > mouth ? [wrap(heading + 180, 360)] : [];
  return [...ahead, ...behind].map((way) => ({ street, heading: way, mouth }));
}

function meetingsOf(a: Street, b: Street): Junction[] {
  const junctions: Junction[] = [];
  const others = piecesOf(b.line, a.width / 2);
  for (const p of piecesOf(a.line, b.width / 2)) {
    for (const q of others) {
      const [pRun, qRun, gap] = [subtract(p.to, p.from), subtract(q.to, q.from), subtract(q.from, p.from)];
      const [pShare, qShare] = [cross(gap, qRun) / cross(pRun, qRun), cross(gap, pRun) / cross(pRun, qRun)];
      if (!(pShare >= 0 && pShare < 1 && qShare >= 0 && qShare < 1)) continue;
      const [pHeading, qHeading] = [bearing(p.from, p.to), bearing(q.from, q.to)];
      const angle = Math.abs(turnBetween(pHeading * 2, qHeading * 2)) / 2;
      if (angle < 1) continue;
      const slant = radians(Math.max(angle, SHARPEST_CORNER));
      const mouth = (own: Street, other: Street): number =>
        (other.width + own.width * Math.cos(slant)) / 2 / Math.sin(slant);
      const centre = between(p.from, p.to, pShare);
      const arms = [
        ...armsOf(a, p.along + distance(p.from, centre), pHeading, mouth(a, b)),
        ...armsOf(b, q.along + distance(q.from, centre), qHeading, mouth(b, a)),
      ];
      junctions.push({ centre, arms: arms.sort((one, other) => one.heading - other.heading) });
    }
  }
  return junctions;
}

export function junctionsOf(streets: readonly Street[]): Junction[] {
  return streets.flatMap((a, i) => streets.slice(i + 1).flatMap((b) => meetingsOf(a, b)));
}

/** The wedges that round a junction's corners to `radius`, for a coat that is `margin` wider than the asphalt. */
export function cornersOf({ centre, arms }: Junction, radius: number, margin: number): Line[] {
  return arms.flatMap((left, i) => {
    const right = arms[(i + 1) % arms.length] as Arm;
    const angle = wrap(right.heading - left.heading, 360);
    if (angle < SHARPEST_CORNER || angle > 180 - SHARPEST_CORNER) return [];
    const clearOfBoth = (by: number): Point => {
      const sine = Math.sin(radians(angle));
      const outward = toward(centre, left.heading, (right.street.width / 2 + by) / sine);
      return toward(outward, right.heading, (left.street.width / 2 + by) / sine);
    };
    const curve = arc(clearOfBoth(radius), radius - margin, left.heading - 90, angle - 180);
    return [[clearOfBoth(margin - radius / 2), ...curve]];
  });
}
