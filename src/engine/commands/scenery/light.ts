import { skyInWords, withSky } from '../../../world/sky';
import { refuse } from '../../store/refusal';
import { mayPlay } from '../../store/seat';
import type { Transaction } from '../../store/state';
import { plural } from '../../store/words';
import { switched, whyNotSwitch } from '../../visibility/headlights';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

export function setSky(transaction: Transaction, _: Sender, { sky }: CommandOf<'sky'>): Handled {
  transaction.put('scene', withSky(transaction.scene, sky));
  return { label: `Make it ${skyInWords(sky)}` };
}

export function switchLights(
  transaction: Transaction,
  { seat, ruleset }: Sender,
  { units, on }: CommandOf<'lights'>,
): Handled {
  let name = '';
  for (const id of units) {
    const unit = transaction.get('unit', id);
    // One answer for both, so that it tells a player of no unseen unit.
    if (!unit || !mayPlay(seat, unit)) return refuse('That is not a unit that you can play.');
    const error = whyNotSwitch(transaction, ruleset, seat, unit, on);
    if (error) return refuse(error);
    transaction.put('unit', switched(transaction, seat, unit, on), id);
    name = unit.name;
  }
  return { label: `${units.length > 1 ? plural(units.length, 'unit') : name}: lights ${on ? 'on' : 'off'}` };
}
