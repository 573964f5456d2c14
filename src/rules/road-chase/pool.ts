import type { DieSymbol, PoolView, SymbolDie, Tally } from '../kit';
import { capitalised, percent, plural, SYMBOL_DICE, sum, symbolsOn } from '../kit';
import type { Modifier, Skill } from './sheet';

/** Keeps a pool within what one answer can hold, however many modifiers are piled on. */
const MAX_OF_A_KIND = 8;

/** Something that adds dice or upgrades to a check, and why. */
export interface Influence {
  label: string;
  adds: Exclude<Modifier['adds'], 'critical'>;
  count: number;
}

export interface Check {
  skill: Skill;
  /** Such as "Agility 3". */
  basis: { label: string; value: number };
  rank: number;
  influences: Influence[];
  /** It only puts riders in order, and cannot be failed. */
  ranks?: boolean;
}

const NOUNS: Record<Influence['adds'], string> = {
  boost: 'Boost',
  setback: 'Setback',
  ability: 'Ability',
  difficulty: 'Difficulty',
  upgrade: 'skill upgrade',
  harder: 'difficulty upgrade',
};

/** An upgrade turns a d8 into a d12, or adds a d8 when none is left. */
export function upgraded(small: number, large: number, times: number): [small: number, large: number] {
  if (times <= 0) return [small + Math.min(large, -times), Math.max(0, large + times)];
  return small > 0 ? upgraded(small - 1, large + 1, times - 1) : upgraded(1, large, times - 1);
}

function explain({ label, adds, count }: Influence): string {
  const amount =
    adds === 'upgrade' || adds === 'harder'
      ? plural(Math.abs(count), NOUNS[adds])
      : `${Math.abs(count)} ${NOUNS[adds]}`;
  return `${label}: ${amount}${count < 0 ? ' fewer' : ''}`;
}

export function poolOf({ skill, basis, rank, influences }: Check): PoolView {
  const total = (adds: Influence['adds']): number =>
    sum(influences.map((each) => (each.adds === adds ? each.count : 0)));
  const trained = Math.min(basis.value, rank);
  const untrained = Math.max(0, Math.max(basis.value, rank) - trained + total('ability'));
  const [ability, proficiency] = upgraded(untrained, trained, total('upgrade'));
  const [difficulty, challenge] = upgraded(Math.max(0, total('difficulty')), 0, total('harder'));
  const counts = { proficiency, ability, boost: total('boost'), challenge, difficulty, setback: total('setback') };
  const dice = Object.entries(counts).flatMap(([die, count]) =>
    Array.from({ length: Math.min(MAX_OF_A_KIND, count) }, () => die as SymbolDie),
  );
  const reasons = influences.filter(({ count }) => count !== 0).map(explain);
  return {
    dice,
    reasons: [`${basis.label} ${basis.value}, ${capitalised(skill)} ${rank}`, ...reasons],
    chance: chanceOf(dice),
  };
}

/** A Triumph is also a success and a Despair a failure, but neither is ever cancelled itself. */
export function tallyOf(symbols: readonly DieSymbol[]): Tally {
  const count = (symbol: DieSymbol): number => symbols.filter((each) => each === symbol).length;
  return {
    successes: count('S') + count('!') - count('F') - count('X'),
    advantages: count('A') - count('T'),
    triumphs: count('!'),
    despairs: count('X'),
  };
}

/** The chance of at least one net success, in percent. */
export function chanceOf(dice: readonly SymbolDie[]): number {
  let odds = new Map([[0, 1]]);
  for (const die of dice) {
    const faces = SYMBOL_DICE[die].map((_, index) => tallyOf(symbolsOn(die, index + 1)).successes);
    const next = new Map<number, number>();
    for (const [net, chance] of odds) {
      for (const face of faces) next.set(net + face, (next.get(net + face) ?? 0) + chance / faces.length);
    }
    odds = next;
  }
  return percent(sum([...odds].map(([net, chance]) => (net > 0 ? chance : 0))));
}
