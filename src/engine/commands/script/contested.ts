import { areEnemies } from '../../../world/sides';
import type { Unit } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { contestsOf } from '../../goals/contest';
import { isToldTo } from '../../goals/lines';
import { holdersOf, isAble, isInside, wasMet } from '../../goals/standing';
import { nameOf } from '../../store/log';
import { maySee, TABLE_SEAT } from '../../store/seat';
import type { Transaction } from '../../store/state';
import { isAreaSeen } from '../../visibility/noticed';
import { keepWatch, markSeen } from '../../visibility/watch';

/**
 * Ruling: an enemy under the fog who spoils a hold is seen for the next round. The count would tell of it anyway, and
 * leave the players wondering why theirs had stopped.
 */
export function showWhoContests(transaction: Transaction, ruleset: Ruleset): void {
  const units = transaction.all('unit');
  const fogged = units.filter((unit) => unit.fogged && isAble(ruleset, unit));
  const isSeen = (unit: Unit): boolean => maySee(TABLE_SEAT, unit);
  for (const contest of fogged.length > 0 ? contestsOf(transaction) : []) {
    const { goal } = contest;
    if (goal.feat.kind !== 'holds' || wasMet(transaction, contest)) continue;
    const { area } = goal.feat;
    if (!isToldTo(TABLE_SEAT, transaction, goal) || !isAreaSeen(transaction, area)) continue;
    const holders = holdersOf(transaction, ruleset, contest, units.filter(isSeen)).filter(isSeen);
    for (const unit of fogged) {
      const contests = isInside(transaction, area, unit) && holders.some((each) => areEnemies(transaction, each, unit));
      if (!contests || !transaction.get('unit', unit.id)?.fogged) continue;
      markSeen(transaction, unit.id);
      keepWatch(transaction, ruleset);
      const shown = transaction.get('unit', unit.id) ?? unit;
      writeLog(transaction, { says: [nameOf(shown), ` contests ${transaction.get('area', area)?.name}`] });
    }
  }
}
