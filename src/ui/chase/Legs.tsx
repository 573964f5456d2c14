import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { shapeOf } from '../../engine/contract/schema-errors';
import { plural } from '../../engine/store/words';
import { LANDS, type Leg, legsOf, legsSchema, lengthOf, MAX_LEGS, MAX_ROUTE_TILES } from '../../world/lands/land';
import type { Route } from '../../world/scene';
import { Input } from '../forms/FormInput';
import { type FieldProps, useChange } from '../forms/field';
import { LandPicture } from './LandPicture';
import '../styles/gm/legs.css';

const NEW_LEG_TILES = 3;
const FIELDS = shapeOf(legsSchema).items?.properties ?? {};

function whyNot(legs: readonly Leg[]): string | null {
  if (legs.some(({ tiles }) => !Number.isInteger(tiles) || tiles < 1))
    return 'A leg is a whole number of tiles, from 1.';
  return lengthOf(legs) > MAX_ROUTE_TILES ? `A route can be at most ${MAX_ROUTE_TILES} tiles.` : null;
}

interface Props {
  route: Pick<Route, 'legs' | 'length'>;
  /** Resolves to the reason, if they are refused. */
  onChange(legs: Leg[]): Promise<string | null>;
}

/** A route as a list of lands, each with its picture. Together they make its length. */
export function Legs({ route, onChange }: Props): JSX.Element {
  const legs = legsOf(route);
  const save = async (next: Leg[]): Promise<string | null> => whyNot(next) ?? onChange(next);
  const { change, notice } = useChange({ path: [], onChange: (_, next) => save(next as Leg[]) });
  const land = LANDS.find((each) => legs.every((leg) => leg.land !== each)) ?? 'country';
  return (
    <fieldset class="legs">
      <legend>
        Route <small>{plural(lengthOf(legs), 'tile')}</small>
      </legend>
      {[...legs.entries()].map(([place, leg]) => (
        <fieldset key={place} aria-label={`Leg ${place + 1}`}>
          <LandPicture land={leg.land} />
          {(['land', 'tiles'] as const).map((key) => (
            <Input
              key={key}
              shape={FIELDS[key] ?? {}}
              value={leg[key]}
              path={[key]}
              onChange={(_, value) => save(legs.with(place, { ...leg, [key]: value }))}
            />
          ))}
          {legs.length > 1 && (
            <button
              type="button"
              class="quiet square"
              aria-label={`Remove leg ${place + 1}`}
              onClick={() => change(legs.toSpliced(place, 1))}
            >
              <Trash2 size={16} />
            </button>
          )}
        </fieldset>
      ))}
      {notice}
      {legs.length < MAX_LEGS && (
        <button type="button" class="small" onClick={() => change([...legs, { land, tiles: NEW_LEG_TILES }])}>
          <Plus size={16} /> Add a leg
        </button>
      )}
    </fieldset>
  );
}

/** For a form whose whole value is a route. */
export function LegsField({ root, onChange }: FieldProps): JSX.Element {
  const save = async (legs: Leg[]): Promise<string | null> =>
    (await Promise.all([onChange(['legs'], legs), onChange(['length'], lengthOf(legs))])).find(Boolean) ?? null;
  return <Legs route={root as Route} onChange={save} />;
}
