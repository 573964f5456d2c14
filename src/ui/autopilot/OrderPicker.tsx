import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { capitalised } from '../../engine/store/words';
import { areEnemies, type WithSides } from '../../world/sides';
import { ORDERS, type Order, type Unit } from '../../world/unit';

const BY_HAND = '';

/** Whether that order could name this target. A neutral that is no enemy can only be pursued. */
function mayName(view: WithSides, unit: Unit, kind: Order['kind'], other: Unit): boolean {
  if (kind === 'flee' || other.id === unit.id) return false;
  const isEnemy = areEnemies(view, { ...unit, order: { kind, target: other.id } }, other);
  return isEnemy || (kind === 'pursue' && other.side !== unit.side);
}

/** The order that some units share, and its target. */
export function OrderPicker({
  board: { link, ruleset },
  units,
  name,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  units: Unit[];
  name: string;
}): JSX.Element {
  const first = units[0]?.order;
  const mixedTargets = units.some((unit) => unit.order?.target !== first?.target);
  const order: Order | undefined = first && mixedTargets ? { kind: first.kind } : first;
  const mixed = units.some((unit) => unit.order?.kind !== order?.kind);
  const give = (given: Order | null): unknown =>
    link.send({ type: 'order', units: units.map(({ id }) => id), order: given });
  const targetsFor = (kind: Order['kind']): Unit[] =>
    link.view
      .all('unit')
      .filter(
        (other) =>
          other.present && ruleset.canAct(other) && units.every((unit) => mayName(link.view, unit, kind, other)),
      );
  const targets = order && !mixed ? targetsFor(order.kind) : [];
  const changeTo = (kind: Order['kind']): Order => {
    const target = targetsFor(kind).find(({ id }) => id === order?.target)?.id;
    return { kind, ...(target && { target }) };
  };
  return (
    <>
      <select
        aria-label={`Autopilot for ${name}`}
        value={mixed ? 'mixed' : (order?.kind ?? BY_HAND)}
        onChange={({ currentTarget: { value } }) => give(value === BY_HAND ? null : changeTo(value as Order['kind']))}
      >
        {mixed && (
          <option value="mixed" disabled>
            Mixed
          </option>
        )}
        <option value={BY_HAND}>By hand</option>
        {ORDERS.map((kind) => (
          <option key={kind} value={kind}>
            {capitalised(kind)}
          </option>
        ))}
      </select>
      {order && targets.length > 0 && (
        <select
          aria-label={`Target for ${name}`}
          value={mixedTargets ? 'mixed' : (targets.find(({ id }) => id === order.target)?.id ?? '')}
          onChange={({ currentTarget: { value } }) =>
            link.send({
              type: 'order',
              units: units.map(({ id }) => id),
              order: { kind: order.kind, ...(value && { target: value }) },
              clearTargets: true,
            })
          }
        >
          {mixedTargets && (
            <option value="mixed" disabled>
              Mixed
            </option>
          )}
          <option value="">Anyone</option>
          {targets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
