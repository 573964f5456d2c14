import { encloses } from '../../geometry/ring';
import type { Unit } from '../../world/unit';
import type { Exit } from '../store/script/onward';
import { scriptOf } from '../store/script/queries';
import type { Reader } from '../store/state';
import { progressOf } from './contest';

function passersOf(view: Reader, exit: Exit): string[] {
  const { left, through = [] } = progressOf(view);
  if (exit.kind === 'edge')
    return left.flatMap(({ unit, edges }) => (exit.edge === 'any' || edges.includes(exit.edge) ? unit : []));
  const outline = view.get('area', exit.id)?.outline;
  if (!outline) return [];
  const inside = view.units().flatMap(({ id, present, pose }) => (present && encloses(outline, pose) ? id : []));
  return [...new Set([...(view.fight.on ? through : []), ...inside])];
}

/** Those of any side who have gone through the exit, in the order that they did. */
export function throughExit(view: Reader): Unit[] {
  const exit = scriptOf(view).onward?.exit;
  return exit ? passersOf(view, exit).flatMap((id) => view.get('unit', id) ?? []) : [];
}
