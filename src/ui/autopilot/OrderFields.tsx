import { ZapOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { distancesOf } from '../../engine/contract/ruleset';
import { trafficSpeed } from '../../engine/space/road/traffic-route';
import type { Area } from '../../engine/store/script/area';
import { MAX_PATROL_AREAS, ORDERS, type Order, type Unit } from '../../world/unit';
import { IconButton } from '../parts/IconButton';
import { changedTo, faultInOrder, isPeaceful, ORDER_NAMES, targetsFor } from './order-choices';

const MIXED = 'mixed';

interface SelectProps {
  label: string;
  value: string | undefined;
  mixed?: boolean;
  /** The words for choosing none. */
  none: string;
  options: readonly { id: string; name: string }[];
  onChange(id: string | undefined): unknown;
}

function Select({ label, value, mixed, none, options, onChange }: SelectProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={mixed ? MIXED : (options.find(({ id }) => id === value)?.id ?? '')}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {mixed && (
        <option value={MIXED} disabled>
          Mixed
        </option>
      )}
      <option value="">{none}</option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface BeatProps {
  name: string;
  chosen: string[];
  mixed: boolean;
  areas: readonly Area[];
  onChange(areas: string[]): unknown;
}

/** A patrol's areas in turn, and a blank for one more. */
function Beat({ name, chosen, mixed, areas, onChange }: BeatProps): JSX.Element {
  const blanks = [...chosen, undefined].slice(0, MAX_PATROL_AREAS);
  return (
    <div class="order-more">
      {blanks.map((id, place) => (
        <Select
          key={place}
          label={`Area ${place + 1} for ${name}`}
          value={id}
          mixed={mixed}
          none={id ? 'Leave out' : place === 0 ? 'Whole map' : 'then…'}
          options={areas}
          onChange={(area) => onChange(chosen.toSpliced(place, 1, ...(area ? [area] : [])))}
        />
      ))}
    </div>
  );
}

interface Props {
  board: Pick<Board, 'link' | 'ruleset'>;
  /** Those that it is for, which settles whom it can name. */
  units: readonly Unit[];
  name: string;
  order: Order | undefined;
  /** The parts in which the units' orders differ. */
  mixed?: readonly (keyof Order)[];
  onChange(order: Order | null, part: keyof Order): unknown;
}

/** Other speeds for traffic, as shares of the usual one. */
const PACES = [0.25, 0.5, 1.5, 2, 3];

const KINDS = ORDERS.map((id) => ({ id, name: ORDER_NAMES[id] }));

/** An order, with only the blanks that its kind has. */
export function OrderFields({
  board: { link, ruleset },
  units,
  name,
  order,
  mixed = [],
  onChange,
}: Props): JSX.Element {
  const { view } = link;
  const kinds = (
    <Select
      label={`Autopilot for ${name}`}
      value={order?.kind}
      mixed={mixed.includes('kind')}
      none="By hand"
      options={KINDS}
      onChange={(kind) => onChange(kind ? changedTo(view, ruleset, units, order, kind as Order['kind']) : null, 'kind')}
    />
  );
  if (!order || mixed.includes('kind')) return <>{kinds}</>;

  const set = <Part extends Exclude<keyof Order, 'kind'>>(part: Part, value: Order[Part] | undefined): unknown => {
    const { [part]: _, ...rest } = order;
    return onChange({ ...rest, kind: order.kind, ...(value && { [part]: value }) }, part);
  };
  const { kind, target, holdsFire } = order;
  const [targets, areas] = [targetsFor(view, ruleset, units, kind), view.all('area')];
  const chosen = order.areas?.filter((id) => view.get('area', id)) ?? [];
  const usual = trafficSpeed(view.scene, {});
  const paceOf = (cells: number): string => `${distancesOf(ruleset, view.scene).words(cells)} a round`;
  const fault = mixed.length === 0 && faultInOrder(view, order);
  return (
    <>
      {kinds}
      {targets.length > 0 && (
        <Select
          label={`Target for ${name}`}
          value={target}
          mixed={mixed.includes('target')}
          none={kind === 'escort' ? 'Choose…' : 'Anyone'}
          options={targets}
          onChange={(id) => set('target', id)}
        />
      )}
      {kind === 'go' && areas.length > 0 && (
        <Select
          label={`Area for ${name}`}
          value={chosen[0]}
          mixed={mixed.includes('areas')}
          none="Choose…"
          options={areas}
          onChange={(id) => set('areas', id ? [id] : [])}
        />
      )}
      {kind === 'traffic' && (
        <Select
          label={`Speed for ${name}`}
          value={order.speed?.toString()}
          mixed={mixed.includes('speed')}
          none={paceOf(usual)}
          options={PACES.map((share) => Math.round(share * usual)).map((cells) => ({
            id: `${cells}`,
            name: paceOf(cells),
          }))}
          onChange={(cells) => set('speed', cells ? Number(cells) : undefined)}
        />
      )}
      {!isPeaceful(kind) && (
        <IconButton
          label={`Hold fire: ${name}`}
          pressed={!!holdsFire}
          onClick={() => set('holdsFire', holdsFire ? undefined : true)}
        >
          <ZapOff size={14} />
        </IconButton>
      )}
      {kind === 'patrol' && areas.length > 0 && (
        <Beat
          name={name}
          chosen={chosen}
          mixed={mixed.includes('areas')}
          areas={areas}
          onChange={(ids) => set('areas', ids)}
        />
      )}
      {fault && <p class="order-more dim">{fault}</p>}
    </>
  );
}
