import * as kit from '../kit';
import type { Sheet } from './sheet';
import type { Play } from './task';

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
