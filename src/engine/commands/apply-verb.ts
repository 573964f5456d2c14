import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';
import type { Verb } from '../store/verb';
import { playable } from './act';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

const LABELS: Record<Verb['kind'], string> = {
  damage: 'damage',
  heal: 'heal',
  'set-speed': 'speed',
  'test-control': 'control test',
  'lose-control': 'loses control',
};

export function applyVerb(transaction: Transaction, { seat }: Sender, command: CommandOf<'verb'>): Handled {
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  schedule(transaction, { kind: 'verb', unit: unit.id, verb: command.verb }, 'first');
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `${unit.name}: ${LABELS[command.verb.kind]}` };
}
