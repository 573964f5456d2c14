import { wrap } from '../../geometry/angle';
import { cellKey, sameCell } from '../../geometry/grid';
import { distance } from '../../geometry/point';
import { type Pose, poseOf, type Stance, stanceOf } from '../../geometry/pose';
import { type Surroundings, standsOn, touchedBy } from '../../movement/contact';
import { isPivot, pivotsOn, type Step, type Stride, stridesOf } from '../../movement/step';
import { sceneryObstacles } from '../../world/obstacle';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Offer } from '../contract/offer';
import { meetWater } from '../contract/water';
import { waterOn } from '../space/footing';
import { surroundingsOf } from '../space/move';
import { reliefOf } from '../space/relief';
import { featuresInBox, isOnMap, solidOf } from '../space/scenery';
import type { Reader, Transaction } from '../store/state';
import { markExplored } from '../visibility/explored';

// Outside a fight a player's unit goes any distance and turns as it likes, but not through scenery or deep water, or over a cliff.

/** It bounds what one command can cost. */
const MAX_STANCES_TRIED = 4000;
/** In cells: how far round the search looks before it tries turning. */
const TURNING_DETOUR = 12;

/** Other units are left out: outside a fight they make way. */
function sceneryAround(view: Reader, { footprint, pose }: Unit): Surroundings {
  const near: Surroundings['near'] = (box) => (pose.altitude > 0 ? [] : sceneryObstacles(featuresInBox(view, box)));
  return { grid: gridOf(view.scene), footprint, obstacles: [], near };
}

function clearanceFor(view: Reader, unit: Unit): (stride: Stride) => boolean {
  const around = sceneryAround(view, unit);
  const relief = unit.pose.altitude > 0 ? null : reliefOf(view, 'walking');
  const meetsCliff = ({ from, step }: Stride): boolean =>
    step.kind === 'drift' &&
    (relief?.(from, wrap(from.facing + step.toward, around.grid.directions.length)) ?? '').startsWith('cliff');
  return (stride) =>
    isOnMap(view, stride.to) &&
    !meetsCliff(stride) &&
    !waterOn(view, unit, stride) &&
    touchedBy(around, stride.from, stride.step).length === 0;
}

/** A unit that pivots in a fight does so outside one too, or it could not leave every place that it had got to. */
function mayPivot(offers: readonly Offer[]): boolean {
  const gaits = offers.flatMap(({ input }) => (input.kind === 'move' ? input.gaits : []));
  return gaits.some(({ automaton }) => automaton.some(({ steps }) => steps.some(({ step }) => isPivot(step))));
}

/** A way from where a unit stands to a pose, or null if none is found. It need not be the shortest. */
export function clearWay(view: Reader, unit: Unit, offers: readonly Offer[], pose: Pose): Stride[] | null {
  const grid = gridOf(view.scene);
  const [start, goal] = [stanceOf(grid, unit.pose), stanceOf(grid, pose)];
  const isClear = clearanceFor(view, unit);
  const keyOf = (at: Stance): string => `${cellKey(at)} ${at.facing}`;
  const turns = mayPivot(offers) ? pivotsOn(grid) : [1, -1].map((by): Step => ({ kind: 'turn', by }));
  const stepsFrom = ({ facing }: Stance): Step[] => [
    ...grid.directions.map((_, way): Step => ({ kind: 'drift', toward: way - facing })),
    ...turns,
  ];
  // Nearest to the goal first. Other facings wait, or a wall would be tried at each of them before it is gone round.
  const estimate = (at: Stance): number => {
    if (sameCell(at, start) || sameCell(at, goal)) return 0;
    return distance(grid.centre(at), pose) + ([start.facing, goal.facing].includes(at.facing) ? 0 : TURNING_DETOUR);
  };

  const reachedBy = new Map<string, Stride | null>([[keyOf(start), null]]);
  const open = [{ at: start, estimate: 0 }];
  for (let tried = 0; tried < MAX_STANCES_TRIED && !reachedBy.has(keyOf(goal)); tried++) {
    const from = open.pop()?.at;
    if (!from) break;
    for (const stride of stepsFrom(from).flatMap((step) => stridesOf(grid, from, [step]))) {
      if (reachedBy.has(keyOf(stride.to)) || !isClear(stride)) continue;
      reachedBy.set(keyOf(stride.to), stride);
      const next = { at: stride.to, estimate: estimate(stride.to) };
      open.splice(open.findLastIndex((each) => each.estimate > next.estimate) + 1, 0, next);
    }
  }
  if (!reachedBy.has(keyOf(goal))) return null;
  const way: Stride[] = [];
  for (let stride = reachedBy.get(keyOf(goal)); stride; stride = reachedBy.get(keyOf(stride.from))) way.push(stride);
  return way.reverse();
}

/** Where a way that was found on a player's view truly ends. Scenery under the fog stops it, and is then seen. */
export function followWay(transaction: Transaction, unit: Unit, way: readonly Stride[]): Pose {
  const isClear = clearanceFor(transaction, unit);
  const blocked = way.find((stride) => !isClear(stride));
  const struck = blocked && touchedBy(sceneryAround(transaction, unit), blocked.from, blocked.step)[0];
  const solid = struck && solidOf(transaction, struck.id);
  if (solid) markExplored(transaction, solid);
  const water = blocked && waterOn(transaction, unit, blocked);
  if (water) meetWater(transaction, unit.id, water.id);
  const around = surroundingsOf(transaction, unit);
  const last = way.slice(0, blocked && way.indexOf(blocked)).findLast(({ to }) => !standsOn(around, to));
  return last ? poseOf(around.grid, last.to, unit.pose.altitude) : unit.pose;
}
