import type { Report, Sum, Term } from '../kit';
import {
  conditionTerms,
  gradedReport,
  modifierTerms,
  ownerOf,
  passOrFail,
  personAt,
  showsNumbers,
  signed,
  spendModifiers,
  totalOf,
} from '../kit';
import type { Person, Sheet, Skill } from './sheet';
import { DIFFICULTIES, type Difficulty } from './sheet/house';
import type { SeenUnit, ZonePlay } from './task';

type Edge = Person['edge'];

/** A test before it is rolled. */
export interface Test {
  skill: Skill;
  member: number;
  /** The first is the skill. */
  terms: Term[];
  target: number;
  edge: Edge;
  /** It is made with one of a vehicle's own weapons. */
  mounted?: boolean;
}

export interface Outcome {
  passed: boolean;
  sl: number;
}

export interface Result extends Outcome {
  test: Test;
  rolled: number;
  sum: Sum;
}

export const difficultyTerm = (label: Difficulty): Term => ({ label, value: DIFFICULTIES[label] });

/** Ruling: Advantage and Disadvantage cancel out. */
function edgeOf(a: Edge, b: Edge): Edge {
  if (a === 'none' || a === b) return b;
  return b === 'none' ? a : 'none';
}

export function testOf(sheet: Sheet, member: number, skill: Skill, situation: Term[] = [], edge: Edge = 'none'): Test {
  const person = personAt(sheet, member);
  const modifiers = [
    ...situation,
    ...conditionTerms(sheet, member),
    ...modifierTerms(sheet, ['any test', skill]),
  ].filter(({ value }) => value !== 0);
  const terms = [{ label: skill, value: person.skills[skill] }, ...modifiers];
  return { skill, member, terms, target: totalOf(terms), edge: edgeOf(person.edge, edge) };
}

const tensOf = (value: number): number => Math.floor(value / 10);

/** The roll that counts. 100 is read as 00. */
export function withEdge(face: number, edge: Edge): number {
  const swapped = (face % 10) * 10 + tensOf(face % 100) || 100;
  return edge === 'none' ? face : edge === 'advantage' ? Math.min(face, swapped) : Math.max(face, swapped);
}

export function judge(target: number, rolled: number): Outcome {
  const passed = rolled <= 5 || (rolled <= target && rolled < 96);
  return { passed, sl: (passed ? Math.max : Math.min)(0, tensOf(target) - tensOf(rolled)) };
}

export type Odds = (Outcome & { share: number })[];

/** Each way that a test can come out, with its share of the hundred rolls. */
export function oddsOf({ target, edge }: Test): Odds {
  const odds = new Map<number, Odds[number]>();
  for (let face = 1; face <= 100; face++) {
    const { passed, sl } = judge(target, withEdge(face, edge));
    const key = 2 * sl + Number(passed);
    odds.set(key, { passed, sl, share: (odds.get(key)?.share ?? 0) + 0.01 });
  }
  return [...odds.values()];
}

export const chanceOf = (test: Test): number =>
  oddsOf(test).reduce((all, { passed, share }) => all + (passed ? share : 0), 0);

export function rollTest(play: ZonePlay, id: string, title: string, test: Test, secret = false): Result {
  const unit = play.unit(id);
  const { skill, member, terms, target, edge } = test;
  const who = unit.sheet.kind === 'vehicle' ? personAt(unit.sheet, member).name : undefined;
  const [face = 100] = play.roll({
    key: `${id} ${title}`,
    unit: id,
    owner: ownerOf(unit.sheet, member),
    title: `${who && skill !== 'pilot' && !test.mounted ? `${who} in ` : ''}${unit.name}: ${title}`,
    detail: `${target} or less passes.${edge === 'none' ? '' : ` Give the dice as they fall: the ${edge} is applied for you.`}`,
    dice: [100],
    secret,
  });
  // A secret test must leave no mark on the sheet.
  if (!secret) {
    spendModifiers(play, id, ['any test', skill]);
    play.update(id, ({ sheet }) => Object.assign(personAt(sheet, member), { edge: 'none' }));
  }
  const rolled = withEdge(face, edge);
  const total = { label: edge === 'none' ? 'target' : `target (${face} with ${edge})`, value: target };
  const sum = { ...(who && { who }), terms, total, rolled, gmOnly: !showsNumbers(unit) };
  return { ...judge(target, rolled), test, rolled, sum };
}

export const reportOf = ({ passed, sl, sum }: Result, words?: [good: string, bad: string]): Omit<Report, 'says'> =>
  gradedReport(passOrFail(passed, words), `${signed(sl)} SL`, sum);

/** Positive if the first wins, by SL, then by passing where the other fails, and then by skill. 0 is for the GM to decide. */
export const lead = (mine: Outcome, my: Test, theirs: Outcome, their: Test): number =>
  mine.sl - theirs.sl ||
  Number(mine.passed) - Number(theirs.passed) ||
  (my.terms[0] as Term).value - (their.terms[0] as Term).value;

export function winsOpposed(
  play: ZonePlay,
  [attacker, defender]: [SeenUnit, SeenUnit],
  attack: Result,
  defence: Result,
): boolean {
  const ahead = lead(attack, attack.test, defence, defence.test);
  if (ahead !== 0) return ahead > 0;
  const winner = play.choose({
    key: 'tie',
    unit: null,
    title: 'Who wins the tie?',
    detail: 'They have the same SL and the same skill.',
    options: [defender, attacker].map((unit) => ({ id: unit.id, label: unit.name, note: '' })),
  });
  return winner === attacker.id;
}
