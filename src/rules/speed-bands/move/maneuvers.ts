import type { MoveInput, Offer, Step, Unit } from '../../kit';
import { firstOf, gridOf, hasLeaps, ownerOf, personAt, posesOf, walkingAutomaton } from '../../kit';
import { armsOf, isMelee } from '../attack/arms';
import { meleeArms, passesOf } from '../attack/melee';
import { BAND_LABEL, PACES, shiftBand } from '../bands';
import { whyNotAct, whyNotSpend } from '../crew/actions';
import { chanceOf, operateTest } from '../d100';
import { bandTopsOf, GEAR_LABEL, type Gear, gaitFor, gearOf, isImmobile, isWithinReach, moveInput } from '../motion';
import type { Pedestrian, Vehicle } from '../sheet';
import { hasMotiveSystems, holderOf } from '../sheet/numbers';
import type { Maneuver, TableView } from '../task';
import { altitudeOffers } from './altitude';
import { hasFinishedMove, whyNotManeuver, whyNotMove, whyNotOperate } from './operator';

/** What a failure costs, since a bad one loses control. */
const FAILED_FLOOR_IT = 0.05;

/** The Operator's offers. Those that a vehicle could never make are left out, except for Floor It. */
export function maneuversOf(view: TableView, unit: Unit<Vehicle>): Offer[] {
  const { sheet } = unit;
  const armed = armsOf(sheet).filter(isMelee);
  const all = [
    sheet.harm.fallen === 'no' ? steer(view, unit) : rise(view, unit),
    ...(maySteerAgain(view, unit) ? [shift(unit, 1), shift(unit, -1)] : [floorIt(view, unit), runDown(view, unit)]),
    sheet.drive === 'walker' &&
      armed.some(({ hardpoint }) => hardpoint) &&
      meleeManeuver(view, unit, 'charge', 'Charge'),
    armed.length > 0 && meleeManeuver(view, unit, 'hit-and-run', 'Hit and Run'),
    ...altitudeOffers(view, unit),
  ];
  return all.flatMap((offer) => (offer ? { ...offer, owner: ownerOf(sheet, holderOf(sheet, 'operator')) } : []));
}

const maySteerAgain = (view: TableView, unit: Unit<Vehicle>): boolean =>
  hasFinishedMove(unit.sheet) && !whyNotManeuver(view, unit, 1);

/** A second Steer changes the band, and moves nothing. */
function shift({ sheet }: Unit<Vehicle>, by: 1 | -1): Offer {
  const band = shiftBand(sheet.motion.band, by);
  return {
    id: by > 0 ? 'speed-up' : 'slow-down',
    label: by > 0 ? 'Speed up' : 'Slow down',
    note: band ? `To ${BAND_LABEL[band]}, ${sheet.turn.climbed ? 'already paid' : 'half action'}` : '',
    icon: by > 0 ? 'boost' : 'brake',
    slot: 'action',
    input: { kind: 'none' },
    refusal: firstOf(
      by > 0 && sheet.motion.reversing && 'Not in reverse',
      (!band || !isWithinReach(sheet, band)) && (by > 0 ? 'At its top speed' : 'Stationary'),
    ),
  };
}

/** The gears so many bands from the present one, as far as they exist. Reverse leads to no other band. */
function gearsFrom(sheet: Vehicle, shifts: number[]): Gear[] {
  if (sheet.motion.reversing || sheet.turn.rest) return [gearOf(sheet)];
  return shifts.flatMap((by) => shiftBand(sheet.motion.band, by) ?? []).filter((band) => isWithinReach(sheet, band));
}

const moving = (gears: Gear[]): Gear[] => gears.filter((gear) => gear !== 'stationary');

function inGears(view: TableView, unit: Unit<Vehicle>, gears: Gear[], may: 'jump' | 'ram' | null): MoveInput {
  const jumping = may === 'jump' && hasLeaps(view) ? moving(gears).filter((gear) => gear !== 'reverse') : [];
  const gaits = [
    ...gears.map((gear) => gaitFor(view, unit, gear)),
    ...jumping.map((gear) => gaitFor(view, unit, gear, true)),
  ];
  return moveInput(view, unit, gaits, may === 'ram');
}

function steerGears(sheet: Vehicle): Gear[] {
  if (sheet.turn.floorIt !== 'none') return moving(gearsFrom(sheet, sheet.turn.floorIt === 'passed' ? [0, 1, 2] : [0]));
  if (sheet.turn.rest) return [gearOf(sheet)];
  if (gearOf(sheet) === 'stationary') return ['slow', 'reverse'];
  return sheet.motion.reversing ? ['reverse', 'stationary'] : gearsFrom(sheet, [0, -1, 1]);
}

