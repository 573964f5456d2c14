import type { Badge } from '../../../world/condition';
import type { UnitCard } from '../../contract/card';
import type { Landing } from '../../store/landing';
import { type Harm, NO_DAMAGE } from '../../store/map-event';

// What there is to tell of a unit, from its card before and after a job. It tells no more than the cards do.

/** A unit as one seat knows it. */
export interface Reading {
  card: UnitCard;
  howHurt: number;
  onFoot: boolean;
  out: Harm['out'];
}

export type Consequence = Omit<Harm, 'kind' | 'unit' | 'at'>;

const HELPFUL: readonly Badge[] = ['aloft', 'shield'];

/** "Stunned, 2 rounds left" is told as "Stunned". */
const shortened = (text: string): string => text.split(', ')[0] as string;

/** A count that changes, as in "Burning 2" or "Crashes in 1 turn", is no news. */
const withoutCount = (text: string): string => shortened(text).replace(/\d+|s$/g, '');

/** The points that came off a track, or null if it is not the same track, as after someone has got in. */
function lossOn(was: UnitCard, now: UnitCard, label = now.tracks[0]?.label): number | null {
  const [before, after] = [was, now].map(({ tracks }) => tracks.find((track) => track.label === label)?.left);
  return before && after && before.of === after.of ? before.value - after.value : null;
}

function gainOf(was: UnitCard, now: UnitCard): Pick<Harm, 'words' | 'badge'> | undefined {
  const isGood = (text: string): boolean => now.tags.some((tag) => tag.tone === 'good' && shortened(tag.text) === text);
  const mark = now.marks.find(
    ({ badge, text }) => !HELPFUL.includes(badge) && !isGood(text) && !was.marks.some((old) => old.text === text),
  );
  if (mark) return { words: shortened(mark.text), badge: mark.badge };
  const had = new Set(was.tags.map(({ text }) => withoutCount(text)));
  // A tally, such as "1 critical", says less than the hit's own words.
  const tag = now.tags.findLast(
    ({ text, tone }) => tone === 'harm' && !/^\d/.test(text) && !had.has(withoutCount(text)),
  );
  return tag && { words: shortened(tag.text) };
}

export function consequenceOf(was: Reading, now: Reading, landings: readonly Landing[]): Consequence | null {
  const hits = landings.filter(({ harmless }) => !harmless);
  const loss = lossOn(was.card, now.card) || lossOn(was.card, now.card, hits.find(({ track }) => track)?.track) || 0;
  const amount = loss === 0 ? {} : { amount: Math.abs(loss) };
  const condition = shortened(now.card.condition);
  if (hits.length === 0 && (loss < 0 || now.howHurt < was.howHurt))
    return { ...amount, words: now.onFoot ? 'Healed' : 'Repaired', healed: true };

  const gain = gainOf(was.card, now.card);
  if (now.out && now.out !== was.out && was.out !== 'destroyed') {
    const isWreck = now.card.wrecked || now.out === 'destroyed';
    return { ...amount, ...((!isWreck && gain) || { words: condition }), out: now.out };
  }
  if (gain) return { ...amount, ...gain };
  if (hits.length === 0 && loss === 0 && now.howHurt === was.howHurt)
    return landings.length > 0 ? { words: NO_DAMAGE } : null;
  const isNews = loss === 0 || condition !== shortened(was.card.condition);
  const words = hits.find((hit) => hit.words)?.words ?? (isNews && (now.howHurt > 0 ? condition : 'Hit'));
  return { ...amount, ...(words && { words }) };
}
