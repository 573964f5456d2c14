import { type Play, Unanswered } from '../engine/contract/play';
import type { TileOption, TileQuestion } from '../engine/store/prompt';
import type { Extra } from '../road-tiles/extras';

export interface ChosenTile {
  option: TileOption;
  extras: Extra[];
}

export const proposedExtras = ({ extras }: TileQuestion): Extra[] =>
  extras.map(([kind = null]) => ({ kind, shift: 0 }));

/** An answer that names no extras takes those proposed. With one tile and nothing to add, nobody is asked. */
export function chooseTile(play: Play, question: TileQuestion): ChosenTile {
  const saved = play.savedAnswer(question.key);
  const given = saved && 'option' in saved ? saved : null;
  const hasNoChoice = question.options.length === 1 && question.extras.length === 0;
  const option = question.options.find(({ id }) => hasNoChoice || id === given?.option);
  if (!option) throw new Unanswered({ kind: 'tile', ...question });
  return { option, extras: given?.extras ?? proposedExtras(question) };
}

export function errorInExtras(question: TileQuestion, extras: readonly Extra[]): string | null {
  const fits = extras.every(({ kind }, index) => kind === null || question.extras[index]?.includes(kind));
  return fits ? null : 'The check does not allow that extra.';
}
