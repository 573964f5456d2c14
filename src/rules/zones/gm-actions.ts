import { z } from 'zod';
import type { Offer } from '../kit';
import {
  addModifier,
  capitalised,
  choice,
  commonGmActions,
  firstOf,
  IN_SECRET,
  MAX_MODIFIERS,
  nameOf,
  signed,
  whole,
} from '../kit';
import { ableOf, moverOf } from './crew';
import { difficultyTerm, reportOf, rollTest, testOf } from './d100';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from './house';
import { EDGES, modifierSchema, nextHitSchema, type Person, type Sheet, SKILLS, type Skill } from './sheet';
import type { ZonePlay } from './task';

// What the GM can do to any unit at any time.

const DIFFICULTY_LABELS = Object.fromEntries(
  DIFFICULTY_NAMES.map((name) => [name, `${capitalised(name)} (${signed(DIFFICULTIES[name])})`]),
);

function callSchemaOf(sheet: Sheet): z.ZodType<Call> {
  const names = Object.fromEntries(sheet.crew.map(({ name }, member) => [String(member), name]));
  const tests = sheet.kind === 'vehicle' ? ([...SKILLS, 'control'] as const) : SKILLS;
  return z.strictObject({
    who: choice('Who', Object.keys(names), names),
    test: choice<Call['test']>('Test', tests, { control: 'Control Test, by the driver' }),
    difficulty: choice('Difficulty', DIFFICULTY_NAMES, DIFFICULTY_LABELS),
    modifier: whole('Other modifier', -60, 60),
    edge: choice('With', EDGES, { none: 'Neither' }),
    secret: IN_SECRET,
  });
}

interface Call {
  who: string;
  test: Skill | 'control';
  difficulty: Difficulty;
  modifier: number;
  edge: Person['edge'];
  secret: boolean;
}

const rulingSchema = z.strictObject({ nextHit: nextHitSchema });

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
  const input = { kind: 'form', schema: rulingSchema, initial: { nextHit: sheet.harm.nextHit } } as const;
  return [
    ...offers,
    { id: 'rule-facing', label: 'Rule where the next attack hits', note: '', icon: 'brace', slot: 'gm', input },
  ];
}

function callTest(play: ZonePlay, id: string, { who, test, difficulty, modifier, edge, secret }: Call): void {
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

export function performCall(play: ZonePlay, id: string, offer: string, values: unknown): void {
  if (offer === 'call-test') callTest(play, id, values as Call);
  else if (offer === 'add-modifier') addModifier(play, { unit: id, values: modifierSchema.parse(values) });
  else play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, rulingSchema.parse(values)));
}
