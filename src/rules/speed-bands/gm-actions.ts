import { z } from 'zod';
import { choice, commonGmActions, IN_SECRET, MAX_MODIFIERS, nameOf, type Offer, personAt, REASON, whole } from '../kit';
import { dodgeTest, operateTest, personalDodge, reportOf, rollTests, type Test, testOf } from './d100';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import { modifierSchema } from './sheet/modifier';
import { characteristicOf, holderOf, livingOf, modifiesCrew } from './sheet/numbers';
import { CHARACTERISTICS, type Characteristic, TESTS } from './sheet/person';
import type { ActionOf, BandPlay, Call } from './task';

// What the GM can do to any unit at any time: call for a test, or hang a modifier on its next roll.

function callForm(sheet: Sheet): z.ZodType {
  const people =
    sheet.kind === 'figure' ? [] : livingOf(sheet).map((member) => [`${member}`, personAt(sheet, member).name]);
  const who = {
    unit: sheet.kind === 'figure' ? 'The figure' : 'The vehicle',
    ...(people.length > 1 && { crew: 'Everyone aboard' }),
    ...Object.fromEntries(people),
  };
  return z
    .strictObject({
      test: choice('Test', Object.keys(TESTS) as Call['test'][], TESTS),
      who: choice('Made by', Object.keys(who), who),
      modifier: whole('Modifier', -100, 100),
      label: REASON,
      secret: IN_SECRET,
    })
    .refine(({ test, who }) => test !== 'operate' || (who === 'unit' && sheet.kind === 'vehicle'), {
      path: ['test'],
      error: 'only a vehicle tests Operate',
    })
    .refine(
      ({ test, who }) =>
        who !== 'unit' ||
        characteristicOf(sheet, undefined, test in CHARACTERISTICS ? (test as Characteristic) : 'agility'),
      {
        path: ['test'],
        error: 'the vehicle has 0 in that, and cannot test it',
      },
    );
}

export function gmActions(sheet: Sheet): Offer[] {
  const call: Call = {
    test: sheet.kind === 'vehicle' ? 'operate' : 'agility',
    who: 'unit',
    modifier: 0,
    label: '',
    secret: false,
  };
  const modifier = { label: 'GM’s ruling', amount: 10, roll: 'any test', once: true };
  return commonGmActions(
    { schema: callForm(sheet), initial: call },
    { schema: modifierSchema, initial: modifier },
    MAX_MODIFIERS - sheet.modifiers.length,
  );
}

function calledTests(sheet: Sheet, house: HouseRules, { test, who, modifier, label }: Call): Test[] {
  const situation = [{ label: label.trim() || 'GM', value: modifier }];
  if (test === 'operate') return sheet.kind === 'vehicle' ? [operateTest(sheet, situation)] : [];
  if (test === 'dodge' && who === 'unit') return [dodgeTest(sheet, house, situation)];
  const members =
    who === 'unit'
      ? [holderOf(sheet, 'operator') ?? 0]
      : livingOf(sheet).filter((member) => who === 'crew' || who === `${member}`);
  return members.map((member) =>
    test === 'dodge'
      ? personalDodge(sheet, member, situation)
      : testOf(
          sheet,
          { member, roll: 'any test', characteristic: test, byVehicle: who === 'unit' || modifiesCrew(sheet, test) },
          situation,
        ),
  );
}

export function callTest(play: BandPlay, { unit: id, values: call }: ActionOf<'call-test'>): void {
  const unit = play.unit(id);
  const results = rollTests(play, unit, TESTS[call.test], calledTests(unit.sheet, play.house, call), call.secret);
  const passed = results.filter((result) => result.passed).length;
  const together = {
    verdict: { text: `${passed} of ${results.length} passed`, tone: 'plain' } as const,
    sums: results.map(({ sum }) => sum),
  };
  const report = results.length === 1 && results[0] ? reportOf(results[0]) : together;
  const who = unit.sheet.crew[Number(call.who)]?.name;
  play.log(
    { says: [nameOf(unit), `${who ? `: ${who}` : ''} tests ${TESTS[call.test]}`], ...report, secret: call.secret },
    unit,
  );
}
