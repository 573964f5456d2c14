import { capitalised } from './words';

// Dice with symbols in place of numbers. Which dice make a pool, and what the symbols buy, is up to a ruleset.

/** Success, advantage, triumph (!), failure, threat and despair (X). */
export type DieSymbol = 'S' | 'A' | '!' | 'F' | 'T' | 'X';

// biome-ignore format: a table
export const SYMBOL_DICE = {
  proficiency: ['', 'S', 'S', 'SS', 'SS', 'A', 'SA', 'SA', 'SA', 'AA', 'AA', '!'],
  ability:     ['', 'S', 'S', 'SS', 'A', 'A', 'SA', 'AA'],
  boost:       ['', '', 'S', 'SA', 'AA', 'A'],
  challenge:   ['', 'F', 'F', 'FF', 'FF', 'T', 'T', 'FT', 'FT', 'TT', 'TT', 'X'],
  difficulty:  ['', 'F', 'FF', 'T', 'T', 'T', 'TT', 'FT'],
  setback:     ['', '', 'F', 'F', 'T', 'T'],
} as const;

export type SymbolDie = keyof typeof SYMBOL_DICE;

export const isHostile = (die: SymbolDie): boolean => die === 'challenge' || die === 'difficulty' || die === 'setback';

/** Faces count from 1, like those of any die. */
export const symbolsOn = (die: SymbolDie, face: number): DieSymbol[] =>
  [...(SYMBOL_DICE[die][face - 1] ?? '')] as DieSymbol[];

/** Net successes and advantages are negative when failures or threats are left over. */
export interface Tally {
  successes: number;
  advantages: number;
  triumphs: number;
  despairs: number;
}

/** A pool as the screens show it: before the roll with its chance, and after it with its faces. */
export interface PoolView {
  dice: SymbolDie[];
  /** Where the dice come from, a few words each. */
  reasons: string[];
  /** In percent. */
  chance: number;
  rolled?: { faces: number[]; tally: Tally };
  /** It shows numbers that only the GM may know. */
  gmOnly?: boolean;
}

export const chanceInWords = ({ chance }: PoolView): string => `${chance}% chance of success`;

const NAMES: Record<DieSymbol, [one: string, many: string]> = {
  S: ['success', 'successes'],
  A: ['advantage', 'advantages'],
  '!': ['triumph', 'triumphs'],
  F: ['failure', 'failures'],
  T: ['threat', 'threats'],
  X: ['despair', 'despairs'],
};

export const wordsFor = (face: readonly DieSymbol[]): string =>
  face.map((symbol) => NAMES[symbol][0]).join(', ') || 'blank';

export function netOf({ successes, advantages, triumphs, despairs }: Tally): { symbol: DieSymbol; words: string }[] {
  const counts: [DieSymbol, number][] = [
    [successes < 0 ? 'F' : 'S', Math.abs(successes)],
    [advantages < 0 ? 'T' : 'A', Math.abs(advantages)],
    ['!', triumphs],
    ['X', despairs],
  ];
  // Successes are named even when there are none, since that is why the check failed.
  return counts
    .filter(([symbol, count]) => count > 0 || symbol === 'S')
    .map(([symbol, count]) => {
      const [one, many] = NAMES[symbol];
      if (count !== 1) return { symbol, words: `${count || 'No'} ${many}` };
      return { symbol, words: symbol === '!' || symbol === 'X' ? capitalised(one) : `1 ${one}` };
    });
}
