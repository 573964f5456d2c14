import type { Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import type { Reader, Transaction } from '../../store/state';
import { outOf } from './tell';
import { putWear } from './wear';

/** A wreck burns for the rest of its round, and this many more. */
const BURNING_ROUNDS = 1;

/** Sets a unit alight as it is destroyed, and puts it out once it has burnt down or been mended. */
export function noteWrecks(transaction: Transaction, before: Reader, ruleset: Ruleset): void {
  const { on, round } = transaction.fight;
  const isDestroyed = (view: Reader, unit: Unit): boolean =>
    outOf(ruleset, unit, ruleset.card(view, unit)) === 'destroyed';
  for (const unit of transaction.all('unit')) {
    const was = before.get('unit', unit.id);
    const isChanged = was?.sheet !== unit.sheet;
    const since = unit.wear?.alight;
    if (since === undefined) {
      if (
        isChanged &&
        ruleset.howHurt(unit.sheet) > 0 &&
        isDestroyed(transaction, unit) &&
        !(was && isDestroyed(before, was))
      )
        putWear(transaction, unit, { alight: before.fight.round });
      continue;
    }
    // An earlier round belongs to a later fight.
    const isBurntDown = on && (round > since + BURNING_ROUNDS || round < since);
    if (isBurntDown || (isChanged && !isDestroyed(transaction, unit)))
      putWear(transaction, unit, { alight: undefined });
  }
}
