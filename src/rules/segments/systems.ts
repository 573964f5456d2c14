import { nameOf, type Offer, personAt, showsNumbers, type Unit, withArguments } from '../kit';
import { canSpare, type Operator, spend, TACTICAL, volunteers } from './crew';
import { readyOf, useUp, whyNotUse } from './equipment';
import { strandsCraft } from './movement/flight';
import { priced } from './offering';
import type { Sheet, Vehicle } from './sheet';
import { designOf, hullLeft } from './sheet/design';
import type { ActionOf, SegmentPlay, TableView } from './task';

// What the crew can do for their own vehicle: repairs, and coordinating.

/** The standing segment with the fewest Hull Points, and how many a repair would give it back. */
function repairOf(vehicle: Vehicle): { segment: number; points: number } {
  const left = hullLeft(vehicle);
  const fewest = Math.min(...left.filter((points) => points > 0));
  const points = Math.min(readyOf(vehicle, 'repair')?.rating ?? 0, designOf(vehicle).hull - fewest);
  return { segment: left.indexOf(fewest) + 1, points };
}

export function repairOffers(view: TableView, unit: Unit<Vehicle>): Offer[] {
  const { segment, points } = repairOf(unit.sheet);
  return volunteers(unit.sheet, canSpare).map((operator) => {
    const worth = strandsCraft(view, unit.sheet, operator) ? -0.5 : 0.01 * Math.max(0, points);
    const offer = {
      ...withArguments('repair', { member: operator.member }),
      label: 'Repair',
      icon: 'repair',
      note: `+${points} HP to segment ${segment}`,
      worth,
    } as const;
    return priced(
      view,
      unit,
      operator,
      TACTICAL,
      offer,
      whyNotUse(unit.sheet, 'repair'),
      points <= 0 && 'Nothing to mend',
    );
  });
}

export function repair(play: SegmentPlay, { unit: id, member }: ActionOf<'repair'>): void {
  const { segment, points } = repairOf(play.unit(id, 'vehicle').sheet);
  spend(play, id, TACTICAL, member);
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    useUp(sheet, 'repair');
    sheet.damage[`s${segment}`] = (sheet.damage[`s${segment}`] ?? 0) - points;
  });
  const gmVerdict = { text: `+${points} HP`, tone: 'good' } as const;
  play.log({
    says: [nameOf(unit), ` repairs segment ${segment}`],
    gmVerdict,
    ...(showsNumbers(unit) && { verdict: gmVerdict }),
  });
}

/** `worth` is what the help would add, if this person can spare the action. */
export function coordinateOffer(view: TableView, unit: Unit<Sheet>, operator: Operator, worth: number): Offer {
  const note = `+${view.house.coordinate} dice to another’s next test`;
  const offer = {
    ...withArguments('coordinate', { member: operator.member }),
    label: 'Coordinate',
    icon: 'modifier',
    note,
    worth,
  } as const;
  const placed = { ...offer, slot: 'crew', member: `${operator.member}` } as const;
  return priced(view, unit, operator, TACTICAL, placed, operator.person.turn.assisting && 'Already coordinating');
}

export function coordinate(play: SegmentPlay, { unit: id, member }: ActionOf<'coordinate'>): void {
  spend(play, id, TACTICAL, member);
  const unit = play.update(id, ({ sheet }) => Object.assign(personAt(sheet, member).turn, { assisting: true }));
  play.log({ says: [nameOf(unit), `: ${personAt(unit.sheet, member).name} coordinates`] });
}
