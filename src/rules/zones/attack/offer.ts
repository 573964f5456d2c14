import { type AttackMode, attackWith, type Offer, ownerOf, type Target, type Unit } from '../../kit';
import { ableOf } from '../crew';
import { whyNoAction } from '../crew-actions';
import { arcOf, weigh } from '../preview';
import { enemiesOf, publicSheetOf, sizedUp, sizedUpRider } from '../public-sheet';
import type { Sheet } from '../sheet';
import type { PublicSheet } from '../sheet/public';
import type { SeenUnit, TableView } from '../task';
import { type Arm, aim, armsOf, attemptWith, sightBetween } from './aim';
import { forecastSpread } from './spread';

interface Candidate {
  seen: SeenUnit;
  sees: () => boolean;
  rider?: PublicSheet['riders'][number];
}

/** Each enemy, and after an open vehicle, each of its riders. */
function candidatesFor(view: TableView, unit: SeenUnit): Candidate[] {
  return enemiesOf(view, unit).flatMap((seen) => {
    const whole = { seen, sees: sightBetween(view, unit, seen) };
    return [whole, ...publicSheetOf(seen).riders.map((rider) => ({ ...whole, rider }))];
  });
}

const riderModeId = (armId: string): string => `${armId}>`;

/** Riders are a second way to use each weapon, so that they do not crowd the list of targets. */
const withRiderModes = (attackModes: AttackMode[]): AttackMode[] => [
  ...attackModes.map((each) => ({ ...each, label: 'At a unit' })),
  ...attackModes.map((each) => ({ ...each, id: riderModeId(each.id), label: 'At a rider' })),
];

function targetOf(
  view: TableView,
  unit: Unit<Sheet>,
  arm: Arm,
  { seen, sees, rider }: Candidate,
  unable?: string,
): Target {
  const label = rider ? `${rider.role} of ${seen.name}` : seen.name;
  const attackMode = rider ? riderModeId(arm.id) : arm.id;
  const id = `${attackMode}${rider?.member ?? ''} ${seen.id}`;
  const plain = { id, args: { arm: arm.id, ...(rider && { rider: rider.member }) }, attackMode, unit: seen.id, label };
  const target = rider ? sizedUpRider(seen, rider.member) : sizedUp(seen);
  const contest = unable ?? aim(view, unit, arm, target, sees, rider?.member);
  if (typeof contest === 'string') return { ...plain, note: '', refusal: contest };
  const { note, facing, hit, worth } = weigh(view, unit, arm, contest, seen, target);
  const spread = arm.spread ? forecastSpread(view, unit, seen, attemptWith(unit, arm)) : undefined;
  // A vehicle is out only when the last of its riders is.
  const total = worth / (rider ? publicSheetOf(seen).riders.length : 1) + hit * (spread?.worth ?? 0);
  return { ...plain, note, facing, area: spread?.area, worth: total, terms: contest.test.terms };
}

export function attackOffer(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const arms = armsOf(sheet);
  const candidates = candidatesFor(view, unit);
  const attackModes = arms.map((arm): AttackMode => {
    const holder = sheet.kind === 'vehicle' && sheet.crew[arm.member ?? -1]?.name;
    const label = holder && ableOf(sheet).length > 1 ? `${arm.name} (${holder})` : arm.name;
    const refusal = arm.member === undefined ? 'Nobody at that seat' : whyNoAction(view, unit, arm.member);
    return { id: arm.id, group: label, label, arc: arcOf(unit, arm), owner: ownerOf(sheet, arm.member), refusal };
  });
  const targets = arms.flatMap((arm, i) =>
    candidates.map((candidate) => targetOf(view, unit, arm, candidate, attackModes[i]?.refusal)),
  );
  const modes = candidates.some(({ rider }) => rider) ? withRiderModes(attackModes) : attackModes;
  return attackWith(modes, targets, { noWeapon: 'No weapon', noTarget: 'No target in reach' });
}
