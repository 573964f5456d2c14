import { nameOf, type Offer, personAt, type Reader, showsNumbers, type Unit } from '../kit';
import { canSpare, type Hand, pay, TACTICAL, volunteers } from './crew';
import { readyOf, useUp, whyNotUse } from './equipment';
import { strandsCraft } from './flight';
import { priced } from './offering';
import type { Sheet, Vehicle } from './sheet';
import { designOf, hullLeft } from './sheet/design';
import { houseOf } from './sheet/house';
import type { SegmentPlay } from './task';

// What the crew can do for their own vehicle: repairs, and coordinating.

/** The standing segment with the fewest Hull Points, and how many a repair would give it back. */
function repairOf(vehicle: Vehicle): { segment: number; points: number } {
  const left = hullLeft(vehicle);
  const fewest = Math.min(...left.filter((points) => points > 0));
  const points = Math.min(readyOf(vehicle, 'repair')?.rating ?? 0, designOf(vehicle).hull - fewest);
  return { segment: left.indexOf(fewest) + 1, points };
}

export function repairOffers(view: Reader, unit: Unit<Vehicle>): Offer[] {
  const { segment, points } = repairOf(unit.sheet);
  return volunteers(unit.sheet, canSpare).map((hand) => {
    const worth = strandsCraft(view, unit.sheet, hand) ? -0.5 : 0.01 * Math.max(0, points);
    const offer = {
      id: `repair ${hand.member}`,
      label: 'Repair',
      icon: 'repair',
      note: `+${points} HP to segment ${segment}`,
      worth,
    } as const;
    return priced(view, unit, hand, TACTICAL, offer, whyNotUse(unit.sheet, 'repair'), points <= 0 && 'Nothing to mend');
  });
}

export function repair(play: SegmentPlay, id: string, { member }: Hand): void {
  const { segment, points } = repairOf(play.unit(id, 'vehicle').sheet);
  pay(play, id, member, TACTICAL);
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
export function coordinateOffer(view: Reader, unit: Unit<Sheet>, hand: Hand, worth: number): Offer {
  const note = `+${houseOf(view).coordinate} dice to another’s next test`;
  const offer = { id: `coordinate ${hand.member}`, label: 'Coordinate', icon: 'modifier', note, worth } as const;
  const placed = { ...offer, slot: 'crew', member: `${hand.member}` } as const;
  return priced(view, unit, hand, TACTICAL, placed, hand.person.turn.assisting && 'Already coordinating');
}

export function coordinate(play: SegmentPlay, id: string, { member, person }: Hand): void {
  pay(play, id, member, TACTICAL);
  const unit = play.update(id, ({ sheet }) => Object.assign(personAt(sheet, member).turn, { assisting: true }));
  play.log({ says: [nameOf(unit), `: ${person.name} coordinates`] });
}
