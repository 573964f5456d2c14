import type { Unit } from '../../../world/unit';
import { type Refusal, refuse } from '../../store/refusal';
import type { Reader, Transaction } from '../../store/state';
import { plural } from '../../store/words';
import type { CommandOf } from '../command';
import { edit } from '../edit';
import type { Handled, Sender } from '../sender';
import { removeUnit } from '../units';
import { landed } from './landing';

// What the GM does to several units in one step.

export const inWords = ([first, ...others]: readonly Pick<Unit, 'name'>[]): string =>
  first && others.length === 0 ? first.name : plural(others.length + 1, 'unit');

export function unitsNamed(view: Reader, ids: readonly string[]): Unit[] | Refusal {
  const units = ids.flatMap((id) => view.get('unit', id) ?? []);
  if (units.length < ids.length) return refuse('That unit is not on the table.');
  return new Set(ids).size < ids.length ? refuse('A unit is named twice.') : units;
}

export function placeGroup(transaction: Transaction, _: Sender, { places }: CommandOf<'place-group'>): Handled {
  const units = unitsNamed(
    transaction,
    places.map(({ unit }) => unit),
  );
  if ('refused' in units) return units;
  const absent = units.find(({ present }) => !present);
  if (absent) return refuse(`${absent.name} is not on the map.`);
  const placed = landed(
    transaction,
    units.map((unit, index) => ({ ...unit, pose: { ...unit.pose, ...places[index]?.at } })),
  );
  if ('refused' in placed) return placed;
  for (const unit of placed) transaction.put('unit', unit, unit.id);
  return { label: `Place ${inWords(units)}` };
}

function toEach(view: Reader, ids: readonly string[], verb: string, handle: (id: string) => Handled): Handled {
  const units = unitsNamed(view, ids);
  if ('refused' in units) return units;
  return ids.map(handle).find((handled) => 'refused' in handled) ?? { label: `${verb} ${inWords(units)}` };
}

export const hideGroup = (
  transaction: Transaction,
  sender: Sender,
  { units, hidden }: CommandOf<'hide-group'>,
): Handled =>
  toEach(transaction, units, hidden ? 'Hide' : 'Reveal', (id) =>
    edit(transaction, sender, { type: 'edit', subject: { kind: 'profile', id }, path: ['hidden'], value: hidden }),
  );

export const removeGroup = (transaction: Transaction, sender: Sender, { units }: CommandOf<'remove-group'>): Handled =>
  toEach(transaction, units, 'Remove', (unit) => removeUnit(transaction, sender, { type: 'remove', unit }));
