import { diceOf } from '../../engine/dice';
import { nameOf, plural, type Report, type Sum, type Verdict } from '../../engine/log';
import { modifierTerms, spendModifiers, totalOf } from '../../engine/modifiers';
import { showsNumbers } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { ownerOf } from './crew';
import { bodyOf, isOut, looksOf, partsOf } from './outward';
import { DAMAGE_NAMES, describeEffect, effectOf, landed, levelsOf, marksAfter, soakAgainst } from './scale';
import type { Deals, Gun, Sheet, System, Vehicle } from './sheet';
import type { Hit, TrackPlay } from './task';
import { rowsCompleted } from './track';

export function landHit(play: TrackPlay, { unit: id, by, from, blow }: Hit): void {
  const [target, source] = [play.unit<Sheet>(id), play.unit<Sheet>(by)];
  const body = bodyOf(target.sheet);
  const effect = effectOf(blow, body);
  if (isOut(target) || 'harmless' in effect) return;
  const added = [...blow.terms, ...(by === id ? [] : modifierTerms(source.sheet, ['damage']))];
  const [face = 1] = play.roll({
    key: 'damage',
    unit: by,
    owner: ownerOf(source.sheet, 'gunner'),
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
  const verdicts = mark(play, id, effect.type, levelsOf(roll, effect, body), showsNumbers(source));
  play.log({ says: [nameOf(target), ` is struck by ${from}`], ...verdicts, sums }, ...[source].filter(showsNumbers));
}

/** Marks the track, and calls for any system checks. Without `openly`, the levels would give away an enemy's roll. */
export function mark(
  play: TrackPlay,
  id: string,
  type: Deals,
  levels: number,
  openly: boolean,
): Pick<Report, 'verdict' | 'gmVerdict'> {
  const body = bodyOf(play.unit<Sheet>(id).sheet);
  const after = marksAfter(body, type, levels);
  const unit = play.update<Sheet>(id, ({ sheet }) => Object.assign(sheet, after));
  const { out, condition } = looksOf(unit);
  const rows = body.scale === 'vehicle' && !out ? rowsCompleted(body.boxes, body.damage, after.damage) : [];
  for (const { losesOn } of rows) if (losesOn !== null) play.queue({ kind: 'check-systems', unit: id, losesOn });

  const track = type === 'stuns' ? 'stuns' : 'damage';
  const changed = after[track] > body[track];
  const verdict = (text: string): Verdict => ({ text, tone: changed ? 'harm' : 'plain' });
  const rough = changed ? condition : 'No effect';
  const exact = changed && !out ? `${after[track]} of ${body.boxes} marked` : rough;
  const dealt =
    type === 'stuns' || type === 'wounds' ? plural(levels, type.slice(0, -1)) : `${levels} ${DAMAGE_NAMES[type]}`;
  const whole = verdict(levels === 0 ? 'Soaked' : `${dealt}: ${exact}`);
  if (openly && showsNumbers(unit)) return { verdict: whole };
  return { verdict: verdict(showsNumbers(unit) ? exact : rough), gmVerdict: whole };
}

const LOSSES: Record<System['kind'], string> = {
  engine: 'it cannot accelerate',
  fuel: 'it cannot accelerate',
  wheels: 'it slows to a stop',
  controls: 'it cannot turn',
  turret: 'its turret is fixed forward',
  other: 'the GM decides what follows',
};

/** Rulings, all of them: the page says only that a system is disabled. */
export const lossOf = (part: System | Gun): string => ('kind' in part ? LOSSES[part.kind] : 'it cannot be fired');

/** A d20 for each system that still works. Ruling: protection is added to the number that disables it. */
export function checkSystems(play: TrackPlay, id: string, losesOn: number): void {
  const unit = play.unit<Sheet>(id);
  if (unit.sheet.kind === 'figure' || isOut(unit)) return;
  const working = ({ sheet }: Unit<Vehicle>): (System | Gun)[] => partsOf(sheet).filter(({ lost }) => !lost);
  const parts = working({ ...unit, sheet: unit.sheet });
  if (parts.length === 0) return;
  const modifiers = modifierTerms(unit.sheet, ['system check']);
  const numbers = parts.map(({ protection }) => [
    { label: 'row', value: losesOn },
    ...(protection > 0 ? [{ label: 'protection', value: protection }] : []),
    ...modifiers,
  ]);
  const faces = play.roll({
    key: 'systems',
    unit: id,
    owner: ownerOf(unit.sheet, 'driver'),
    title: `${unit.name}: system checks`,
    detail: `In order, lost on: ${parts.map(({ name }, i) => `${name} ${totalOf(numbers[i] ?? [])}+`).join(', ')}.`,
    dice: diceOf(parts.length, 20),
  });
  spendModifiers(play, id, ['system check']);

  const fails = (_: unknown, i: number): boolean => (faces[i] ?? 1) >= totalOf(numbers[i] ?? []);
  play.update<Vehicle>(id, (changed) => {
    for (const part of working(changed).filter(fails)) part.lost = true;
  });
  const lost = parts.filter(fails);
  play.log({
    says: [nameOf(unit), ' completes a row, and checks its systems'],
    verdict:
      lost.length > 0
        ? { text: `${lost.map(({ name }) => name).join(', ')} lost`, tone: 'harm' }
        : { text: 'All hold', tone: 'good' },
    sums: numbers.map((terms, i) => ({
      who: parts[i]?.name,
      terms,
      total: { label: 'to lose it', value: totalOf(terms) },
      rolled: faces[i],
    })),
  });
  for (const part of lost) play.log({ says: [nameOf(unit), ` loses its ${part.name}: ${lossOf(part)}`] });
}
