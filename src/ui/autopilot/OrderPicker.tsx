import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { isSameData } from '../../client/same-data';
import type { Order, Unit } from '../../world/unit';
import { OrderFields } from './OrderFields';

const PARTS = ['kind', 'target', 'areas', 'holdsFire', 'speed'] as const;

/** The order that some units share. A change is sent at once. */
export function OrderPicker({
  board,
  units,
  name,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  units: Unit[];
  name: string;
}): JSX.Element {
  const first = units[0]?.order;
  const mixed = PARTS.filter((part) => units.some(({ order }) => !isSameData(order?.[part], first?.[part])));
  const shared = first && {
    ...Object.fromEntries(PARTS.flatMap((part) => (first[part] && !mixed.includes(part) ? [[part, first[part]]] : []))),
    kind: first.kind,
  };
  const give = (order: Order | null, part: keyof Order): unknown =>
    board.link.send({
      type: 'order',
      units: units.map(({ id }) => id),
      order,
      ...(part === 'target' && { clearTargets: true }),
    });
  return <OrderFields board={board} units={units} name={name} order={shared} mixed={mixed} onChange={give} />;
}
