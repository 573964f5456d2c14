import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_ROUNDS } from '../../../world/condition';
import { Choice, type Option } from '../parts/Choice';

// Drop-downs that name nothing on the map.

interface OneOfProps<Key extends string> {
  label: string;
  words: Record<Key, string>;
  value: Key;
  /** How it reads in the sentence, where the list says more. */
  text?: string;
  comma?: boolean;
  onChoose(key: Key): unknown;
}

export function OneOf<Key extends string>({ words, value, text, ...rest }: OneOfProps<Key>): JSX.Element {
  const options = (Object.keys(words) as Key[]).map((key) => ({
    label: words[key],
    value: key,
    chosen: key === value,
  }));
  return <Choice<Key> {...rest} text={text ?? words[value]} options={options} />;
}

interface CountProps {
  label: string;
  /** 0 is `none`. */
  value: number;
  most?: number;
  inWords(count: number): string;
  /** The words for having no number, where that is allowed. */
  none?: string;
  comma?: boolean;
  onChoose(count: number): unknown;
}

export function Count({ value, most = MAX_ROUNDS, inWords, none, ...rest }: CountProps): JSX.Element {
  const wordsFor = (count: number): string => (count === 0 && none) || inWords(count);
  const options = (): Option<number>[] =>
    Array.from({ length: most + 1 }, (_, n) => ({ label: wordsFor(n), value: n, chosen: n === value })).slice(
      none ? 0 : 1,
    );
  return <Choice<number> {...rest} text={wordsFor(value)} options={options} />;
}

export const roundInWords = (round: number): string => `round ${round}`;

export const ADD_FACE = {
  class: 'scene-add',
  children: (
    <>
      <Plus size={14} /> Add
    </>
  ),
};