function steer(view: TableView, unit: Unit<Vehicle>): Offer {
  const { floorIt, rest, climbed } = unit.sheet.turn;
  const paid = rest ? 'The rest of the move' : floorIt !== 'none' && `Floor It ${floorIt}`;
  return {
    id: 'steer',
    label: 'Steer',
    note: paid || (climbed ? 'Already paid' : 'Half action'),
    icon: 'steer',
    slot: 'action',
    input: inGears(view, unit, steerGears(unit.sheet), 'jump'),
    refusal: whyNotMove(view, unit, paid ? 0 : 1),
  };
}

function rise(view: TableView, unit: Unit<Vehicle>): Offer {
  const refusal = firstOf(whyNotOperate(view, unit, 2), !hasMotiveSystems(unit.sheet) && 'Its legs are gone');
  return {
    id: 'rise',
    label: 'Rise',
    note: 'Full action',
    icon: 'climb',
    slot: 'action',
    input: { kind: 'none' },
    refusal,
    worth: 0.5,
  };
}

function floorIt(view: TableView, unit: Unit<Vehicle>): Offer {
  const { sheet } = unit;
  const chance = chanceOf(operateTest(sheet));
  const gears = gearsFrom(sheet, [0, 1, 2]);
  const stays = sheet.motion.band === 'stationary' ? 'it stays put' : `steer at ${BAND_LABEL[sheet.motion.band]}`;
  const detail = `Pass, and go up to ${GEAR_LABEL[gears.at(-1) ?? 'maximum']}. Fail, and ${stays}.`;
  return {
    id: 'floor-it',
    label: 'Floor It',
    note: `Full action, ${chance}%`,
    icon: 'boost',
    slot: 'action',
    input: { kind: 'gamble', chance, detail, move: inGears(view, unit, gears, null) },
    worth: -FAILED_FLOOR_IT * (1 - chance / 100),
    refusal: firstOf(
      sheet.drive === 'walker' && 'Not for walkers',
      whyNotMove(view, unit, 2),
      sheet.motion.reversing && 'Not in reverse',
      gears.length < 2 && 'At its top speed',
    ),
  };
}

function runDown(view: TableView, unit: Unit<Vehicle>): Offer {
  const goesOn = unit.sheet.turn.rest?.test === 'due';
  return {
    id: 'run-down',
    label: 'Run Down',
    note: 'Full action',
    icon: 'ram',
    slot: 'action',
    input: inGears(view, unit, moving(gearsFrom(unit.sheet, [0, 1])), 'ram'),
    refusal: goesOn ? whyNotMove(view, unit, 0) : whyNotMove(view, unit, 2, 'attack'),
  };
}

function meleeManeuver(view: TableView, unit: Unit<Vehicle>, maneuver: Maneuver, label: string): Offer {
  const arms = meleeArms(unit.sheet, maneuver);
  const error = (steps: Step[]): string | null => {
    const reaches = arms.some(
      (arm) => passesOf(view, unit, arm, maneuver, posesOf(view.scene, unit, steps)).length > 0,
    );
    return reaches
      ? null
      : `${label} must ${maneuver === 'charge' ? 'end' : 'pass'} next to an enemy, with the weapon bearing.`;
  };
  return {
    id: maneuver,
    label,
    note: 'Full action',
    icon: 'melee',
    slot: 'action',
    input: { ...inGears(view, unit, moving(gearsFrom(unit.sheet, [0, 1])), null), error, strikes: true },
    refusal: firstOf(whyNotMove(view, unit, 2, 'attack'), arms.length === 0 && 'Nobody free to strike'),
  };
}

export function walkOffer(view: TableView, unit: Unit<Pedestrian>): Offer {
  const { sheet } = unit;
  const tops = bandTopsOf(sheet);
  const automaton = walkingAutomaton(gridOf(view.scene));
  const paces = PACES.filter(({ halfActions }) => halfActions <= personAt(sheet, 0).turn.halfActions);
  const gaits = paces.map(({ id, label, band }) => ({ id, label, min: 0, max: tops[band], automaton }));
  return {
    id: 'walk',
    label: 'Move',
    note: view.fight.on ? 'Half or full action' : '',
    icon: 'walk',
    slot: 'action',
    input: moveInput(view, unit, gaits),
    refusal: firstOf(
      whyNotAct(view, unit),
      isImmobile(sheet) && 'Immobile',
      sheet.turn.moved && 'Already moved',
      whyNotSpend(sheet, 0, 1),
    ),
  };
}
