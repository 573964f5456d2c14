import { HEXES, rowOf, tileAt } from '../../road-tiles/lattice';
import type { Unit } from '../../world/unit';
import { writeLog } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { isInPlay } from '../space/units';
import { nameOf } from '../store/log';
import { NO_PACK } from '../store/records';
import type { Reader, Transaction } from '../store/state';

// Who has crossed a chase's finish line. It is recorded as it happens, since nothing afterwards undoes an escape.

export const isPastTheLine = ({ scene: { route } }: Reader, { pose }: Unit): boolean =>
  !!route && rowOf(tileAt(HEXES.cellAt(pose), route.pitch)) >= route.length;

function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** Such as "1st", for a unit that has crossed. */
export function finishOf(view: Reader, id: string): string | undefined {
  const index = view.get('pack')?.crossed.findIndex((each) => each.id === id) ?? -1;
  return index < 0 ? undefined : ordinal(index + 1);
}

/** Records those of the party who have crossed since `before`. */
export function noteCrossings(transaction: Transaction, before: Reader, ruleset: Ruleset): void {
  if (!transaction.fight.on || !transaction.scene.route) return;
  const arrivals = transaction
    .all('unit')
    .filter(
      (unit) => unit.side === 'party' && isInPlay(unit) && isPastTheLine(transaction, unit) && ruleset.canAct(unit),
    );
  for (const unit of arrivals.sort((a, b) => b.pose.x - a.pose.x)) {
    const pack = transaction.get('pack') ?? NO_PACK;
    const earlier = before.get('unit', unit.id);
    // Someone who gets out of a vehicle beyond the line takes no place of their own.
    const isNews = pack.crossed.length === 0 || (earlier && !isPastTheLine(before, earlier));
    if (!isNews || finishOf(transaction, unit.id)) continue;
    const crossed = [...pack.crossed, { id: unit.id, name: unit.name }];
    transaction.put('pack', { ...pack, crossed });
    const verdict = { text: ordinal(crossed.length), tone: 'good' } as const;
    writeLog(transaction, { says: [nameOf(unit), ' crosses the finish'], verdict });
  }
}
