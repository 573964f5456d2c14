import type { Play } from '../../engine/contract/play';
import { nameOf, type Report, type Sum, type Term, type Verdict } from '../../engine/store/log';
import type { Owned } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';
import type { Modified } from './modifiers';
import { spendModifiers, totalOf } from './modifiers';

// Rolls, and ways of reporting them, that several rulesets share.

export const passOrFail = (passed: boolean, [good, bad] = ['Passed', 'Failed']): Verdict =>
  passed ? { text: good, tone: 'good' } : { text: bad, tone: 'risk' };

/** How well a test went would give away a foe's skill, so the table then only learns whether it passed. */
export function gradedReport(
  plain: Verdict,
  grade: string,
  sum: Sum,
): Required<Pick<Report, 'verdict' | 'gmVerdict' | 'sums'>> {
  const full = { ...plain, text: `${plain.text}, ${grade}` };
  return { verdict: sum.gmOnly ? plain : full, gmVerdict: full, sums: [sum] };
}

/** One of several things, by a die with that many sides. Nothing is rolled when there is no choice. */
export function pickAtRandom<Thing>(
  play: Play,
  { id, name }: Unit,
  what: string,
  things: readonly Thing[],
  label: (thing: Thing) => string,
): Thing | undefined {
  if (things.length < 2) return things[0];
  const detail = things.map((thing, index) => `${index + 1}: ${label(thing)}`).join(', ');
  const [face = 1] = play.roll({
    key: what,
    unit: id,
    title: `${name}: which ${what}?`,
    detail,
    dice: [things.length],
  });
  return things[face - 1];
}

/** One die plus `added`, which include the sheet's modifiers. It is logged, and those for one roll are spent. */
export function rollForInitiative(
  play: Play<Modified>,
  unit: Unit,
  { owner }: Owned,
  sides: number,
  added: Term[],
): number {
  const { id, name } = unit;
  const asking = { key: `initiative ${id}`, unit: id, owner, title: `${name}: initiative` };
  const [face = 1] = play.roll({ ...asking, detail: `${totalOf(added)} is added.`, dice: [sides] });
  const terms = [{ label: `d${sides}`, value: face }, ...added];
  spendModifiers(play, id, ['initiative']);
  const total = { label: 'initiative', value: totalOf(terms) };
  play.log({ says: [nameOf(unit), ' rolls initiative'], sums: [{ terms, total }] });
  return total.value;
}
