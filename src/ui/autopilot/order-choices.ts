import type { Ruleset } from '../../engine/contract/ruleset';
import type { Reader } from '../../engine/store/state';
import { distance } from '../../geometry/point';
import { areEnemies, areFriends, goesForTarget } from '../../world/sides';
import type { Order, Unit } from '../../world/unit';

// What an order can name, and what it lacks.

export const ORDER_NAMES: Record<Order['kind'], string> = {
  attack: 'Attack',
  pursue: 'Pursue',
  ram: 'Ram',
  flee: 'Flee',
  hold: 'Hold',
  go: 'Go to',
  escort: 'Escort',
  patrol: 'Patrol',
  traffic: 'Traffic',
};

/** These never fire, so there is nothing to hold. */
export const isPeaceful = (kind: Order['kind']): boolean => kind === 'flee' || kind === 'traffic';

/** Whether that order could name this target. A neutral that is no enemy can only be pursued or escorted. */
function mayName(view: Reader, unit: Unit, kind: Order['kind'], other: Unit): boolean {
  if (other.id === unit.id) return false;
  const isEnemy = areEnemies(view, { ...unit, order: { kind, target: other.id } }, other);
  if (kind === 'escort') return !isEnemy;
  return isEnemy || (kind === 'pursue' && other.side !== unit.side);
}

export function targetsFor(view: Reader, ruleset: Ruleset, units: readonly Unit[], kind: Order['kind']): Unit[] {
  if (kind !== 'escort' && !goesForTarget(kind)) return [];
  return view
    .all('unit')
    .filter(
      (other) => other.present && ruleset.canAct(other) && units.every((unit) => mayName(view, unit, kind, other)),
    );
}

/** An order of another kind. It keeps what still makes sense, and starts with a likely area or unit where it needs one. */
export function changedTo(
  view: Reader,
  ruleset: Ruleset,
  units: readonly Unit[],
  before: Order | undefined,
  kind: Order['kind'],
): Order {
  const [first] = units;
  const targets = targetsFor(view, ruleset, units, kind);
  const nearestFriend = (): Unit | undefined =>
    first &&
    targets
      .filter((other) => areFriends(first, other))
      .sort((a, b) => distance(a.pose, first.pose) - distance(b.pose, first.pose))[0];
  const target = targets.find(({ id }) => id === before?.target) ?? (kind === 'escort' ? nearestFriend() : undefined);
  const kept = before?.areas?.filter((id) => view.get('area', id)) ?? [];
  const areas = kind === 'go' ? [...kept, ...view.all('area').map(({ id }) => id)].slice(0, 1) : kept;
  return {
    kind,
    ...(target && { target: target.id }),
    ...((kind === 'go' || kind === 'patrol') && areas.length > 0 && { areas }),
    ...(before?.holdsFire && !isPeaceful(kind) && { holdsFire: true }),
  };
}

/** What an order has lost or lacks, and what the unit does about it. */
export function faultInOrder(view: Reader, { kind, target, areas = [] }: Order): string | null {
  const lostAreas = areas.filter((id) => !view.get('area', id)).length;
  if (kind === 'go' && lostAreas > 0) return 'Its area is gone, so it holds.';
  if (kind === 'go' && areas.length === 0)
    return `${view.all('area').length > 0 ? 'Choose' : 'Draw'} an area. Until then, it holds.`;
  if (lostAreas > 0) return `${lostAreas > 1 ? 'Some of its areas are' : 'One of its areas is'} gone, and left out.`;
  if (target === undefined) return kind === 'escort' ? 'Choose whom to escort.' : null;
  if (view.get('unit', target)) return null;
  const name = view.get('removed', target)?.unit.name ?? 'Its target';
  return `${name} was deleted, so it fights any enemy that it has.`;
}
