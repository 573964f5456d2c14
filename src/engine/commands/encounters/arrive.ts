import { playersNameOf } from '../../../world/scene';
import { writeLog } from '../../contract/play';
import type { Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';
import { adopted } from '../sides/adopt';
import { bringIn, whyNotBringIn } from './arrival';

/** The transaction is over the encounter that comes on the table, with the table's own records. */
export function arrive(
  transaction: Transaction,
  { ruleset }: Sender,
  { encounter, travellers, sides, ground }: CommandOf<'arrive'>,
): Handled {
  const full = whyNotBringIn(transaction, travellers);
  if (full) return full;
  const { game, scene } = transaction;
  transaction.put('game', { ...game, encounter });
  writeLog(transaction, { says: ['The scene changes to ', { name: playersNameOf(scene) }] });
  const coming = travellers.map((unit) => adopted(transaction, unit, sides));
  bringIn(transaction, ruleset, coming, ground);
  return { label: `Show ${scene.name}` };
}
