import { isRollingRoad, playersNameOf } from '../../../world/scene';
import { areHostile } from '../../../world/sides';
import { writeLog } from '../../contract/play';
import { scriptOf } from '../../store/script/queries';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import { setFight } from '../fight';
import type { Handled, Sender } from '../sender';
import { adopted } from '../sides/adopt';
import { bringIn, whyNotBringIn } from './arrival';

const hasPoint = (view: Reader): boolean =>
  isRollingRoad(view.scene) ||
  scriptOf(view).goals.length > 0 ||
  view.units().some(({ side }) => areHostile(view, side, 'party'));

/** The transaction is over the encounter that comes on the table, with the table's own records. */
export function arrive(
  transaction: Transaction,
  sender: Sender,
  { encounter, travellers, sides, ground, convoy }: CommandOf<'arrive'>,
): Handled {
  const full = whyNotBringIn(transaction, travellers);
  if (full) return full;
  const { game, scene } = transaction;
  transaction.put('game', { ...game, encounter });
  writeLog(transaction, { says: ['The scene changes to ', { name: playersNameOf(scene) }] });
  const coming = travellers.map((unit) => adopted(transaction, unit, sides));
  bringIn(transaction, sender.ruleset, coming, ground, convoy);
  // A convoy is already under way, so it does not wait for the GM to start a fight.
  if (convoy && !transaction.fight.on && hasPoint(transaction))
    setFight(transaction, sender, { type: 'fight', on: true });
  return { label: `${convoy ? 'Go on to' : 'Show'} ${scene.name}` };
}
