import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Job } from '../store/job';
import { readDice } from '../store/notation/read';
import { type Refusal, refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Seat } from '../store/seat';
import type { Reader, Transaction } from '../store/state';
import { type Verb, verbOn } from '../store/verb';
import { playable } from './act';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

const LABELS: Record<Verb['kind'], string> = {
  damage: 'damage',
  heal: 'heal',
  'set-speed': 'speed',
  'test-control': 'control test',
  'lose-control': 'loses control',
  'set-condition': 'condition',
  'clear-condition': 'condition cleared',
};

function unitsOf(view: Reader, seat: Seat, ids: readonly string[]): Unit[] | Refusal {
  const units: Unit[] = [];
  for (const id of new Set(ids)) {
    const unit = playable(view, seat, id);
    if ('refused' in unit) return unit;
    units.push(unit);
  }
  return units;
}

function interject(transaction: Transaction, units: readonly Unit[], what: string, jobs: readonly Job[]): Handled {
  for (const job of jobs.toReversed()) schedule(transaction, job, 'first');
  schedule(transaction, { kind: 'settle' }, 'last');
  return {
    label: `${units.length === 1 ? units[0]?.name : `${units.length} units`}: ${what}`,
    interjected: jobs.length,
  };
}

export function applyVerb(transaction: Transaction, { seat }: Sender, command: CommandOf<'verb'>): Handled {
  const units = unitsOf(transaction, seat, command.units);
  if ('refused' in units) return units;
  const { verb, from } = command;
  const dice = command.dice === undefined ? null : readDice(command.dice);
  if (dice && 'refused' in dice) return dice;
  if (dice && !('amount' in verb)) return refuse('Only damage and healing take dice.');
  const targets = units.map((unit) => ({ unit: unit.id, verb: verbOn(unit, verb, from) }));
  const jobs: Job[] = dice
    ? [{ kind: 'rolled-verbs', dice, targets }]
    : targets.map((target) => ({ kind: 'verb', ...target }));
  return interject(transaction, units, LABELS[verb.kind], jobs);
}

export function shoveUnit(transaction: Transaction, { seat }: Sender, command: CommandOf<'shove'>): Handled {
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  const { way, steps } = command;
  if (!unit.present) return refuse(`${unit.name} is not on the map.`);
  if (way >= gridOf(transaction.scene).directions.length) return refuse('This grid has no such direction.');
  return interject(transaction, [unit], 'shove', [{ kind: 'shove', unit: unit.id, way, steps }]);
}
