import type { z } from 'zod';
import type { Offer } from '../kit';
import { capitalised, choice, commonGmActions, MAX_MODIFIERS, memo, nameOf, passOrFail, showsNumbers } from '../kit';
import { needed, rollTest } from './pool';
import { AT_REST, type Sheet, UNDAMAGED } from './sheet';
import { partsOf } from './sheet/design';
import { modifierSchema, UNHURT } from './sheet/person';
import { type ActionOf, callSchema, type SegmentPlay } from './task';

// What the GM can do to any unit at any time.

type Call = z.infer<typeof callSchema>;

/** Only active crew may make tests. A Base has none, so anyone in it may. */
const testersOf = (sheet: Sheet): [string, string][] =>
  sheet.crew.flatMap(({ name, active }, member): [string, string][] =>
    active || sheet.kind === 'figure' || sheet.type === 'base' ? [[`${member}`, name]] : [],
  );

const callSchemas = memo<z.ZodType<Call>>(200);

/** A schema is slow to build, and offers are asked for often. */
function callSchemaFor(testers: [string, string][]): z.ZodType<Call> {
  const labels = Object.fromEntries(testers);
  return callSchemas(JSON.stringify(testers), () =>
    callSchema.extend({ who: choice('Who', Object.keys(labels), labels) }),
  );
}

const RESTORE: Offer = {
  id: 'restore',
  label: 'Repair and heal everything',
  note: '',
  icon: 'repair',
  slot: 'gm',
  input: { kind: 'none' },
};

export function gmActions(sheet: Sheet): Offer[] {
  const testers = testersOf(sheet);
  const call: Call = { who: testers[0]?.[0] ?? '', skill: 'piloting', difficulty: 3, secret: false };
  const modifier = { label: 'GM’s ruling', amount: -1, roll: 'any test', once: true };
  const calls = commonGmActions(
    { schema: callSchemaFor(testers), initial: call },
    { schema: modifierSchema, initial: modifier },
    MAX_MODIFIERS - sheet.modifiers.length,
  );
  return [
    ...calls.map((offer) => (testers.length > 0 ? offer : { ...offer, refusal: 'Nobody aboard can make a test' })),
    RESTORE,
  ];
}

export function callTest(play: SegmentPlay, { unit: id, values }: ActionOf<'call-test'>): void {
  const { who, skill, difficulty, secret } = values;
  const unit = play.unit(id);
  const member = Number(who);
  const person = unit.sheet.crew[member];
  if (!person) return;
  const title = `${capitalised(skill)} test`;
  const { successes, sums } = rollTest(play, {
    unit: id,
    member,
    skill,
    title,
    against: `It needs ${difficulty}.`,
    secret,
  });
  const terms = [{ label: 'set by the GM', value: difficulty }];
  play.log({
    says: [...(unit.sheet.kind === 'vehicle' ? [nameOf(person), ' in '] : []), nameOf(unit), ` makes a ${title}`],
    verdict: passOrFail(successes >= difficulty),
    sums: [...sums, needed(terms)],
    secret,
  });
}

export function restore(play: SegmentPlay, { unit: id }: ActionOf<'restore'>): void {
  const unit = play.update(id, ({ sheet }) => {
    const { flight, jet } = sheet.state;
    sheet.state = { ...AT_REST, jet, flight: flight === 'landed' ? flight : 'flying' };
    for (const person of sheet.crew) Object.assign(person, UNHURT);
    if (sheet.kind === 'figure') return;
    sheet.damage = UNDAMAGED;
    for (const part of partsOf(sheet)) part.destroyed = false;
    for (const equipment of sheet.equipment) equipment.locked = false;
  });
  play.log({ says: [nameOf(unit), ' is made as good as new'], secret: !showsNumbers(unit) });
}
