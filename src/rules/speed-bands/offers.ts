import { outlookOf } from '../../chase/outlook';
import { wouldBeLeft } from '../../chase/standings';
import { stridesFrom } from '../../engine/move';
import { firstOf, type MoveInput, type Offer, type Target } from '../../engine/offer';
import type { Reader } from '../../engine/state';
import { poseOf } from '../../geometry/pose';
import { walkingAutomaton } from '../../movement/automaton';
import { distanceOf } from '../../movement/step';
import { gridOf } from '../../world/scene';
import { areEnemies, type Unit } from '../../world/unit';
import { shotAt } from './attack';
import { BAND_LABEL, BANDS, shiftBand } from './bands';
import { gmOffers } from './calls';
import { chanceOf, operateTest } from './d100';
import {
  bandTopsOf,
  coastOf,
  footingOf,
  GEAR_LABEL,
  type Gear,
  gaitFor,
  gearOf,
  isImmobile,
  moveInput,
} from './motion';
import { canAct, isOut, knownSheet, looksOf } from './outward';
import { PACES } from './paces';
import { previewImpacts } from './preview';
import type { Figure, Sheet, Vehicle } from './sheet';

export function offers(view: Reader, seen: Unit): Offer[] {
  const sheet = knownSheet(seen);
  if (!sheet) return [];
  const unit = { ...seen, sheet };
  const actions = sheet.kind === 'figure' ? [walk(view, { ...seen, sheet })] : [];
  const vehicle = sheet.kind === 'vehicle' ? { ...seen, sheet } : null;
  return [
    ...(vehicle ? [steer(view, vehicle), floorIt(view, vehicle)] : actions),
    attack(view, unit),
    ...(vehicle ? [runDown(view, vehicle)] : []),
    ...(view.fight.active === unit.id ? [endTurn(view, unit)] : []),
    ...(vehicle && !view.fight.on && !isOut(unit) && !isImmobile(sheet) ? startingSpeeds() : []),
    ...gmOffers(sheet),
  ];
}

function whyNotAct(view: Reader, unit: Unit<Sheet>, halfActions: number): string | undefined {
  const left = unit.sheet.turn.halfActions;
  return firstOf(
    isOut(unit) && looksOf(unit).condition,
    !unit.present && 'Not in the scene',
    !canAct(unit) && 'Nobody aboard',
    !view.fight.on && 'No fight is on',
    unit.hidden && 'Reveal it first',
    view.fight.active !== unit.id && 'Not its turn',
    left < halfActions && (left === 0 ? 'No actions left' : 'Needs full action'),
  );
}

function whyNotMove(view: Reader, unit: Unit<Sheet>, halfActions: number): string | undefined {
  const { sheet } = unit;
  return firstOf(
    whyNotAct(view, unit, 0),
    sheet.kind === 'vehicle' && sheet.crew.aboard !== 'operator' && 'No Operator',
    isImmobile(sheet) && 'Immobile',
    sheet.turn.moved && !(sheet.turn.rest && halfActions === 0) && 'Already moved',
    whyNotAct(view, unit, halfActions),
  );
}

/** The gears so many bands from the present one, as far as they exist. Reverse leads to no other band. */
function gearsFrom(sheet: Vehicle, shifts: number[]): Gear[] {
  if (sheet.motion.reversing || sheet.turn.rest) return [gearOf(sheet)];
  return shifts.flatMap((by) => shiftBand(sheet.motion.band, by) ?? []);
}

function inGears(view: Reader, unit: Unit<Vehicle>, gears: Gear[], may: 'jump' | 'ram' | null): MoveInput {
  const jumping = may === 'jump' && view.scene.route ? moving(gears).filter((gear) => gear !== 'reverse') : [];
  const gaits = [
    ...gears.map((gear) => gaitFor(view, unit, gear)),
    ...jumping.map((gear) => gaitFor(view, unit, gear, true)),
  ];
  return moveInput(view, unit, gaits, may === 'ram');
}

const moving = (gears: Gear[]): Gear[] => gears.filter((gear) => gear !== 'stationary');

function steerGears(sheet: Vehicle): Gear[] {
  if (sheet.turn.floorIt !== 'none') return moving(gearsFrom(sheet, sheet.turn.floorIt === 'passed' ? [0, 1, 2] : [0]));
  if (sheet.turn.rest) return [gearOf(sheet)];
  if (gearOf(sheet) === 'stationary') return ['slow', 'reverse'];
  return sheet.motion.reversing ? ['reverse', 'stationary'] : gearsFrom(sheet, [0, -1, 1]);
}

function steer(view: Reader, unit: Unit<Vehicle>): Offer {
  const { floorIt, rest } = unit.sheet.turn;
  const paid = rest ? 'The rest of the move' : floorIt !== 'none' && `Floor It ${floorIt}`;
  return {
    id: 'steer',
    label: 'Steer',
    note: paid || 'Half action',
    icon: 'steer',
    slot: 'action',
    input: inGears(view, unit, steerGears(unit.sheet), 'jump'),
    refusal: whyNotMove(view, unit, paid ? 0 : 1),
  };
}

