import { z } from 'zod';
import { choice, commonGmActions, firstOf, MAX_MODIFIERS, nameOf, type Offer, type Unit, whole } from '../kit';
import { postsOf } from './crew';
import { attributeTest, driveTest, rollTest, type Test, weaponTest } from './d20';
import { mark } from './harm/hit';
import { scaleOf } from './harm/track';
import { publicSheetOf } from './public-sheet';
import { callSchema, type Deals, modifierSchema, RULING, type Sheet, TESTS, type TestName } from './sheet';
import type { ActionOf, TableView, TrackPlay } from './task';

// What the GM can do to any unit: call for a test, hang a modifier on its next roll, or mark its track.

const testsOf = ({ kind }: Sheet): TestName[] =>
  (Object.keys(TESTS) as TestName[]).filter((test) => kind === 'vehicle' || test !== 'drive');

export function gmActions(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const tests = testsOf(sheet);
  const call = {
    schema: callSchema.extend({ test: choice('Test', tests, TESTS) }),
    initial: {
      test: sheet.kind === 'vehicle' ? 'drive' : 'agility',
      target: 20,
      modifier: 0,
      label: '',
      secret: false,
    },
  };
  const types: Deals[] = scaleOf(sheet) === 'vehicle' ? ['major', 'minor'] : ['wounds', 'stuns'];
  const schema = z.strictObject({ type: choice('Type', types), levels: whole('Levels', 1, 150) });
  const { out, condition } = publicSheetOf(unit);
  return [
    ...commonGmActions(call, { schema: modifierSchema, initial: RULING }, MAX_MODIFIERS - sheet.modifiers.length),
    {
      id: 'deal-damage',
      label: 'Deal damage',
      note: '',
      icon: 'ram',
      slot: 'gm',
      input: { kind: 'form', schema, initial: { type: types[0], levels: 1 } },
      refusal: firstOf(out && condition, view.get('prompt') && 'The table is waiting for an answer'),
    },
  ];
}

function calledTest(sheet: Sheet, test: TestName, target: number): Test {
  const against = [{ label: 'target', value: target }];
  if (test === 'weapon') return weaponTest(sheet, against);
  if (test === 'drive' && sheet.kind === 'vehicle') return driveTest(sheet, against);
  return attributeTest(sheet, 'driver', test === 'agility' ? 'agility' : 'dexterity', against);
}

export function callTest(play: TrackPlay, { unit: id, values }: ActionOf<'call-test'>): void {
  const { test: name, target, modifier, label, secret } = values;
  const unit = play.unit(id);
  const test = calledTest(unit.sheet, name, target);
  if (modifier !== 0) test.terms.push({ label: label || 'GM', value: modifier });
  const { shown } = rollTest(play, unit, TESTS[name], test, undefined, secret);
  const post = postsOf(unit.sheet).includes(test.post) ? test.post : 'driver';
  const whose = unit.sheet.kind === 'vehicle' && name !== 'drive' ? `’s ${post}` : '';
  play.log({ says: [nameOf(unit), `${whose} tests ${TESTS[name]}`], ...shown, secret });
}

/** For a mine or a fall. Unlike an edit of the sheet, it calls for system checks. */
export function dealDamage(play: TrackPlay, { unit: id, values: { type, levels } }: ActionOf<'deal-damage'>): void {
  play.log({ says: [nameOf(play.unit(id)), ' takes damage'], ...mark(play, id, type, levels, true) });
  play.queue({ kind: 'settle' });
}
