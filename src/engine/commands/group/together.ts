import type { Unit } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Reader, Transaction } from '../../store/state';
import { plural } from '../../store/words';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';
import { takeOff } from '../units';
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

export function hideGroup(
  transaction: Transaction,
  _: Sender,
  { units: ids, hidden }: CommandOf<'hide-group'>,
): Handled {
  const units = unitsNamed(transaction, ids);
  if ('refused' in units) return units;
  const changed = units.filter((unit) => unit.hidden !== hidden);
  const label = `${hidden ? 'Hide' : 'Reveal'} ${inWords(changed)}`;
  if (changed.length === 0) return { label };
  for (const unit of changed) transaction.put('unit', { ...unit, hidden }, unit.id);
  writeLog(transaction, {
    says: [`The GM ${hidden ? 'hides' : 'reveals'} `, { name: inWords(changed) }],
    secret: true,
  });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label };
}

export function removeGroup(transaction: Transaction, _: Sender, command: CommandOf<'remove-group'>): Handled {
  const units = unitsNamed(transaction, command.units);
  if ('refused' in units) return units;
  for (const unit of units) takeOff(transaction, unit);
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Remove ${inWords(units)}` };
}
