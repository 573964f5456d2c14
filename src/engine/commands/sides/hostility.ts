import { areHostile, sideOf, withHostility } from '../../../world/sides';
import type { Side } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import { knowsSide, TABLE_SEAT } from '../../store/seat';
import { agreeing, phraseOf } from '../../store/sides/side-words';
import type { Transaction } from '../../store/state';
import { capitalised } from '../../store/words';

/** In a fight it is logged: for the players too, if they know of both sides. */
export function setHostility(transaction: Transaction, a: Side, b: Side, hostile: boolean): void {
  if (areHostile(transaction, a, b) === hostile) return;
  transaction.put('sides', withHostility(transaction.sides, a, b, hostile));
  if (!transaction.fight.on) return;
  const [one, other] = [phraseOf(sideOf(transaction, a)), phraseOf(sideOf(transaction, b))];
  const change = ` ${agreeing(one, 'are')} ${hostile ? 'now' : 'no longer'} hostile to `;
  const isKnown = [a, b].every((side) => knowsSide(TABLE_SEAT, transaction.units(), side));
  writeLog(transaction, { says: [{ name: capitalised(one) }, change, { name: other }], secret: !isKnown });
}
