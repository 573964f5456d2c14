import { type ControlRules, controlTerms, type Handlers, nameOf, sum, type Term, type Unit, type Verb } from '../kit';
import { partsOf } from './attack';
import { dangerousDriving, diceFor, rollCheck } from './check';
import { crashCritical } from './harm/collision';
import {
  braceTerm,
  changeRider,
  changeVehicle,
  harmRider,
  harmVehicle,
  PERSONAL_A_HULL_POINT,
  setSpeed,
  toScale,
} from './harm/damage';
import { type Check, poolOf } from './pool';
import { canAct, isDisabled, type PublicSheet, speedOf, toPublicSheet } from './public-sheet';
import { hasVehicle, isMounted, type Mounted, type Sheet } from './sheet';
import { HEXES_A_BAND, type RoadPlay, type TableView } from './task';

const ROUGHLY = { undamaged: 0, unhurt: 0, damaged: 0.5, wounded: 0.5, disabled: 1, destroyed: 1, down: 1 };

/** The mean of the vehicle and its rider, until the rider is down. Strain counts only once it has passed its threshold. */
export function howHurt(sheet: Sheet | PublicSheet): number {
  const seen = toPublicSheet(sheet);
  if (seen.rider?.state === 'down') return 1;
  const shares =
    sheet.kind === 'public'
      ? [seen.vehicle, seen.rider].map((part) => part && ROUGHLY[part.state])
      : [
          sheet.vehicle && (isDisabled(sheet.vehicle) ? 1 : sheet.vehicle.trauma / (sheet.vehicle.hullThreshold + 1)),
          sheet.rider && sheet.rider.wounds / (sheet.rider.woundThreshold + 1),
        ];
  const parts = shares.filter((share) => share !== null);
  return sum(parts) / parts.length;
}

export const hexesATurn = (_: TableView, unit: Unit<Sheet>): number => speedOf(unit) * HEXES_A_BAND;

/** Ruling: as after a failed jump, the vehicle takes a critical and goes on. */
function loseControl(play: RoadPlay, { unit: id, cause }: { unit: string; cause: string }): void {
  const speed = speedOf(play.unit(id));
  if (speed > 0) play.queue(crashCritical(id, speed, cause));
}

function controlCheck(sheet: Mounted, added: Term[]): Check {
  const check = dangerousDriving(sheet, 'collision');
  return { ...check, influences: [...check.influences, ...diceFor(added)] };
}

export const CONTROL: ControlRules<TableView, Sheet> = {
  odds(_, { sheet }, against) {
    if (!isMounted(sheet) || sheet.vehicle.speed === 0) return null;
    const pool = poolOf(controlCheck(sheet, controlTerms(against)));
    return { chance: pool.chance, pool };
  },
  failure: () => 'Dangerous Driving. A failure is a critical.',
  brakes: ({ vehicle: before }, { vehicle: after }) => !!before && !!after && after.speed < before.speed,
};

export const VERBS: Handlers<RoadPlay, Verb & { unit: string }> = {
  // Ruling: the amount is personal damage. Nothing is rolled, so there is no Triumph or Advantage to make a critical.
  damage(play, { unit: id, amount, ignoresArmour, cause }) {
    const unit = play.unit(id);
    const { vehicle } = unit.sheet;
    const onVehicle = vehicle && !(isDisabled(vehicle) && partsOf(unit).includes('rider'));
    const hit = [{ label: 'damage', value: amount }];
    const terms = toScale(hit, braceTerm(play, unit), 'personal', onVehicle ? vehicle.scale : 'personal');
    const says = [nameOf(unit), `${vehicle && !onVehicle ? '’s rider' : ''} is struck by ${cause}`];
    (onVehicle ? harmVehicle : harmRider)(play, id, terms, says, { ignoresArmour });
  },
  // Criticals stay.
  heal(play, { unit: id, amount }) {
    changeVehicle(play, id, (vehicle) => {
      const hull = vehicle.scale === 'vehicle' ? Math.floor(amount / PERSONAL_A_HULL_POINT) : amount;
      vehicle.trauma = Math.max(0, vehicle.trauma - hull);
      vehicle.strain = Math.max(0, vehicle.strain - amount);
    });
    changeRider(play, id, (rider) => {
      for (const track of ['wounds', 'strain'] as const) rider[track] = Math.max(0, rider[track] - amount);
    });
    const unit = play.unit(id);
    play.log({ says: [nameOf(unit), unit.sheet.vehicle ? ' is repaired' : ' is healed'] });
  },
  // The nearest Speed, but only 0 stops it.
  'set-speed'(play, { unit: id, cells }) {
    const unit = play.unit(id, hasVehicle);
    const nearest = Math.max(Math.sign(cells), Math.round(cells / HEXES_A_BAND));
    setSpeed(play, id, canAct(unit) ? Math.min(unit.sheet.vehicle.topSpeed, nearest) : 0, 'is set to');
  },
  'test-control'(play, verb) {
    const unit = play.unit(verb.unit, isMounted);
    if (speedOf(unit) === 0) return;
    const { passed, shown } = rollCheck(play, unit, 'Dangerous Driving', controlCheck(unit.sheet, controlTerms(verb)));
    play.log({ says: [nameOf(unit), ` fights for control against ${verb.cause}`], ...shown });
    if (!passed) loseControl(play, verb);
  },
  'lose-control': loseControl,
};
