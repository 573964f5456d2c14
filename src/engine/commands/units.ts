import { hasSide } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { colourFor, unitFrom } from '../contract/new-unit';
import { writeLog } from '../contract/play';
import { explainError } from '../contract/schema-errors';
import { putAtRest, restingPose } from '../space/resting';
import { nameOf } from '../store/log';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';
import { namedApart } from '../visibility/names';
import { viewOf } from '../visibility/projection';
import { isUnderFog } from '../visibility/watch';
import { playable } from './act';
import { clearWay, followWay } from './clear-way';
import type { CommandOf } from './command';
import { notePlaced } from './players/bring';
import type { Handled, Sender } from './sender';
import { adopted } from './sides/adopt';

// Putting units on the table and taking them off, outside the rules.

export const MAX_UNITS = 500;
const MAX_REMOVED = 100;
const FULL = refuse(`A table holds at most ${MAX_UNITS} units.`);
export const NO_SUCH_SIDE = refuse('This encounter has no such side.');

export function addUnit(
  transaction: Transaction,
  { ruleset, id }: Sender,
  { template: chosen, side, at, hidden, traffic }: CommandOf<'add'>,
): Handled {
  if (!hasSide(transaction, side)) return NO_SUCH_SIDE;
  const design = typeof chosen === 'string' ? ruleset.templates.find((each) => each.id === chosen) : chosen;
  if (!design) return refuse('These rules have no such unit.');
  const { data: sheet, error } = ruleset.sheetSchema.safeParse(design.sheet);
  if (error) return refuse(`${design.name}: ${explainError(error, ruleset.sheetSchema, design.sheet)}`);
  const template = { ...design, sheet };
  if (transaction.all('unit').length >= MAX_UNITS) return FULL;
  if (transaction.get('unit', id) || transaction.get('feature', id)) return refuse('That id is already in use.');
  const colour = colourFor(transaction, side);
  const wanted = unitFrom(transaction, ruleset, { id, template, name: template.name, side, colour, at, hidden });
  const pose = restingPose(transaction, wanted);
  if (!pose) return refuse(`There is no room for ${wanted.name} there.`);
  const unit = namedApart(transaction, { ...wanted, pose, fogged: isUnderFog(transaction, { ...wanted, pose }) });
  transaction.put('unit', traffic ? { ...unit, order: { kind: 'traffic' } } : unit, id);
  notePlaced(transaction, template);
  writeLog(transaction, { says: [nameOf(unit), ' enters the scene'] });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Add ${unit.name}` };
}

/** Moves a unit to the list of those that can be put back. */
export function takeOff(transaction: Transaction, unit: Unit): void {
  writeLog(transaction, { says: [nameOf(unit), ' is removed'] });
  const earlier = transaction.all('removed').toSorted((a, b) => b.number - a.number);
  for (const old of earlier.slice(MAX_REMOVED - 1)) transaction.put('removed', null, old.unit.id);
  transaction.put('removed', { unit, number: (earlier[0]?.number ?? 0) + 1 }, unit.id);
  transaction.put('unit', null, unit.id);
}

export function removeUnit(transaction: Transaction, { seat }: Sender, command: CommandOf<'remove'>): Handled {
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  takeOff(transaction, unit);
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Remove ${unit.name}` };
}

export function putBack(transaction: Transaction, { ruleset }: Sender, command: CommandOf<'put-back'>): Handled {
  const unit = transaction.get('removed', command.unit)?.unit;
  if (!unit || transaction.get('unit', unit.id)) return refuse('That unit has not been removed.');
  if (transaction.all('unit').length >= MAX_UNITS) return FULL;
  const footprint = ruleset.footprint(unit.sheet, transaction.scene);
  if (!putAtRest(transaction, { ...adopted(transaction, unit), present: true, footprint }))
    return refuse(`There is no room for ${unit.name} where it stood.`);
  transaction.put('removed', null, unit.id);
  writeLog(transaction, { says: [nameOf(unit), ' is back in the scene'] });
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `Put back ${unit.name}` };
}

/** It is judged on the player's view, so that a refusal tells of nothing unseen. */
function walk(transaction: Transaction, { seat, ruleset }: Sender, unit: Unit, wanted: Unit): Handled {
  const view = viewOf({ seat, ruleset, state: transaction });
  const goal = restingPose(view, wanted, true);
  if (!goal) return refuse(`There is no room for ${unit.name} there.`);
  const way = clearWay(view, unit, ruleset.offers(view, unit), goal);
  if (!way) return refuse(`${unit.name} has no clear way there. Go round in stages, or ask the GM.`);
  transaction.put('unit', { ...unit, pose: followWay(transaction, unit, way) }, unit.id);
  return { label: `Place ${unit.name}` };
}

export function placeUnit(transaction: Transaction, sender: Sender, command: CommandOf<'place'>): Handled {
  const { seat } = sender;
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  if (seat.role !== 'gm' && transaction.fight.on) return refuse('During a fight, only the GM can place a unit freely.');
  if (seat.role !== 'gm' && !unit.present) return refuse(`Only the GM can bring ${unit.name} back.`);
  const placed = { ...unit, present: true, pose: { ...unit.pose, ...command.at } };
  if (seat.role !== 'gm') return walk(transaction, sender, unit, placed);
  if (!putAtRest(transaction, placed)) return refuse(`There is no room for ${unit.name} there.`);
  if (!unit.present) {
    writeLog(transaction, { says: [nameOf(unit), ' is back in the scene'] });
    schedule(transaction, { kind: 'settle' }, 'last');
  }
  return { label: `Place ${unit.name}` };
}

export function setReactions(transaction: Transaction, { seat }: Sender, command: CommandOf<'reactions'>): Handled {
  const unit = playable(transaction, seat, command.unit);
  if ('refused' in unit) return unit;
  transaction.put('unit', { ...unit, reactions: command.reactions }, unit.id);
  return { label: `${unit.name}: reactions` };
}
