import { z } from 'zod';
import { callOffers } from '../../engine/calls';
import { nameOf, signed } from '../../engine/log';
import type { Offer } from '../../engine/offer';
import { isOpen } from '../../engine/seat';
import { dodgeTest, operateTest, rollTest, type Test, testOf, verdictsOf } from './d100';
import { MOST_MODIFIERS, modifierSchema, type Sheet } from './sheet';
import type { BandPlay } from './task';

// What the GM can do to any unit at any time: call for a test, or hang a modifier on its next roll.

const TESTS = ['Operate', 'Dodge', 'Agility', 'Toughness', 'Ballistic Skill', 'Other'] as const;

const callSchema = z.strictObject({
  test: z.enum(TESTS).meta({ title: 'Test', labels: { Dodge: 'Dodge or Jink' } }),
  other: z.int().min(0).max(199).meta({ title: 'Characteristic', description: 'Only for Other' }),
  modifier: z.int().min(-100).max(100).meta({ title: 'Modifier' }),
  label: z.string().trim().max(40).meta({ title: 'Reason for it' }),
  secret: z.boolean().meta({ title: 'Roll in secret' }),
});

type Call = z.infer<typeof callSchema>;

export function gmOffers(sheet: Sheet): Offer[] {
  const test = sheet.kind === 'vehicle' ? 'Operate' : 'Agility';
  const call: Call = { test, other: 30, modifier: 0, label: '', secret: false };
  const modifier = { label: 'GM’s ruling', amount: 10, roll: 'any test', once: true };
  return callOffers(
    { schema: callSchema, initial: call },
    { schema: modifierSchema, initial: modifier },
    MOST_MODIFIERS - sheet.modifiers.length,
  );
}

function calledTest(sheet: Sheet, { test, other, modifier, label }: Call): Test {
  const situation = [{ label: label || 'GM', value: modifier }];
  if (test === 'Dodge') return dodgeTest(sheet, situation);
  if (test === 'Operate' && sheet.kind === 'vehicle') return operateTest(sheet, situation);
  const ballistic = sheet.kind === 'figure' ? sheet.ballistic : sheet.crew.ballistic;
  const { agility, toughness } = sheet;
  const value = {
    Operate: agility,
    Agility: agility,
    Toughness: toughness,
    'Ballistic Skill': ballistic,
    Other: other,
  }[test];
  const untrained = test === 'Operate' ? [{ label: 'untrained', value: -20 }] : [];
  return testOf(sheet, 'any test', { label: test.toLowerCase(), value }, [...untrained, ...situation]);
}

export function callTest(play: BandPlay, id: string, values: unknown): void {
  const call = callSchema.parse(values);
  const unit = play.unit<Sheet>(id);
  const name = call.test === 'Other' ? 'a test' : `a test of ${call.test}`;
  const result = rollTest(play, unit, name, calledTest(unit.sheet, call), call.secret);
  play.log(
    { says: [nameOf(unit), ` makes ${name}`], ...verdictsOf(result), sums: [result.sum], secret: call.secret },
    unit,
  );
}

export function addModifier(play: BandPlay, id: string, values: unknown): void {
  const modifier = modifierSchema.parse(values);
  const unit = play.update<Sheet>(id, ({ sheet }) => sheet.modifiers.push(modifier));
  const says = [nameOf(unit), ` takes ${signed(modifier.amount)} on ${modifier.roll}: ${modifier.label}`];
  play.log({ says, secret: !isOpen(unit) });
}
