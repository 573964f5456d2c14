import type { Fight } from './records';

const LISTS = ['interrupted', 'delayed', 'skipping'] as const;

/** The fight with only those units in it that `keeps`. An empty list is left out, or it would tell of a secret one. */
export function fightAmong(fight: Fight, keeps: (unit: string) => boolean): Fight {
  const { order, done, active, freeMove, interrupted: _, delayed: __, skipping: ___, ...rest } = fight;
  const lists = LISTS.map((name) => [name, fight[name]?.filter(keeps)] as const).filter(([, ids]) => ids?.length);
  return {
    ...rest,
    order: order.filter(keeps),
    done: done.filter(keeps),
    active: active !== null && keeps(active) ? active : null,
    ...Object.fromEntries(lists),
    ...(freeMove && keeps(freeMove.unit) && { freeMove }),
  };
}
