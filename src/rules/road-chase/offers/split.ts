import { firstOf, isInTurn, type Offer, type Unit, withArguments } from '../../kit';
import type { Mounted, Rider } from '../sheet';
import { isManned } from '../sheet';
import type { ActionOf, RoadPlay, TableView } from '../task';
import { NONE } from './priced';

// A rider's split of Agility stands from one Activation to the next. It can be changed between them, and as one begins.

/** The points for attacks that an Activation begins with. With nothing to attack with from the saddle, there is no split. */
export const standingSplit = ({ split, agility, weapons }: Rider): number | null =>
  weapons.some((weapon) => weapon.class !== 'power') ? Math.min(agility, split) : null;

export function splitOffers(view: TableView, unit: Unit<Mounted>): Offer[] {
  const { rider, turn } = unit.sheet;
  const standing = standingSplit(rider);
  if (standing === null) return [];
  return Array.from({ length: rider.agility + 1 }, (_, driving) => {
    const attack = rider.agility - driving;
    return {
      ...withArguments('split', { points: attack }),
      label: `${attack} + ${driving}`,
      note: `Agility: attack + Driving${turn.splitSettled ? ', fixed' : ''}`,
      icon: 'modifier',
      slot: 'setting',
      inForce: (turn.split ?? standing) === attack,
      input: NONE,
      refusal: firstOf(
        !unit.present && 'Not in the scene',
        !view.fight.on && 'No fight is on',
        turn.splitSettled && 'Fixed for this Activation',
      ),
    };
  });
}

export function setSplit(play: RoadPlay, { unit: id, points }: ActionOf<'split'>): void {
  play.update(id, isManned, ({ sheet: { rider, turn } }) => {
    rider.split = points;
    if (isInTurn(play.fight, id)) turn.split = points;
  });
}
