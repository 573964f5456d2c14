import { type DiceGroup, facesOf, meets } from '../../../engine/store/notation/expression';
import type { Formula } from './read';

// The chance of each total of a formula. It is exact, but for aces that are rarer than one in a million.

/** The chance of each value. */
type Odds = Map<number, number>;

const NEGLIGIBLE = 1e-6;
const MAX_REMEMBERED = 200;

function add(odds: Odds, value: number, chance: number): void {
  odds.set(value, (odds.get(value) ?? 0) + chance);
}

function together(first: Odds, second: Odds, join: (a: number, b: number) => number): Odds {
  const odds: Odds = new Map();
  for (const [a, p] of first) for (const [b, q] of second) if (p * q > NEGLIGIBLE ** 2) add(odds, join(a, b), p * q);
  return odds;
}

function ofGroup(group: DiceGroup): Odds {
  const { count, explode, select, success } = group;
  const faces = facesOf(group);
  const score = (value: number): number => (success ? Number(meets(value, success)) : value);
  const countsEach = success && !select;
  const die: Odds = new Map();
  for (let [aces, chance] = [0, 1]; chance > NEGLIGIBLE; aces++, chance /= faces.length) {
    for (const face of faces.filter((each) => !meets(each, explode)))
      add(
        die,
        countsEach ? aces * score(faces.length) + score(face) : aces * faces.length + face,
        chance / faces.length,
      );
    if (!explode) break;
  }
  const join = select ? (select[0]?.highest ? Math.max : Math.min) : (a: number, b: number) => a + b;
  let odds = die;
  for (let more = 1; more < count; more++) odds = together(odds, die, join);
  return together(odds, new Map([[0, 1]]), (value) => (countsEach ? value : score(value)));
}

const remembered = new Map<string, Odds>();

function ofDice(groups: readonly DiceGroup[]): Odds {
  const key = JSON.stringify(groups);
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const odds =
    remembered.get(key) ??
    groups.reduce<Odds>(
      (before, group) => together(before, ofGroup(group), (a, b) => (group.subtracted ? a - b : a + b)),
      new Map([[0, 1]]),
    );
  remembered.set(key, odds);
  return odds;
}

/** The mean of something that depends on the total. Of a yes or no, that is its chance, from 0 to 1. */
export function meanOver({ groups, bonus, stats }: Formula, of: (total: number) => number | boolean): number {
  const fixed = stats.reduce((total, { value }) => total + value, bonus);
  let mean = 0;
  for (const [value, chance] of ofDice(groups)) mean += chance * Number(of(value + fixed));
  return mean;
}
