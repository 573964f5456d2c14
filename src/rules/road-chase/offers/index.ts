import {
  END_TURN,
  firstOf,
  inHexes,
  isWanted,
  leapOf,
  type Offer,
  startingSpeed,
  type Unit,
  wouldBeLeft,
} from '../../kit';
import { advanceInput, hexesLeft, mandatoryOutlook } from '../advance';
import { repairCheck } from '../check';
import { ACTION, type Cost, MANOEUVRE } from '../cost';
import { mountBeside } from '../mounting';
import { poolOf } from '../pool';
import { isDisabled, publicSheetOf, speedOf } from '../public-sheet';
import type { Manned, Mounted } from '../sheet';
import { isManned, isMounted, type Sheet, unitIs } from '../sheet';
import type { TableView } from '../task';
import { HEXES_A_BAND } from '../task';
import { speedWorth } from '../worth';
import { attackOffer } from './attack';
import { gmActions } from './gm-actions';
import { givesUpMove, NONE, type OfferOutline, owesMove, priced, pricedInAFight } from './priced';
import { splitOffers } from './split';

const EVADE_SPEED = 3;

export function offers(view: TableView, unit: Unit<Sheet>, wanted?: string): Offer[] {
  if (!unitIs(unit, isManned)) return [];
  const mounted = unitIs(unit, isMounted) ? unit : null;
  const active = view.fight.active === unit.id;
  return [
    ...(mounted && active && owesMove(mounted.sheet) ? [mandatory(view, mounted)] : []),
    ...(mounted && isWanted(wanted, 'accelerate', 'decelerate')
      ? [changeSpeed(view, mounted, 1), changeSpeed(view, mounted, -1)]
      : []),
    advance(view, unit),
    ...(isWanted(wanted, 'attack') ? [attackOffer(view, unit)] : []),
    ...(mounted
      ? [...defences(view, mounted), repair(view, mounted), ram(view, mounted), ...splitOffers(view, mounted)]
      : []),
    ...(mounted && !view.fight.on && mounted.sheet.vehicle.faults.fire ? [douse(view, mounted)] : []),
    mounted ? dismount(view, mounted) : mount(view, unit),
    ...(active ? [endActivation(view, unit)] : []),
    ...(mounted && !view.fight.on && !isDisabled(mounted.sheet.vehicle) ? startingSpeeds(mounted.sheet) : []),
    ...gmActions(unit.sheet),
  ];
}

function mandatory(view: TableView, unit: Unit<Mounted>): Offer {
  const { steps, crashes, events, crash } = mandatoryOutlook(view, unit, false);
  const happens = [...events, ...(crash ? [`runs ${crash}`] : [])].join(', then ');
  return {
    id: 'mandatory',
    label: `Drive ${unit.sheet.vehicle.speed * HEXES_A_BAND} hexes`,
    note: `Mandatory move at Speed ${unit.sheet.vehicle.speed}. ${happens ? `It ${happens}.` : 'The way is clear.'}`,
    icon: 'boost',
    slot: 'first',
    // A jump calls for Driving, so the rider may want to split Agility another way.
    routine: !steps.some((step) => leapOf(step) === 'jump'),
    input: NONE,
    path: { steps, crashes },
  };
}

function changeSpeed(view: TableView, unit: Unit<Mounted>, by: 1 | -1): Offer {
  const { vehicle, turn } = unit.sheet;
  const faster = by > 0;
  const offer = priced(
    view,
    unit,
    MANOEUVRE,
    faster
      ? { id: 'accelerate', label: 'Accelerate', icon: 'boost' }
      : { id: 'decelerate', label: 'Decelerate', icon: 'brake' },
    turn.changedSpeed && 'Once an Activation',
    isDisabled(vehicle) && 'Disabled',
    faster ? vehicle.faults.engine && 'Engine failing' : vehicle.faults.brakes && 'No brakes',
    faster ? vehicle.speed >= vehicle.topSpeed && 'At top Speed' : vehicle.speed === 0 && 'At a standstill',
  );
  const effect = { kind: 'speed', from: vehicle.speed, to: vehicle.speed + by } as const;
  return offer.refusal ? offer : { ...offer, effect, worth: speedWorth(view, unit, by) };
}

