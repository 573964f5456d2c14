import { bearing } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import { facingsToward } from '../../world/facing';
import type { Unit } from '../../world/unit';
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

/** The verb as it falls on one unit. From right on top of it, damage keeps its own facing. */
export function verbOn({ pose }: Unit, verb: Verb, from?: Point): Verb {
  if (verb.kind !== 'damage' || !from || distance(pose, from) < 1e-6) return verb;
  return { ...verb, facing: facingsToward(pose.heading, bearing(pose, from))[0] ?? verb.facing };
}

export function applyVerb(transaction: Transaction, { seat }: Sender, command: CommandOf<'verb'>): Handled {
  const units: Unit[] = [];
  for (const id of new Set(command.units)) {
    const unit = playable(transaction, seat, id);
    if ('refused' in unit) return unit;
    units.push(unit);
  }
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  for (const unit of units.toReversed())
    schedule(transaction, { kind: 'verb', unit: unit.id, verb: verbOn(unit, command.verb, command.from) }, 'first');
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `${units.length === 1 ? units[0]?.name : `${units.length} units`}: ${LABELS[command.verb.kind]}` };
}
