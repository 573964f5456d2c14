import { bearing, turnBetween } from '../../geometry/angle';
import { distance } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Art } from '../art';

/** In cells. A shorter move is too slow to slide. */
const BRISK_MOVE = 5;
/** In a move as long as this, any turn is a hard one. */
const FAST_MOVE = 10;
/** Otherwise it is a turn of so many degrees within so many cells. */
const HARD_TURN = { degrees: 60, cells: 3 };
const FAST_TURN_DEGREES = 40;
/** A step that is this far off the line of the wheels is a drift. */
const SIDEWAYS_DEGREES = 25;
/** How far the tyres slide before and after, in cells. */
const RUN_IN = 2;
const BRAKING_CELLS = 5;

// biome-ignore format: a list
const NO_TYRES: readonly Art[] = ['hoverbike', 'walker', 'mech', 'skimmer', 'flyer', 'vessel', 'warship', 'base', 'figure'];

export const hasTyres = (art: Art): boolean => !NO_TYRES.includes(art);

export interface Drive {
  poses: readonly Pose[];
  shoved: boolean;
  braking?: true;
}

/** From and to, in cells along a path. */
type Span = [from: number, to: number];

function isSideways(from: Pose, to: Pose): boolean {
  const off = Math.abs(turnBetween(to.heading, bearing(from, to)));
  return distance(from, to) > 0 && from.heading === to.heading && Math.min(off, 180 - off) > SIDEWAYS_DEGREES;
}

function slidesIn({ poses, shoved, braking }: Drive, along: readonly number[]): Span[] {
  const length = along.at(-1) as number;
  if (shoved) return [[0, length]];
  const spans: Span[] = braking ? [[length - BRAKING_CELLS, length]] : [];
  if (length < BRISK_MOVE) return spans;
  const sharp = length >= FAST_MOVE ? FAST_TURN_DEGREES : HARD_TURN.degrees;
  for (const [i, pose] of poses.entries()) {
    const [here, before] = [along[i] as number, poses[i - 1]];
    const turnedFrom = poses.findLastIndex(
      ({ heading }, j) =>
        j < i &&
        here - (along[j] as number) <= HARD_TURN.cells &&
        Math.abs(turnBetween(heading, pose.heading)) >= sharp,
    );
    if (before && isSideways(before, pose)) spans.push([(along[i - 1] as number) - RUN_IN, here + RUN_IN]);
    else if (turnedFrom >= 0 && before?.heading !== pose.heading)
      spans.push([(along[turnedFrom] as number) - RUN_IN, here + RUN_IN]);
  }
  return spans;
}

/** The stretches of a move in which its tyres slide: a drift, a hard turn, hard braking, or all of a shove. */
export function skidsIn(drive: Drive): Pose[][] {
  const { poses } = drive;
  const along: number[] = [];
  for (const [i, pose] of poses.entries()) along.push((along[i - 1] ?? 0) + distance(poses[i - 1] ?? pose, pose));
  const spans = slidesIn(drive, along);
  const skids: Pose[][] = [];
  for (const [i, to] of poses.entries()) {
    const [from, start, end] = [poses[i - 1], along[i - 1] as number, along[i] as number];
    if (!from || to.altitude > 0 || !spans.some(([first, last]) => end > first + 1e-6 && start < last - 1e-6)) continue;
    const last = skids.at(-1);
    if (last?.at(-1) === from) last.push(to);
    else skids.push([from, to]);
  }
  return skids.filter((skid) => skid.some((pose) => distance(pose, skid[0] as Pose) > 0));
}
