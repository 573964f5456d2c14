import { diceOf, modifierTerms, nameOf, queueExtra, spendModifiers, totalOf, type Unit } from '../../kit';
import { ownerOf } from '../crew';
import { isOut, partsOf } from '../public-sheet';
import type { Gun, System, Vehicle } from '../sheet';
import type { TaskOf, TrackPlay } from '../task';

const LOSSES: Record<System['kind'], string> = {
  engine: 'it rolls to a stop',
  fuel: 'it rolls to a stop',
  wheels: 'it slows to a stop',
  controls: 'it cannot turn',
  turret: 'its turret is fixed forward',
  other: 'the GM decides what follows',
};

/** Rulings, all of them: the page says only that a system is disabled. */
export const lossOf = (part: System | Gun): string => ('kind' in part ? LOSSES[part.kind] : 'it cannot be fired');

/** A d20 for each system that still works. Ruling: protection is added to the number that disables it. */
export function checkSystems(play: TrackPlay, { unit: id, losesOn }: TaskOf<'check-systems'>): void {
  const unit = play.unit(id);
  if (unit.sheet.kind === 'figure' || isOut(unit)) return;
  const working = ({ sheet }: Unit<Vehicle>): (System | Gun)[] => partsOf(sheet).filter(({ lost }) => !lost);
  const parts = working({ ...unit, sheet: unit.sheet });
  if (parts.length === 0) return;
  const shared = [{ label: 'row', value: losesOn }, ...modifierTerms(unit.sheet, ['system check'])];
  const numbers = parts.map(({ protection }) => totalOf(shared) + protection);
  const faces = play.roll({
    key: 'systems',
    unit: id,
    owner: ownerOf(unit.sheet, 'driver'),
    title: `${unit.name}: system checks`,
    detail: `In order, lost on: ${parts.map(({ name }, i) => `${name} ${numbers[i]}+`).join(', ')}.`,
    dice: diceOf(parts.length, 20),
  });
  spendModifiers(play, id, ['system check']);

  const fails = (_: unknown, i: number): boolean => (faces[i] ?? 1) >= (numbers[i] as number);
  play.update(id, 'vehicle', (changed) => {
    for (const part of working(changed).filter(fails)) part.lost = true;
  });
  const lost = parts.filter(fails);
  const rolls = parts.map(
    ({ name, protection }, i) => `${name} ${faces[i]}${protection > 0 ? ` (lost on ${numbers[i]})` : ''}`,
  );
  play.log({
    says: [nameOf(unit), ' completes a row, and checks its systems'],
    verdict:
      lost.length > 0
        ? { text: `${lost.map(({ name }) => name).join(', ')} lost`, tone: 'harm' }
        : { text: 'All hold', tone: 'good' },
    sums: [
      { who: `d20: ${rolls.join(', ')}`, terms: shared, total: { label: 'or more is lost', value: totalOf(shared) } },
    ],
  });
  if (lost[0]) play.land(id, { words: lost.length > 1 ? `${lost.length} systems lost` : `${lost[0].name} lost` });
  for (const { whenLost } of lost) queueExtra(play, id, whenLost);
  if (lost.length > 0)
    play.log({ says: [nameOf(unit), ` loses ${lost.map((part) => `its ${part.name}: ${lossOf(part)}`).join('; ')}`] });
}
