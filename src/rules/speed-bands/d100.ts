import { sum } from '../../engine/dice';
import { plural, type Sum, type Term, type Verdict } from '../../engine/log';
import { isOpen } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { BAND_LABEL, type Band, SPEED_MODIFIER } from './bands';
import type { Modifier, Sheet, Vehicle } from './sheet';
import type { BandPlay } from './task';

const MOST_MODIFIER = 60;

type Roll = Modifier['roll'] | 'jink';

/** A test before it is rolled. The first term is the characteristic, and the rest modify it. */
export interface Test {
  roll: Roll;
  terms: Term[];
  target: number;
}

export interface Result {
  passed: boolean;
  degrees: number;
  sum: Sum;
}

function appliesTo(roll: Roll, modifier: Modifier): boolean {
  if (roll === 'jink') return appliesTo('operate', modifier) || appliesTo('dodge', modifier);
  return modifier.roll === roll || (modifier.roll === 'any test' && roll !== 'damage' && roll !== 'initiative');
}

export function modifiersOn(sheet: Sheet, roll: Roll): Term[] {
  return sheet.modifiers.filter((each) => appliesTo(roll, each)).map(({ label, amount }) => ({ label, value: amount }));
}

export function spendModifiers(play: BandPlay, id: string, roll: Roll): void {
  play.update<Sheet>(id, ({ sheet }) => {
    sheet.modifiers = sheet.modifiers.filter((each) => !(each.once && appliesTo(roll, each)));
  });
}

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

export function testOf(sheet: Sheet, roll: Roll, characteristic: Term, situation: Term[]): Test {
  const modifiers = [...situation, ...modifiersOn(sheet, roll)].filter(({ value }) => value !== 0);
  const total = totalOf(modifiers);
  const excess = total - Math.min(MOST_MODIFIER, Math.max(-MOST_MODIFIER, total));
  const terms = [characteristic, ...modifiers, ...(excess === 0 ? [] : [{ label: '±60 limit', value: -excess }])];
  return { roll, terms, target: totalOf(terms) };
}

export const speedTerm = (band: Band): Term => ({ label: BAND_LABEL[band].toLowerCase(), value: SPEED_MODIFIER[band] });

export const sizeModifier = (size: number): number => (size - 4) * 10;

export function operateTest(vehicle: Vehicle, situation: Term[] = [], roll: Roll = 'operate'): Test {
  const operate = { label: 'operate', value: vehicle.crew.operate };
  const agility = { label: 'agility', value: vehicle.agility };
  return testOf(vehicle, roll, agility, [operate, speedTerm(vehicle.motion.band), ...situation]);
}

/** A vehicle's dodge is a Jink. */
export function dodgeTest(sheet: Sheet, situation: Term[] = []): Test {
  if (sheet.kind === 'vehicle') {
    return operateTest(sheet, [{ label: 'size', value: -sizeModifier(sheet.size) }, ...situation], 'jink');
  }
  const skill = { label: 'dodge', value: sheet.dodge };
  return testOf(sheet, 'dodge', { label: 'agility', value: sheet.agility }, [skill, ...situation]);
}

/** In percent. */
export const chanceOf = ({ target }: Test): number => Math.min(100, Math.max(0, target));

export function judge(target: number, rolled: number): { passed: boolean; degrees: number } {
  return { passed: rolled <= target, degrees: 1 + Math.abs(Math.floor(target / 10) - Math.floor(rolled / 10)) };
}

export function rollTest(play: BandPlay, unit: Unit<Sheet>, title: string, test: Test, secret = false): Result {
  const detail = `${test.target} or less passes.`;
  const [rolled = 0] = play.roll({
    key: title,
    unit: unit.id,
    title: `${unit.name}: ${title}`,
    detail,
    dice: [100],
    secret,
  });
  spendModifiers(play, unit.id, test.roll);
  const total = { label: 'target', value: test.target };
  return { ...judge(test.target, rolled), sum: { terms: test.terms, total, rolled, gmOnly: !isOpen(unit) } };
}

/** Degrees would give away a foe's skill, so the table only learns whether it passed. */
export function verdictsOf({ passed, degrees, sum }: Result): { verdict: Verdict; gmVerdict: Verdict } {
  const plain: Verdict = passed ? { text: 'Passed', tone: 'good' } : { text: 'Failed', tone: 'risk' };
  const full = { ...plain, text: `${plain.text}, ${plural(degrees, 'degree')}` };
  return { verdict: sum.gmOnly ? plain : full, gmVerdict: full };
}

const DEGREES_TO_LOSE_CONTROL = 5;

/** Floor It and Jink can go this wrong. The GM plays out what follows. */
export function noteLostControl(play: BandPlay, unit: Unit, { passed, degrees }: Result): void {
  if (passed || degrees < DEGREES_TO_LOSE_CONTROL) return;
  play.log({ says: [{ name: unit.name }, ' fails badly'], verdict: { text: 'Out of Control', tone: 'harm' } }, unit);
}
