import { z } from 'zod';
import type { Offer } from '../kit';
import {
  capitalised,
  choice,
  commonGmActions,
  IN_SECRET,
  MAX_MODIFIERS,
  nameOf,
  REASON,
  showsNumbers,
  whole,
} from '../kit';
import { checkOf, drivingCheck, rollCheck } from './check';
import type { Influence } from './pool';
import { isManned, type Manned, modifierSchema, SKILLS } from './sheet';
import type { RoadPlay } from './task';
import { riderOf } from './task';
import { changeTurn } from './turns';

// What the GM can do to any rider at any time: call for a check, or hang dice on its next one.

const callSchema = z.strictObject({
  skill: choice('Skill', SKILLS),
  difficulty: whole('Difficulty', 0, 5),
  harder: whole('Difficulty upgrades', 0, 5),
  boost: whole('Boost', 0, 5),
  setback: whole('Setback', 0, 5),
  label: REASON,
  secret: IN_SECRET,
});

export function gmActions({ modifiers }: Manned): Offer[] {
  const call = { skill: 'driving', difficulty: 2, harder: 0, boost: 0, setback: 0, label: '', secret: false };
  const modifier = { label: 'GM’s ruling', adds: 'setback', count: 1, check: 'any check', once: true };
  return commonGmActions(
    { schema: callSchema, initial: call },
    { schema: modifierSchema, initial: modifier },
    MAX_MODIFIERS - modifiers.length,
  );
}

export function callCheck(play: RoadPlay, id: string, values: unknown): void {
  const { skill, label, secret, ...dice } = callSchema.parse(values);
  const unit = riderOf(play, id);
  const influences = Object.entries(dice).map(([adds, count]) => ({ label: label || 'GM', adds, count }) as Influence);
  const check = skill === 'driving' ? drivingCheck(unit.sheet, influences) : checkOf(unit.sheet, skill, influences);
  const { shown } = rollCheck(play, unit, `${capitalised(skill)} check`, check, secret);
  play.log({ says: [nameOf(unit), ` makes a ${capitalised(skill)} check`], ...shown, secret }, unit);
  // The split has been used. A secret check must leave no mark on the sheet.
  if (skill === 'driving' && !secret && play.fight.active === id) changeTurn(play, id, { splitSettled: true });
}

export function addModifier(play: RoadPlay, id: string, values: unknown): void {
  const modifier = modifierSchema.parse(values);
  const unit = play.update(id, isManned, ({ sheet }) => sheet.modifiers.push(modifier));
  play.log({
    says: [nameOf(unit), ` takes a modifier on ${modifier.check}: ${modifier.label}`],
    secret: !showsNumbers(unit),
  });
}