function whyNotAdvance(view: TableView, { vehicle, turn }: Manned): string | undefined {
  return firstOf(
    vehicle?.speed === 0 && 'Needs Speed 1',
    vehicle && turn.advanced && !turn.advance && view.house.advances < 2 && 'Once an Activation',
  );
}

/** An Advance that has gone back to its driver is already paid for. */
const advanceCost = ({ turn }: Manned): Cost => (turn.advance ? {} : MANOEUVRE);

function advance(view: TableView, unit: Unit<Manned>): Offer {
  const { sheet } = unit;
  const wording = sheet.vehicle
    ? ({ label: 'Advance', icon: 'steer' } as const)
    : ({ label: 'Move', icon: 'walk' } as const);
  const offer = {
    id: 'advance',
    ...wording,
    input: advanceInput(view, unit, false),
    ...(sheet.turn.advance && { note: `${inHexes(hexesLeft(sheet))} left` }),
  };
  return priced(view, unit, advanceCost(sheet), offer, whyNotAdvance(view, sheet));
}

function ram(view: TableView, unit: Unit<Mounted>): Offer {
  const offer: OfferOutline = {
    id: 'ram',
    label: 'Ram',
    icon: 'ram',
    slot: 'drag',
    input: advanceInput(view, unit, true),
  };
  return priced(view, unit, advanceCost(unit.sheet), offer, whyNotAdvance(view, unit.sheet));
}

function defences(view: TableView, unit: Unit<Mounted>): Offer[] {
  const { vehicle, turn } = unit.sheet;
  const tooSlow = vehicle.speed < EVADE_SPEED && `Needs Speed ${EVADE_SPEED}`;
  return [
    priced(view, unit, MANOEUVRE, { id: 'brace', label: 'Brace', icon: 'brace' }, turn.braced && 'Already braced'),
    priced(
      view,
      unit,
      MANOEUVRE,
      { id: 'evade', label: 'Evade', icon: 'evade' },
      tooSlow,
      turn.evading && 'Already evading',
    ),
  ];
}

function repair(view: TableView, unit: Unit<Mounted>): Offer {
  const { strain, faults } = unit.sheet.vehicle;
  const pool = poolOf(repairCheck(unit.sheet));
  const detail = `Each net success removes 1 system strain${faults.fire ? ', and a pass puts out the fire' : ''}.`;
  const offer: OfferOutline = {
    id: 'repair',
    label: 'Repair',
    icon: 'repair',
    input: { kind: 'gamble', chance: pool.chance, detail, pool },
    worth: (pool.chance / 100) * (faults.fire ? 0.6 : strain / 50),
  };
  const needless = strain === 0 && !(faults.fire && view.fight.on);
  return pricedInAFight(view, unit, ACTION, offer, needless && 'No system strain');
}

/** With no fight on there is time enough, so it takes no check. */
const douse = (view: TableView, unit: Unit<Mounted>): Offer =>
  pricedInAFight(view, unit, ACTION, { id: 'douse', label: 'Put out the fire', icon: 'douse' }, false);

function dismount(view: TableView, unit: Unit<Mounted>): Offer {
  const offer: OfferOutline = { id: 'dismount', label: 'Dismount', icon: 'mount' };
  return pricedInAFight(view, unit, MANOEUVRE, offer, unit.sheet.vehicle.speed > 0 && 'Stop first');
}

function mount(view: TableView, unit: Unit<Manned>): Offer {
  return pricedInAFight(
    view,
    unit,
    MANOEUVRE,
    {
      id: 'mount',
      label: 'Mount',
      icon: 'mount',
      worth: publicSheetOf(mountBeside(view, unit) ?? unit).vehicle?.state === 'disabled' ? 0 : 0.5,
    },
    !mountBeside(view, unit) && 'No vehicle near',
  );
}

function endActivation(view: TableView, unit: Unit<Manned>): Offer {
  const behind =
    wouldBeLeft(view, unit, speedOf(unit) > 0) && `${unit.name} is still rearmost, and will be left behind.`;
  const warning = firstOf([givesUpMove(unit.sheet), behind].filter(Boolean).join(' '));
  const refusal = owesMove(unit.sheet) ? 'Drive first' : undefined;
  return { ...END_TURN, refusal, warning };
}

function startingSpeeds({ vehicle }: Mounted): Offer[] {
  return Array.from({ length: vehicle.topSpeed + 1 }, (_, speed) => startingSpeed(speed, `Speed ${speed}`));
}
