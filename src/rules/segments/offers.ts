import { capitalised, END_TURN, endTurnOffers, isWanted, type Offer, type Unit } from '../kit';
import { attackOffer } from './attack/offer';
import { boardingOffers, leavingOffers, postOffers } from './boarding';
import { breakFreeOffer, holdOffer } from './close';
import { type Operator, operatorsOf, pilotOf, TACTICAL } from './crew';
import { gmActions } from './gm-actions';
import { flightNote, flightWarning } from './movement/flight';
import { jetOffer, moveOffer, runwayOffer, vaultOffer } from './movement/offers';
import { priced } from './offering';
import { pervadeOffer, purgeOffers } from './pervade';
import { publicSheetOf } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { fitted } from './sheet/design';
import { actionsLeft } from './sheet/person';
import { aType, hasLimbs, shortName } from './sheet/types';
import { coordinateOffer, repairOffers } from './systems';
import type { TableView } from './task';

const NEEDS_LIMBS = ['melee', 'grapple', 'toss', 'trip', 'riposte', 'takedown', 'vault'];

export function offers(view: TableView, unit: Unit<Sheet>, wanted?: string): Offer[] {
  const { sheet } = unit;
  const vehicle = sheet.kind === 'vehicle' && { ...unit, sheet };
  const { type } = publicSheetOf(unit);
  if (vehicle && type === 'base')
    return [
      forbidden('act', 'Act', 'A Base takes no actions in a fight', 'action'),
      ...leavingOffers(view, vehicle),
      ...gmActions(sheet),
    ];

  const wants = (...kinds: string[]): boolean => isWanted(wanted, ...kinds);
  const pilot = pilotOf(sheet);
  const attack = sheet.weapons.length > 0 && wants('attack', 'coordinate') && attackOffer(view, unit);
  const pervades = sheet.kind === 'figure' ? sheet.pervadeRange > 0 : fitted(sheet, 'pervade').length > 0;
  const vaults = sheet.kind === 'figure' || fitted(sheet, 'jump').length > 0;
  const stand = { id: 'stand', label: 'Stand up', icon: 'climb', worth: 0.05 } as const;
  return [
    purgeOffers(view, unit),
    sheet.state.held && breakFreeOffer(view, unit, pilot),
    sheet.state.prone && priced(view, unit, pilot, TACTICAL, stand, sheet.state.held && 'Held'),
    wants('move') && moveOffer(view, unit, pilot),
    attack,
    hasLimbs(type) && wants('hold') && holdOffer(view, unit, pilot),
    hasLimbs(type) && wants('vault') && { ...vaultOffer(view, unit, pilot), ...(!vaults && UNDER_PILOT) },
    vehicle &&
      type === 'craft' &&
      wants('jet', 'land', 'take-off') && [jetOffer(view, vehicle, pilot), runwayOffer(view, vehicle, pilot)],
    pervades && wants('pervade') && pervadeOffer(view, unit),
    vehicle && fitted(sheet, 'repair').length > 0 && repairOffers(view, vehicle),
    coordinating(view, unit, attack),
    sheet.kind === 'figure' && wants('get-in') && boardingOffers(view, { ...unit, sheet }),
    vehicle && wants('get-out') && leavingOffers(view, vehicle),
    vehicle && wants('take-post') && postOffers(view, vehicle),
    vehicle && forbiddenTo(vehicle.sheet),
    view.fight.active === unit.id && endOffers(view, unit),
    gmActions(sheet),
  ].flatMap((offer) => offer || []);
}

/** What a unit can never do is kept out of the way, under its first crew member, where it says why. */
const UNDER_PILOT = { slot: 'crew', member: '0' } as const;

function forbidden(name: string, label: string, refusal: string, slot: Offer['slot']): Offer {
  return { id: `never ${name}`, label, note: '', icon: 'melee', input: { kind: 'none' }, refusal, slot };
}

function forbiddenTo({ type }: Vehicle): Offer[] {
  const names = [...(type === 'personal' ? ['attack'] : []), ...(hasLimbs(type) ? [] : NEEDS_LIMBS)];
  return names.map((name) => ({
    ...forbidden(name, capitalised(name), `Not for ${aType(type, shortName(type))}`, 'crew'),
    ...UNDER_PILOT,
  }));
}

/** Help is worth giving just before a shot, by someone who is not taking it and has an action to spare. */
function coordinating(view: TableView, unit: Unit<Sheet>, attack: Offer | false): Offer[] {
  const operators = operatorsOf(unit.sheet);
  if (operators.length < 2) return [];
  const shots = attack && attack.input.kind === 'target' ? attack.input.targets.filter(({ refusal }) => !refusal) : [];
  const best = shots.toSorted((a, b) => (b.worth ?? 0) - (a.worth ?? 0))[0];
  const shooter = best?.args?.member;
  const pilot = pilotOf(unit.sheet)?.member;
  const spares = ({ member, person }: Operator): boolean =>
    member !== shooter && actionsLeft(person) > Number(member === pilot && !unit.sheet.turn.moved);
  return operators.map((operator) =>
    coordinateOffer(view, unit, operator, spares(operator) ? 1.2 * (best?.worth ?? 0) : 0),
  );
}

function endOffers(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const warning = flightWarning(view, unit);
  const whole = { ...END_TURN, note: flightNote(view, unit), warning, worth: warning ? -1 : 0 };
  const waiting = operatorsOf(sheet).flatMap(({ person }) => (person.turn.done ? [] : person));
  return endTurnOffers(sheet, whole, waiting, (owner) => owner === pilotOf(sheet)?.person.owner);
}