function floorIt(view: Reader, unit: Unit<Vehicle>): Offer {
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
    refusal: firstOf(
      sheet.drive === 'walker' && 'Not for walkers',
      whyNotMove(view, unit, 2),
      sheet.motion.reversing && 'Not in reverse',
      sheet.motion.band === 'maximum' && 'Already at Maximum',
    ),
  };
}

function runDown(view: Reader, unit: Unit<Vehicle>): Offer {
  const goesOn = unit.sheet.turn.rest?.test === 'due';
  return {
    id: 'run-down',
    label: 'Run Down',
    note: 'Full action',
    icon: 'ram',
    slot: 'action',
    input: inGears(view, unit, moving(gearsFrom(unit.sheet, [0, 1])), 'ram'),
    refusal: goesOn
      ? whyNotMove(view, unit, 0)
      : firstOf(whyNotMove(view, unit, 2), unit.sheet.turn.attacked && 'Already attacked'),
  };
}

function walk(view: Reader, unit: Unit<Figure>): Offer {
  const tops = bandTopsOf(unit.sheet);
  const automaton = walkingAutomaton(gridOf(view.scene));
  const gaits = PACES.filter(({ halfActions }) => halfActions <= unit.sheet.turn.halfActions).map(
    ({ id, label, band }) => ({ id, label, min: 0, max: tops[band], automaton }),
  );
  return {
    id: 'walk',
    label: 'Move',
    note: 'Half or full action',
    icon: 'walk',
    slot: 'action',
    input: moveInput(view, unit, gaits),
    refusal: whyNotMove(view, unit, 1),
  };
}

function attack(view: Reader, unit: Unit<Sheet>): Offer {
  const { weapons, turn } = unit.sheet;
  const unable = firstOf(
    weapons.length === 0 && 'Unarmed',
    whyNotAct(view, unit, 1),
    turn.attacked && 'Already attacked',
  );
  const enemies = view
    .all('unit')
    .filter((other) => other.present && !other.hidden && !isOut(other) && areEnemies(unit, other));
  let best = 0;
  const targets = (unable ? [] : enemies).flatMap((enemy) =>
    weapons.map((weapon, index): Target => {
      const target = { id: `${index} ${enemy.id}`, means: `${index}`, unit: enemy.id, label: enemy.name };
      const shot = shotAt(view, unit, weapon, enemy);
      if ('refused' in shot) return { ...target, note: '', refusal: shot.refused };
      best = Math.max(best, chanceOf(shot.test));
      const { armour, drive } = looksOf(enemy);
      const struck = `${drive === 'on foot' ? '' : `${shot.facing} `}armour ${armour[shot.facing]}`;
      return { ...target, note: `${chanceOf(shot.test)}% to hit, ${struck}` };
    }),
  );
  return {
    id: 'attack',
    label: 'Attack',
    note: `Half action, ${best}%`,
    icon: 'attack',
    slot: 'action',
    input: { kind: 'target', means: weapons.map(({ name }, index) => ({ id: `${index}`, label: name })), targets },
    refusal: firstOf(unable, targets.every(({ refusal }) => refusal) && 'No target in sight'),
  };
}

function endTurn(view: Reader, unit: Unit<Sheet>): Offer {
  const offer: Offer = {
    id: 'end-turn',
    label: 'End turn',
    note: '',
    icon: 'end',
    slot: 'end',
    input: { kind: 'none' },
  };
  const { sheet } = unit;
  const coast = sheet.kind === 'figure' ? [] : coastOf(view, { ...unit, sheet });
  const { steps, crash, crashes } = outlookOf(view, unit, coast, footingOf(view, unit));
  const end = stridesFrom(view.scene, unit, steps).at(-1)?.to;
  const warning = firstOf(
    crash && `${unit.name} will coast ${crash}${crash === 'off the map' ? ', and out of the fight' : ''}.`,
    sheet.turn.floorIt === 'passed' &&
      `${unit.name} has not yet made its Floor It move, and will coast at its old speed.`,
    wouldBeLeft(view, end ? { ...unit, pose: poseOf(gridOf(view.scene), end) } : unit) &&
      `${unit.name} is still rearmost, and will be left behind.`,
  );
  if (sheet.kind === 'figure' || coast.length === 0) return { ...offer, warning };
  const note = `Coasts ${distanceOf(stridesFrom(view.scene, unit, coast))} ${view.scene.scale}`;
  const impacts = crashes ? previewImpacts(view, { ...unit, sheet }, coast, 0).impacts : [];
  return { ...offer, note, path: { steps, crashes }, warning, impacts };
}

function startingSpeeds(): Offer[] {
  return BANDS.map((band) => ({
    id: `speed ${band}`,
    label: `Start at ${BAND_LABEL[band]}`,
    note: '',
    icon: 'boost',
    slot: 'gauge',
    input: { kind: 'none' },
  }));
}
