import type { Tag } from '../../engine/contract/card';
import type { Tone } from '../../engine/store/log';
import { signed } from '../../engine/store/words';
import type { Modifier } from './modifiers';

/** A tag for each text that is there. */
export const tagged = (tone: Tone, ...texts: (string | false | 0 | null | undefined)[]): Tag[] =>
  texts.flatMap((text) => (text ? { text, tone } : []));

export const modifierTags = (modifiers: readonly Modifier[]): Tag[] =>
  modifiers.map(({ label, amount, roll, once }) => ({
    text: `${label} ${signed(amount)}, ${once ? `next ${roll.replace('any ', '')}` : roll}`,
    tone: amount < 0 ? 'risk' : 'good',
  }));
