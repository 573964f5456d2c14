import {
  colourOfSide,
  hasSide,
  isDefaultSide,
  MAX_SIDES,
  type SideEntry,
  type Sides,
  sideCalled,
  sideOf,
  withoutSide,
  withSide,
} from '../../../world/sides';
import type { Side, Unit } from '../../../world/unit';
import { colourFor } from '../../contract/new-unit';
import { writeLog } from '../../contract/play';
import { nameOf } from '../../store/log';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { SideChange } from '../../store/sides/side-change';
import { labelOf, phraseOf } from '../../store/sides/side-words';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import { inWords, unitsNamed } from '../group/together';
import type { Handled, Sender } from '../sender';
import { NO_SUCH_SIDE } from '../units';
import { onSide } from './adopt';
import { setHostility } from './hostility';

type ChangeOf<Kind> = Extract<SideChange, { kind: Kind }>;

function whyNotName(view: Reader, side: Side, name: string): Refusal | undefined {
  const namesake =
    sideCalled(view, name) ?? view.sides.find((each) => labelOf(each).toLowerCase() === name.toLowerCase());
  return namesake && namesake.id !== side ? refuse(`There is already a side called ${labelOf(namesake)}.`) : undefined;
}

function add(transaction: Transaction, { side, name, hostileTo }: ChangeOf<'add'>): Handled {
  if (hasSide(transaction, side)) return refuse('That id is already in use.');
  if (transaction.sides.length >= MAX_SIDES) return refuse(`An encounter has at most ${MAX_SIDES} sides.`);
  const taken = whyNotName(transaction, side, name);
  if (taken) return taken;
  transaction.put('sides', withSide(transaction.sides, { id: side, name, hostileTo }));
  return { label: `Add ${name} as a side` };
}

function enlist(transaction: Transaction, units: readonly Unit[], side: Side): void {
  for (const unit of units.filter((each) => each.side !== side)) {
    transaction.put('unit', { ...onSide(unit, side), colour: colourFor(transaction, side) }, unit.id);
    // Naming the side gives nothing away: whoever sees the unit now knows of it.
    if (transaction.fight.on)
      writeLog(transaction, { says: [nameOf(unit), ` joins ${phraseOf(sideOf(transaction, side))}`] });
  }
}

function erase(transaction: Transaction, { id, name }: SideEntry): Handled {
  if (isDefaultSide(id)) return refuse('The first three sides can be renamed, but not deleted.');
  const own = transaction.units().filter(({ side }) => side === id);
  enlist(transaction, own, 'neutral');
  transaction.put('sides', withoutSide(transaction.sides, id));
  const { surprise, ...fight } = transaction.fight;
  if (surprise === id) transaction.put('fight', fight);
  return { label: `Delete the side ${name}` };
}

/** Units that wore their side's colour go on doing so. One that the GM painted keeps its own. */
function repaint(transaction: Transaction, sides: Sides): void {
  for (const unit of transaction.all('unit')) {
    const [was, colour] = [colourOfSide(sideOf({ sides }, unit.side)), colourOfSide(sideOf(transaction, unit.side))];
    if (unit.colour === was && colour !== was) transaction.put('unit', { ...unit, colour }, unit.id);
  }
}

function changed(transaction: Transaction, change: SideChange): Handled {
  if (change.kind === 'add') return add(transaction, change);
  if (!hasSide(transaction, change.side)) return NO_SUCH_SIDE;
  const side = sideOf(transaction, change.side);
  const changeEach = (to: (each: SideEntry) => SideEntry): void => transaction.put('sides', transaction.sides.map(to));
  switch (change.kind) {
    case 'rename': {
      const taken = whyNotName(transaction, side.id, change.name);
      if (taken) return taken;
      changeEach((each) => (each === side ? { ...each, name: change.name } : each));
      return { label: `Rename ${side.name}` };
    }
    case 'shape': {
      const { sides } = transaction;
      // No two sides look alike, so the one that had the shape gets this one's.
      changeEach((each) => {
        if (each === side) return { ...each, shape: change.shape };
        return each.shape === change.shape ? { ...each, shape: side.shape } : each;
      });
      repaint(transaction, sides);
      return { label: `${side.name}: Shape` };
    }
    case 'hostility':
      if (!hasSide(transaction, change.to)) return NO_SUCH_SIDE;
      if (change.to === side.id) return refuse('A side cannot be hostile to itself.');
      setHostility(transaction, side.id, change.to, change.hostile);
      return {
        label: `${side.name} and ${sideOf(transaction, change.to).name}: ${change.hostile ? 'hostile' : 'at peace'}`,
      };
    case 'join': {
      const units = unitsNamed(transaction, change.units);
      if ('refused' in units) return units;
      enlist(transaction, units, side.id);
      return { label: `Move ${inWords(units)} to ${phraseOf(side)}` };
    }
    case 'erase':
      return erase(transaction, side);
  }
}

export function changeSides(transaction: Transaction, _: Sender, { change }: CommandOf<'sides'>): Handled {
  const handled = changed(transaction, change);
  schedule(transaction, { kind: 'settle' }, 'last');
  return handled;
}
