import type { z } from 'zod';
import { capitalised, choice, commonGmActions, firstOf, MAX_MODIFIERS, nameOf, type Offer } from '../kit';
import { ableOf, moverOf } from './crew';
import { difficultyTerm, reportOf, rollTest, testOf } from './d100';
import { facingRulingSchema, modifierSchema, type Sheet, SKILLS } from './sheet';
import { type ActionOf, callSchema, type ZonePlay } from './task';

// What the GM can do to any unit at any time.

type Call = z.infer<typeof callSchema>;

function callSchemaOf(sheet: Sheet): z.ZodType<Call> {
  const names = Object.fromEntries(sheet.crew.map(({ name }, member) => [String(member), name]));
  const tests = sheet.kind === 'vehicle' ? ([...SKILLS, 'control'] as const) : SKILLS;
  return callSchema.extend({
    who: choice('Who', Object.keys(names), names),
    test: choice<Call['test']>('Test', tests, { control: 'Control Test, by the driver' }),
  });
}

export function gmActions(sheet: Sheet): Offer[] {
  const who = String(moverOf(sheet) ?? ableOf(sheet)[0] ?? 0);
  const test = sheet.kind === 'vehicle' ? 'pilot' : 'dodge';
  const call: Call = { who, test, difficulty: 'challenging', modifier: 0, edge: 'none', secret: false };
  const offers = commonGmActions(
    { schema: callSchemaOf(sheet), initial: call },
    { schema: modifierSchema, initial: { label: 'GM’s ruling', amount: -10, roll: 'any test', once: true } },
    MAX_MODIFIERS - sheet.modifiers.length,
  ).map((offer) => ({ ...offer, refusal: firstOf(offer.refusal, sheet.crew.length === 0 && 'Nobody is aboard') }));
  if (sheet.kind === 'figure') return offers;
  const input = { kind: 'form', schema: facingRulingSchema, initial: { nextHit: sheet.harm.nextHit } } as const;
  return [
    ...offers,
    { id: 'rule-facing', label: 'Rule where the next attack hits', note: '', icon: 'brace', slot: 'gm', input },
  ];
}

export function callTest(play: ZonePlay, { unit: id, values }: ActionOf<'call-test'>): void {
  const { who, test, difficulty, modifier, edge, secret } = values;
  const unit = play.unit(id);
  const control = test === 'control';
  const member = (control ? moverOf(unit.sheet) : undefined) ?? Number(who);
  const person = unit.sheet.crew[member];
  if (!person) return;
  const title = control ? 'Control Test' : `${capitalised(test)} Test`;
  const situation = [difficultyTerm(difficulty), { label: 'GM', value: modifier }];
  const result = rollTest(
    play,
    id,
    title,
    testOf(unit.sheet, member, control ? 'pilot' : test, situation, edge),
    secret,
  );
  const tested = unit.sheet.kind === 'figure' ? [nameOf(unit)] : [nameOf(person), ' in ', nameOf(unit)];
  const report = reportOf(result, ['Passed', control ? 'Out of Control' : 'Failed']);
  play.log({ says: [...tested, ` makes a ${title}`], ...report, secret });
  if (!control || result.passed) return;
  play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, { wild: true }));
  play.queue({ kind: 'settle' });
}

export function ruleFacing(play: ZonePlay, { unit, values }: ActionOf<'rule-facing'>): void {
  play.update(unit, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, values));
}
