import * as kit from '../kit';
import { modifierSchema, RULING, type Sheet } from './sheet';
import { type ActionOf, callSchema, type Play, type Seen, type Unit, type View } from './task';

type Roll = Sheet['modifiers'][number]['roll'];

/** A test as the GM typed it. `helps` are modifiers besides those on the sheet. */
type Typed = { roll: Roll; dice?: string; against?: string; helps?: kit.Term[] };

/** Dice, and the number that they must reach or stay under. Whichever it is, a positive modifier helps. */
export type Test = { roll: Roll; dice: kit.Formula; number: kit.Term[]; under: boolean };

/** A stat that the view does not hold is refused, with no reason. */
export const diceFor = ({ name, sheet }: Seen, text: string): kit.Formula | kit.Refusal =>
  sheet.kind === 'public' ? kit.readFormula(text, () => kit.refuse('')) : kit.formulaFor(text, name, sheet.stats);

/**
 * Null where the dice or the number are left empty. A stat in the number is `whose`.
 * Ruling: conditions, and modifiers on any roll, count in every test but not in damage or initiative.
 */
export function testOf({ house }: View, unit: Unit, typed: Typed, whose: Seen = unit): Test | kit.Refusal | null {
  if (!typed.dice || !typed.against) return null;
  const [dice, against] = [diceFor(unit, typed.dice), diceFor(whose, typed.against)];
  if ('refused' in dice) return dice;
  if ('refused' in against) return against;
  const { roll, helps = [] } = typed;
  const under = house.wins === 'low';
  const all = [...helps, ...kit.modifierTerms(unit.sheet, [roll, 'any roll']), ...kit.conditionTerms(unit.sheet)];
  return { roll, dice, under, number: [...kit.fixedTerms(against, 'base'), ...counted(all, under ? 1 : -1)] };
}

/** The terms that are not 0, added or taken off. */
const counted = (terms: kit.Term[], sign: number): kit.Term[] =>
  terms.flatMap(({ label, value }) => (value === 0 ? [] : { label, value: sign * value }));

const passes = ({ number, under }: Test, total: number): boolean =>
  under ? total <= kit.totalOf(number) : total >= kit.totalOf(number);

/** In percent. */
export const chanceOf = (test: Test): number => kit.percent(kit.meanOver(test.dice, (total) => passes(test, total)));

/** `seat` is who rolls. With `gmOnly`, the number is another's secret. */
type Rolling = { seat?: number; secret?: boolean; gmOnly?: boolean };

export function rollTest(play: Play, unit: Unit, test: Test, how: Rolling = {}): { passed: boolean; sums: kit.Sum[] } {
  const { seat = 0, secret = false, gmOnly = false } = how;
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
  unit: Unit,
  roll: Roll,
  text: string,
  seat = 0,
  helps: kit.Term[] = [],
): kit.Sum | kit.Refusal {
  const [{ id, name, sheet }, dice] = [unit, diceFor(unit, text)];
  if ('refused' in dice) return dice;
  const asking = { key: `${roll} ${id}`, unit: id, owner: kit.ownerOf(sheet, seat), title: `${name}: ${roll}` };
  const rolls = roll === 'attack' ? [roll, 'any roll'] : [roll];
  const sign = roll === 'attack' && play.house.wins === 'low' ? -1 : 1;
  const added = counted([...helps, ...kit.modifierTerms(sheet, rolls)], sign);
  const terms = [...kit.rollFormula(play, asking, dice), ...added];
  kit.spendModifiers(play, id, rolls);
  return { terms, total: { label: roll, value: kit.totalOf(terms) }, gmOnly: !kit.showsNumbers(unit) };
}

export function gmOffers({ house }: View, { sheet }: Unit): kit.Offer[] {
  const initial = { roll: house.control || '1d20', against: house.controlAgainst || '10', label: '', secret: false };
  const room = kit.MAX_MODIFIERS - sheet.modifiers.length;
  return kit.commonGmActions({ schema: callSchema, initial }, { schema: modifierSchema, initial: RULING }, room);
}

export function callTest(play: Play, { unit: id, values }: ActionOf<'call-test'>): void {
  const [unit, { roll: dice, against, label, secret }] = [play.unit(id), values];
  const says = [kit.nameOf(unit), label ? ` is tested: ${label}` : ' is tested'];
  const test = testOf(play, unit, { roll: 'any roll', dice, against }) ?? kit.refuse('The table rolls');
  if ('refused' in test) return void play.log({ says, secret, gmVerdict: { text: test.refused, tone: 'plain' } });
  const { passed, sums } = rollTest(play, unit, test, { secret });
  play.log({ says, secret, sums, verdict: kit.passOrFail(passed) });
}
