import type { JSX } from 'preact';
import { goesForTarget } from '../../../world/sides';
import { MAX_PATROL_AREAS, type Order, type Unit } from '../../../world/unit';
import { changedTo, isPeaceful } from '../../autopilot/order-choices';
import { useEditor } from '../scene-editor';
import { AreaList } from './AreaList';
import { OneOf } from './plain';
import { Named } from './Subject';

const VERBS: Record<Order['kind'] | 'none', string> = {
  attack: 'to attack',
  pursue: 'to pursue',
  ram: 'to ram',
  flee: 'to flee',
  hold: 'to hold',
  go: 'to go to',
  escort: 'to escort',
  patrol: 'to patrol',
  traffic: 'to drive as traffic',
  none: 'to be played by hand',
};

interface Props {
  order: Order | null;
  /** Those that it is for, as far as that is known beforehand. */
  units: readonly Unit[];
  onChange(order: Order | null): unknown;
}

/** "to escort Tanker, holding fire". */
export function OrderWords({ order, units, onChange }: Props): JSX.Element {
  const { link, ruleset } = useEditor().board;
  const verb = (
    <OneOf
      label="Order"
      words={VERBS}
      value={order?.kind ?? 'none'}
      onChoose={(kind) =>
        onChange(kind === 'none' ? null : changedTo(link.view, ruleset, units, order ?? undefined, kind))
      }
    />
  );
  if (!order) return verb;

  const set = <Part extends Exclude<keyof Order, 'kind'>>(part: Part, value?: Order[Part]): unknown => {
    const { [part]: _, ...rest } = order;
    return onChange({ ...rest, kind: order.kind, ...(value && { [part]: value }) });
  };
  const { kind, target, areas = [] } = order;
  const anyone = { label: 'any enemy', chosen: target === undefined, run: () => set('target') };
  const everywhere = { label: 'the whole map', chosen: areas.length === 0, run: () => set('areas') };
  const setTarget = (id: string): unknown => set('target', id);
  const setArea = (id: string): unknown => set('areas', [id]);
  return (
    <>
      {verb}
      {goesForTarget(kind) && <Named label="Target" kind="unit" id={target} others={[anyone]} onChoose={setTarget} />}
      {kind === 'escort' && <Named label="Target" kind="unit" id={target ?? ''} onChoose={setTarget} />}
      {kind === 'go' && <Named label="Area" kind="area" id={areas[0] ?? ''} onChoose={setArea} />}
      {kind === 'patrol' && areas.length === 0 && (
        <Named label="Area" kind="area" id={undefined} others={[everywhere]} onChoose={setArea} />
      )}
      {kind === 'patrol' && (
        <AreaList
          noun="stop"
          areas={areas}
          least={0}
          most={MAX_PATROL_AREAS}
          onChange={(change) => set('areas', change(areas))}
        />
      )}
      {!isPeaceful(kind) && (
        <OneOf
          label="Fire"
          words={{ free: 'firing at will', held: 'holding fire' }}
          value={order.holdsFire ? 'held' : 'free'}
          onChoose={(fire) => set('holdsFire', fire === 'held' || undefined)}
        />
      )}
    </>
  );
}
