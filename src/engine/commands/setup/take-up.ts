import { writeLog } from '../../contract/play';
import { gameInUse } from '../../store/named-game';
import { schedule } from '../../store/schedule';
import type { Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

/** Ruling: the maps and the units stay as they are. A sheet stands alone, and so plays under any house rules. */
export function takeUp(transaction: Transaction, _: Sender, { game }: CommandOf<'take-up'>): Handled {
  transaction.put('game', { ...transaction.game, house: game.house, named: gameInUse(game) });
  writeLog(transaction, { says: [`The table takes up ${game.name}`], secret: true });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Take up ${game.name}` };
}
