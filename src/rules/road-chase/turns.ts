import { byInitiative, type ChaseRules, isInPlay, nameOf, nextTurn, endTurn as passOn, type Unit } from '../kit';
import { attack, roadsideArm } from './attack';
import { checkOf, rollCheck, terrainCheck } from './check';
import { changeRider, changeVehicle } from './damage';
import { dismount } from './mounting';
import { poolOf } from './pool';
import { canAct, footprint, isDisabled, isDown, isRoadside, speedOf } from './public-sheet';
import { FRESH_TURN, type Manned, type Sheet, type Turn } from './sheet';
import { standingSplit } from './split';
import { type RoadPlay, riderOf } from './task';
import { templateOf } from './templates';

const FIRE_STRAIN = 2;

export function changeTurn(play: RoadPlay, id: string, change: Partial<Turn>): void {
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

export const isStranded = ({ sheet: { vehicle } }: Unit<Sheet>): boolean =>
  !vehicle || isDisabled(vehicle) || (vehicle.faults.engine && vehicle.speed === 0);

export function chaseRules(play: RoadPlay): ChaseRules {
  return {
    footprint,
    canAct,
    isRoadside,
    roadsideEnemy: templateOf('sniper'),
    beginRound: () => beginRound(play),
    beginTurn: (id) => beginActivation(play, id),
    checkTerrain({ id }, enemies) {
      const unit = riderOf(play, id);
      const result = rollCheck(play, unit, 'terrain check', terrainCheck(unit.sheet, enemies));
      const { passed, advantages, triumphs, despairs, shown } = result;
      const detail = `Cunning + Survival against Speed ${speedOf(unit)}${enemies > 0 ? `, with ${enemies} ${enemies === 1 ? 'enemy' : 'enemies'} near` : ''}`;
      return { passed, advantages, triumph: triumphs > 0, despair: despairs > 0, shown, detail };
    },
    fireAt({ id }, passer) {
      const shooter = riderOf(play, id);
      const shot = roadsideArm(play, shooter, passer);
      return shot !== undefined && attack(play, shooter, shot.arm, passer, shot.part);
    },
    isStranded,
    matchSpeed: (id, like) =>
      changeVehicle(play, id, (vehicle) => {
        vehicle.speed = Math.min(vehicle.topSpeed, speedOf(like));
      }),
  };
}

export function settle(play: RoadPlay): void {
  for (const unit of play.units()) tidy(play, unit);
  if (!play.fight.on) return;
  const takesTurns = (unit: Unit): boolean => isInPlay(unit) && canAct(unit) && !(play.scene.route && isRoadside(unit));
  const acting = (): Unit<Manned>[] => play.units().filter(takesTurns) as Unit<Manned>[];
  const newcomers = acting().filter(({ sheet }) => sheet.turn.initiative === null);
  for (const unit of newcomers) rollInitiative(play, unit);
  const order = byInitiative(acting());
  nextTurn(
    play,
    order.map(({ id }) => id),
    chaseRules(play) as never,
    chaseRules(play),
    newcomers.map(({ id }) => id),
  );
}

/** Keeps a sheet true to itself, whatever the GM or a critical has done to it. */
function tidy(play: RoadPlay, { id, hidden, sheet: { vehicle, rider } }: Unit<Sheet>): void {
  play.update(id, ({ sheet }) => {
    if (!play.fight.on) sheet.turn = FRESH_TURN;
    // Ruling: one who lies in wait on the road is no latecomer, and comes last in the first round.
    else if (hidden && play.scene.route) sheet.turn.initiative ??= -1;
    if (rider && play.fight.active === id && !sheet.turn.splitSettled) sheet.turn.split = standingSplit(rider);
    if (sheet.vehicle && (isDisabled(sheet.vehicle) || !rider || isDown(rider))) sheet.vehicle.speed = 0;
    if (sheet.vehicle?.speed === 0) sheet.turn = { ...sheet.turn, advance: null, evading: false };
  });
  if (vehicle?.destroyed && rider) dismount(play, id, ' is thrown clear of the wreck');
}

/** With Cool or Vigilance, whichever is the better pool. */
function rollInitiative(play: RoadPlay, unit: Unit<Manned>): void {
  const check = (['cool', 'vigilance'] as const)
    .map((skill) => checkOf(unit.sheet, skill, []))
    .reduce((a, b) => (poolOf(b).chance > poolOf(a).chance ? b : a));
  const { successes, advantages, shown } = rollCheck(play, unit, 'initiative', { ...check, ranks: true });
  changeTurn(play, unit.id, { initiative: successes + advantages / 100 });
  play.log({ says: [nameOf(unit), ' rolls initiative'], pool: shown.pool });
}

function beginRound(play: RoadPlay): void {
  for (const { id, sheet } of play.units()) {
    const doomedRound = sheet.vehicle?.doomedRound ?? 0;
    changeVehicle(play, id, (vehicle) => {
      vehicle.destroyed ||= doomedRound > 0 && play.fight.round > doomedRound;
    });
    if (!sheet.vehicle?.faults.engine || sheet.vehicle.speed === 0) continue;
    changeVehicle(play, id, (vehicle) => {
      vehicle.speed = Math.max(0, vehicle.speed - 1);
    });
    const unit = play.unit(id);
    play.log({ says: [nameOf(unit), ` slows to Speed ${speedOf(unit)} on its failing engine`] }, unit);
  }
  play.queue({ kind: 'settle' });
}

function beginActivation(play: RoadPlay, id: string): void {
  const unit = play.unit(id);
  const { rider, turn } = unit.sheet;
  const split = rider && standingSplit(rider);
  changeTurn(play, id, { ...FRESH_TURN, initiative: turn.initiative, split, driven: speedOf(unit) === 0 });
}

export function endActivation(play: RoadPlay, id: string): void {
  const unit = play.unit(id);
  changeTurn(play, id, { advance: null, split: null, splitSettled: false });
  if (unit.sheet.vehicle?.faults.fire) {
    play.log({ says: [nameOf(unit), ` burns: ${FIRE_STRAIN} strain to the vehicle and to the rider`] }, unit);
    const burn = (thing: { strain: number }): void => {
      thing.strain += FIRE_STRAIN;
    };
    changeVehicle(play, id, burn);
    changeRider(play, id, burn);
  }
  passOn(play, id, speedOf(play.unit(id)) > 0);
}
