import * as kit from '../kit';
import { modifierSchema, RULING, type Sheet } from './sheet';
import { type ActionOf, callSchema, type Play, type View } from './task';

type Roll = Sheet['modifiers'][number]['roll'];

/** Dice, and the number that they must reach or stay under. Whichever it is, a positive modifier helps. */
export interface Test {
  roll: Roll;
  dice: kit.Formula;
  number: kit.Term[];
  under: boolean;
}

export const diceFor = ({ name, sheet }: kit.Unit<Sheet>, text: string): kit.Formula | kit.Refusal =>
  kit.formulaFor(text, name, sheet.stats);

/** Ruling: conditions, and modifiers on any roll, count in every test but not in damage or initiative. */
export function testOf(
  unit: kit.Unit<Sheet>,
  { roll, under, dice: text }: Omit<Test, 'dice' | 'number'> & { dice: string },
  against: kit.Formula | kit.Refusal,
  helps: kit.Term[] = [],
): Test | kit.Refusal {
  const dice = diceFor(unit, text);
  if ('refused' in dice) return dice;
  if ('refused' in against) return against;
  const all = [...helps, ...kit.modifierTerms(unit.sheet, [roll, 'any roll']), ...kit.conditionTerms(unit.sheet)];
  const eased = all.flatMap(({ label, value }) => (value === 0 ? [] : { label, value: under ? value : -value }));
  return { roll, dice, under, number: [...kit.fixedTerms(against, 'base'), ...eased] };
}

const passes = ({ number, under }: Test, total: number): boolean =>
  under ? total <= kit.totalOf(number) : total >= kit.totalOf(number);

/** In percent. */
export const chanceOf = (test: Test): number => kit.percent(kit.meanOver(test.dice, (total) => passes(test, total)));

/** `seat` is who rolls. With `gmOnly`, the number is another's secret. */
export function rollTest(
  play: Play,
  unit: kit.Unit<Sheet>,
  test: Test,
  { seat = 0, secret = false, gmOnly = false } = {},
): { passed: boolean; sums: kit.Sum[] } {
  const title = `${unit.name}: ${test.roll === 'any roll' ? 'test' : test.roll}`;
  const owner = kit.ownerOf(unit.sheet, seat);
  const terms = kit.rollFormula(play, { key: test.roll, unit: unit.id, owner, title, secret }, test.dice);
  if (!secret) kit.spendModifiers(play, unit.id, [test.roll, 'any roll']);
  const needed = { label: test.under ? 'or under' : 'needed', value: kit.totalOf(test.number) };
  const sums = [
    { terms, total: { label: 'rolled', value: kit.totalOf(terms) }, gmOnly: !kit.showsNumbers(unit) },
    { terms: test.number, total: needed, gmOnly: gmOnly || !kit.showsNumbers(unit) },
  ];
  return { passed: passes(test, kit.totalOf(terms)), sums };
}

/** A roll with no number to beat. */
export function rollPlain(
  play: Play,
  unit: kit.Unit<Sheet>,
  roll: Roll,
  text: string,
  seat = 0,
  added: kit.Term[] = [],
): kit.Sum | kit.Refusal {
  const dice = diceFor(unit, text);
  if ('refused' in dice) return dice;
  const asking = {
    key: `${roll} ${unit.id}`,
    unit: unit.id,
    owner: kit.ownerOf(unit.sheet, seat),
    title: `${unit.name}: ${roll}`,
  };
  const rolls = roll === 'attack' ? [roll, 'any roll'] : [roll];
  const sign = roll === 'attack' && play.house.wins === 'low' ? -1 : 1;
  const helps = [...added, ...kit.modifierTerms(unit.sheet, rolls)].filter(({ value }) => value !== 0);
  const terms = [
    ...kit.rollFormula(play, asking, dice),
    ...helps.map((term) => ({ ...term, value: sign * term.value })),
  ];
  kit.spendModifiers(play, unit.id, rolls);
  return { terms, total: { label: roll, value: kit.totalOf(terms) }, gmOnly: !kit.showsNumbers(unit) };
}

export const gmOffers = ({ house }: View, { sheet }: kit.Unit<Sheet>): kit.Offer[] =>
  kit.commonGmActions(
    {
      schema: callSchema,
      initial: { roll: house.control || '1d20', against: house.controlAgainst || '10', label: '', secret: false },
    },
    { schema: modifierSchema, initial: RULING },
    kit.MAX_MODIFIERS - sheet.modifiers.length,
  );

export function callTest(
  play: Play,
  { unit: id, values: { roll, against, label, secret } }: ActionOf<'call-test'>,
): void {
  const unit = play.unit(id);
  const says = [kit.nameOf(unit), label ? ` is tested: ${label}` : ' is tested'];
  const under = play.house.wins === 'low';
  const test =
    roll && against
      ? testOf(unit, { roll: 'any roll', dice: roll, under }, diceFor(unit, against))
      : kit.refuse('The table rolls');
  if ('refused' in test) return void play.log({ says, secret, gmVerdict: { text: test.refused, tone: 'plain' } });
  const { passed, sums } = rollTest(play, unit, test, { secret });
  play.log({ says, secret, sums, verdict: kit.passOrFail(passed) });
}
