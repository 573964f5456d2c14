import type { Report, Sum, Verdict } from '../../kit';
import { type Facing, modifierTerms, nameOf, plural, showsNumbers, spendModifiers, totalOf } from '../../kit';
import { ownerOf } from '../crew';
import { bodyOf, isOut, publicSheetOf } from '../public-sheet';
import type { Deals } from '../sheet';
import type { TaskOf, TrackPlay } from '../task';
import { DAMAGE_NAMES, describeEffect, effectOf, landed, levelsOf, marksAfter, soakAgainst } from './scale';
import { rowsCompleted } from './track';

export function landHit(play: TrackPlay, { unit: id, by, post, from, blow, facing }: TaskOf<'hit'>): void {
  const [target, source] = [play.unit(id), play.unit(by)];
  const body = bodyOf(target.sheet);
  const effect = effectOf(blow, body);
  if (isOut(target)) return;
  if ('harmless' in effect) {
    play.land(id, { harmless: true });
    return;
  }
  const added = [...blow.terms, ...(by === id ? [] : modifierTerms(source.sheet, ['damage']))];
  const [face = 1] = play.roll({
    key: 'damage',
    unit: by,
    owner: ownerOf(source.sheet, post),
    title: `Damage to ${target.name}`,
    detail: `${totalOf(added)} is added. ${describeEffect(effect)}.`,
    dice: [20],
  });
  if (by !== id) spendModifiers(play, by, ['damage']);

  const roll = face + totalOf(added);
  const [dealt, soak] = [landed(roll, effect), soakAgainst(effect, body)];
  const halving = effect.halved ? [{ label: 'halved', value: dealt - roll, subtracted: true }] : [];
  const sums: Sum[] = [
    {
      terms: [{ label: 'd20', value: face }, ...added, ...halving],
      total: { label: 'damage', value: dealt },
      gmOnly: !showsNumbers(source),
    },
    {
      terms: [
        { label: 'damage', value: dealt },
        { label: effect.ignoresSoak ? 'soak, ignored' : 'soak', value: 0 - soak, subtracted: true },
      ],
      total: { label: 'over', value: dealt - soak },
      gmOnly: !showsNumbers(source) || !showsNumbers(target),
    },
  ];
  const verdicts = mark(play, id, effect.type, levelsOf(roll, effect, body), showsNumbers(source), facing);
  play.log({ says: [nameOf(target), ` is struck by ${from}`], ...verdicts, sums }, ...[source].filter(showsNumbers));
}

/** Marks the track, and calls for any system checks. Without `openly`, the levels would give away an enemy's roll. */
export function mark(
  play: TrackPlay,
  id: string,
  type: Deals,
  levels: number,
  openly: boolean,
  facing?: Facing,
): Pick<Report, 'verdict' | 'gmVerdict'> {
  const body = bodyOf(play.unit(id).sheet);
  const after = marksAfter(body, type, levels);
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet, after));
  const { out, condition } = publicSheetOf(unit);
  const rows = body.scale === 'vehicle' && !out ? rowsCompleted(body.boxes, body.damage, after.damage) : [];
  for (const { losesOn } of rows) if (losesOn !== null) play.queue({ kind: 'check-systems', unit: id, losesOn });

  const track = type === 'stuns' ? 'stuns' : 'damage';
  const changed = after[track] > body[track];
  play.land(id, { facing, harmless: !changed });
  const verdict = (text: string): Verdict => ({ text, tone: changed ? 'harm' : 'plain' });
  const rough = changed ? condition : 'No effect';
  const exact = changed && !out ? `${after[track]} of ${body.boxes} marked` : rough;
  const dealt =
    type === 'stuns' || type === 'wounds' ? plural(levels, type.slice(0, -1)) : `${levels} ${DAMAGE_NAMES[type]}`;
  const whole = verdict(levels === 0 ? 'Soaked' : `${dealt}: ${exact}`);
  if (openly && showsNumbers(unit)) return { verdict: whole };
  return { verdict: verdict(showsNumbers(unit) ? exact : rough), gmVerdict: whole };
}
