import { distance, type Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import { encloses } from '../../geometry/ring';
import type { Patch } from '../../movement/ground';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { groundNear } from './footing';
import { obstacleName } from './move';
import type { Region } from './move-input';
import { passageOf } from './passage';

// Under rules that count in regions, slow ground counts as one more, however much of it there is.

export interface Toll {
  /** The slow ground's name. */
  name: string;
  /** What it makes the move take, such as "Run". */
  extra?: string;
  /** It makes the point too far. */
  tooFar: boolean;
}

const limitsOf = ({ overSlow, maxEntries = Infinity }: Region): NonNullable<Region['overSlow']> =>
  overSlow ?? { free: maxEntries, most: maxEntries };

/** What slow ground adds to a move to a point of a region. Null if there is as short a way round it. */
export function tollIn(view: Reader, unit: Unit, regions: readonly Region[], region: Region, to: Point): Toll | null {
  const { free, most, extra } = limitsOf(region);
  const away = distance(unit.pose, to);
  if (most === Infinity || away === 0) return null;
  let slow: { id: string } | undefined = groundNear(view, unit, away).slowAt(gridOf(view.scene).cellAt(to));
  let entries = region.via.length;
  if (region.maxEntries !== undefined) {
    const passage = passageOf(view, unit, regions);
    while (entries < region.maxEntries && !passage.reaches(to, entries)) entries++;
    slow ??= passage.slowBefore(to, entries);
  }
  if (!slow) return null;
  return { name: obstacleName(view, slow.id), tooFar: entries >= most, ...(entries >= free && { extra }) };
}

/** How much of a way is gone along before hidden ground ends it. */
export interface Interruption {
  /** The index of the first pose that is not reached. */
  index: number;
  /** The deep water that bars it, if that is why. */
  water?: string;
}

/**
 * Hidden deep water ends a way at its edge. Hidden slow ground takes one region from a move that has not paid for any,
 * though never the ground that the unit has already covered.
 */
export function hiddenGroundOn(
  view: Reader,
  unit: Unit,
  regions: readonly Region[],
  poses: readonly Pose[],
): Interruption | null {
  const grid = gridOf(view.scene);
  const ground = groundNear(view, unit, Math.max(...poses.map((pose) => distance(pose, unit.pose))), true);
  const first = (at: (point: Point) => Patch | undefined): number => poses.findIndex((pose, i) => i > 0 && at(pose));
  const waterAt = (point: Point): Patch | undefined => ground.deepAt(grid.cellAt(point));
  const regionAt = (point: Point): Region | undefined => regions.find(({ outline }) => encloses(outline, point));
  const [end, known] = [poses.at(-1) as Pose, groundNear(view, unit, poses.length * 2)];

  const sinks = waterAt(unit.pose) ? -1 : first((at) => (known.deepAt(grid.cellAt(at)) ? undefined : waterAt(at)));
  const bogs = first((at) => (known.slowAt(grid.cellAt(at)) ? undefined : ground.slowAt(grid.cellAt(at))));
  const region = regionAt(end);
  let spent = -1;
  if (bogs >= 0 && region && !tollIn(view, unit, regions, region, end)) {
    const { free, most } = limitsOf(region);
    const left = (region.extra ? most : free) - 1;
    spent = poses.findIndex((pose, i) => i > bogs && (regionAt(pose)?.via.length ?? 0) > left);
  }
  if (sinks >= 0 && (spent < 0 || sinks <= spent)) return { index: sinks, water: waterAt(poses[sinks] as Pose)?.id };
  return spent < 0 ? null : { index: spent };
}
