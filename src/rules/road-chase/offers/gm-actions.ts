import { capitalised, commonGmActions, MAX_MODIFIERS, nameOf, type Offer, showsNumbers } from '../../kit';
import { checkOf, drivingCheck, rollCheck } from '../check';
import type { Influence } from '../pool';
import { callSchema, isManned, type Manned, modifierSchema } from '../sheet';
import type { ActionOf, RoadPlay } from '../task';
import { changeTurn } from '../turns';

// What the GM can do to any rider at any time: call for a check, or add dice to its checks.

export function gmActions({ modifiers }: Manned): Offer[] {
  const call = { skill: 'driving', difficulty: 2, harder: 0, boost: 0, setback: 0, label: '', secret: false };
  const modifier = { label: 'GM’s ruling', adds: 'setback', count: 1, check: 'any check', once: true };
  return commonGmActions(
    { schema: callSchema, initial: call },
    { schema: modifierSchema, initial: modifier },
    MAX_MODIFIERS - modifiers.length,
  );
}

export function callCheck(play: RoadPlay, { unit: id, values }: ActionOf<'call-test'>): void {
  const { skill, label, secret, ...dice } = values;
  const unit = play.unit(id, isManned);
  const influences = Object.entries(dice).map(([adds, count]) => ({ label: label || 'GM', adds, count }) as Influence);
  const check = skill === 'driving' ? drivingCheck(unit.sheet, influences) : checkOf(unit.sheet, skill, influences);
  const { shown } = rollCheck(play, unit, `${capitalised(skill)} check`, check, secret);
  play.log({ says: [nameOf(unit), ` makes a ${capitalised(skill)} check`], ...shown, secret }, unit);
  // The split has been used. A secret check must leave no mark on the sheet.
  if (skill === 'driving' && !secret && play.fight.active === id) changeTurn(play, id, { splitSettled: true });
}

export function addModifier(play: RoadPlay, { unit: id, values: modifier }: ActionOf<'add-modifier'>): void {
  const unit = play.update(id, isManned, ({ sheet }) => sheet.modifiers.push(modifier));
  play.log({
    says: [nameOf(unit), ` takes a modifier on ${modifier.check}: ${modifier.label}`],
    secret: !showsNumbers(unit),
  });
}
