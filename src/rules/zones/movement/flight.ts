import { firstOf, nameOf, type Offer, ownerOf, putAtRest, roomFor, type Unit } from '../../kit';
import { spendAction } from '../attack/resolve';
import { moverOf, whyStill } from '../crew';
import { whyNoPiloting } from '../crew-actions';
import type { Sheet, Vehicle } from '../sheet';
import type { ActionOf, TableView, ZonePlay } from '../task';

// Ruling: a flyer is on the ground or in the air, and changing that is the driver's Action.

/** About what the driver could have made of the Action. */
const ACTION_WORTH = 0.08;

const at = (unit: Unit<Sheet>, altitude: number): Unit<Sheet> => ({ ...unit, pose: { ...unit.pose, altitude } });

export function flightOffer(view: TableView, unit: Unit<Vehicle>): Offer {
  const lands = unit.pose.altitude > 0;
  return {
    id: 'fly',
    label: lands ? 'Land' : 'Take off',
    note: view.fight.on ? 'Action' : 'Free',
    icon: lands ? 'descend' : 'climb',
    slot: 'action',
    owner: ownerOf(unit.sheet, moverOf(unit.sheet)),
    input: { kind: 'none' },
    effect: { kind: 'altitude', to: Number(!lands) },
    worth: -ACTION_WORTH,
    refusal: firstOf(whyNoPiloting(view, unit), !roomFor(view, at(unit, Number(!lands)))(unit.pose) && 'No room there'),
  };
}

export function fly(play: ZonePlay, { unit: id }: ActionOf<'fly'>): void {
  spendAction(play, id, moverOf(play.unit(id, 'vehicle').sheet) ?? 0);
  const unit = play.unit(id);
  const lands = unit.pose.altitude > 0;
  if (putAtRest(play, at(unit, Number(!lands)))) play.log({ says: [nameOf(unit), lands ? ' lands' : ' takes off'] });
}

/** A vehicle that can no longer be flown comes down on the nearest clear ground, once it has run wild. */
export function comeDown(play: ZonePlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  const { sheet, pose } = unit;
  if (pose.altitude === 0 || !whyStill(sheet) || (sheet.harm.wild && !sheet.harm.wrecked)) return;
  if (putAtRest(play, at(unit, 0))) play.log({ says: [nameOf(unit), ' comes down'] });
}
