import { writeLog } from '../contract/play';
import { isForOnePlayer, placeOf } from '../store/handout';
import { refuse } from '../store/refusal';
import type { Transaction } from '../store/state';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

export function handOut(transaction: Transaction, { seats, id }: Sender, { handout }: CommandOf<'hand-out'>): Handled {
  const { to, text, art } = handout;
  const player = seats.find((seat) => seat.id === to && seat.role === 'player');
  if (isForOnePlayer(to) && !player) return refuse('That player is no longer at this table.');
  if (!text && !art) return refuse('Type some text, or choose a picture.');
  transaction.put('handout', { ...handout, command: id }, placeOf(to));
  const shown = [art && 'a picture', text && `“${text}”`].filter(Boolean).join(': ');
  const whom = player ? [' ', { name: player.name }] : [];
  writeLog(transaction, { says: [{ name: 'The GM' }, ' shows', ...whom, ` ${shown}`], secret: player !== undefined });
  return { label: `Show ${art ? 'a picture' : 'text'}` };
}

export function takeDown(transaction: Transaction, _: Sender, { to }: CommandOf<'take-down'>): Handled {
  transaction.put('handout', null, placeOf(to));
  return { label: 'Take down what was shown' };
}
