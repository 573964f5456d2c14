import { readDice } from '../store/notation/read';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** Any dice, outside the rules. A player's are rolled in the open, by the program. */
export function roll(transaction: Transaction, { seat }: Sender, { dice: text, secret }: CommandOf<'roll'>): Handled {
  const isPlayer = seat.role === 'player';
  if (seat.role !== 'gm' && (secret || !isPlayer)) return refuse('Only the GM can do that.');
  const dice = readDice(text);
  if ('refused' in dice) return dice;
  if (dice.groups.length === 0) return refuse('That has no dice in it. Write them like 2d10+3.');
  schedule(transaction, { kind: 'roll', dice, secret, ...(isPlayer && { player: seat.name }) }, 'first');
  return { label: isPlayer ? `${seat.name}: roll ${dice.text}` : `Roll ${dice.text}` };
}
