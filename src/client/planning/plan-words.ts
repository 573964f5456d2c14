import { obstacleName } from '../../engine/space/move';
import { reliefOf } from '../../engine/space/relief';
import { solidOf } from '../../engine/space/scenery';
import type { Reader } from '../../engine/store/state';
import { capitalised } from '../../engine/store/words';
import type { Gait } from '../../movement/automaton';
import { type Blocker, MAX_CELLS, type Miss } from '../../movement/plan';
import type { Stride } from '../../movement/step';
import { type Distances, distancesOn } from '../../world/distances';
import { isDoor } from '../../world/feature';

// What the screen says about a plan.

export const rangeOf = ({ min, max }: { min: number; max: number }, { figure }: Distances): string =>
  min === max ? `${figure(max)}` : `${figure(min)}–${figure(max)}`;

/** The distance in its parts, such as "3 + 1 drift + 4.5 diagonal + 2 × 2 Mud". */
export function arithmeticOf(view: Reader, strides: readonly Stride[]): string {
  const parts: { length: number; label: string }[] = [];
  let joins = false;
  for (const { step, length, slow } of strides) {
    const sideways = step.kind === 'drift' || step.kind === 'slide';
    const plain = sideways ? ' drift' : length > 1 ? ' diagonal' : '';
    const label = slow ? ` × ${slow.cost} ${obstacleName(view, slow.id)}` : plain;
    const last = parts.at(-1);
    if (joins && last?.label === label && step.kind !== 'turn') last.length += length;
    else if (step.kind !== 'turn') parts.push({ length, label });
    joins = step.kind !== 'turn';
  }
  const { figure } = distancesOn(view.scene);
  return parts.map(({ length, label }) => `${figure(length)}${label}`).join(' + ');
}

const timesInWords = (cost: number): string => (cost === 2 ? 'double' : `${cost} times`);

const MAX_BLOCKERS = 3;

function nameOfBlocker(view: Reader, blocker: Blocker): string {
  if (blocker.kind === 'edge') return 'the edge of the map';
  if (blocker.kind === 'obstacle') {
    const solid = solidOf(view, blocker.id);
    return solid && isDoor(solid) ? 'a shut door' : obstacleName(view, blocker.id);
  }
  const crossing = reliefOf(view, 'walking')?.(blocker.from, blocker.way);
  if (crossing === 'barrier') return 'a barrier';
  return crossing === 'cliff-up' || crossing === 'cliff-down' ? 'a cliff' : 'a ramp';
}

function inTheWay(view: Reader, blockers: readonly Blocker[]): string {
  const names = [...new Set(blockers.map((blocker) => nameOfBlocker(view, blocker)))].slice(0, MAX_BLOCKERS);
  return capitalised(`${new Intl.ListFormat('en-GB').format(names)} ${names.length > 1 ? 'are' : 'is'} in the way.`);
}

/** `view` is the one that the plan was made on, so nothing is named that the seat cannot see. */
export function explainMiss(miss: Miss, view: Reader, gaits: readonly Gait[], { words }: Distances): string {
  const gait = gaits.find(({ id }) => 'gait' in miss && id === miss.gait);
  // A GM's own game has no names for its speeds.
  const mover = view.scene.measure ? 'this move' : gait?.label;
  switch (miss.why) {
    case 'too-far':
      return `Too far: ${mover} goes at most ${words(gait?.max ?? 0)}.`;
    case 'too-near':
      return `Too near: ${mover} must go at least ${words(gait?.min ?? 0)}.`;
    case 'over-limit':
      return `${gait?.label} is over ${view.scene.measure ? words(MAX_CELLS) : `${MAX_CELLS} cells`}, the most that can be planned. Use a coarser scale.`;
    case 'occupied':
      return inTheWay(view, [{ kind: 'obstacle', id: miss.obstacle }]);
    case 'blocked':
      return inTheWay(view, miss.by);
    case 'slow':
      return `${obstacleName(view, miss.patch)} is on the way, and a step into it counts ${timesInWords(miss.cost)}.`;
    case 'wrong-length':
      return `No path of exactly ${words(miss.distance)} ends there.`;
    case 'cannot-ram':
      return `No direct route hits ${obstacleName(view, miss.obstacle)} at this speed.`;
    case 'needs-loop':
      return 'Only a loop or a zigzag gets there. Pick a speed on the gauge, or add a waypoint.';
    case 'taken':
      return 'An ally can be passed through, but not stopped on.';
    case 'too-tight':
      return 'No legal path ends there: the turn is too tight.';
    case 'no-waypoint':
      return 'No path at this speed passes through every waypoint.';
    case 'dead-end':
      return 'No safe move at this speed: every path crashes.';
  }
}
