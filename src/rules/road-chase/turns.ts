import { nameOf, type TurnRules, type Unit } from '../kit';
import { checkOf, rollCheck } from './check';
import { changeRider, changeVehicle } from './harm/damage';
import type { HouseRules } from './house';
import { dismount } from './mounting';
import { standingSplit } from './offers/split';
import { poolOf } from './pool';
import { isDisabled, isDown, speedOf } from './public-sheet';
import { FRESH_TURN, isManned, type Sheet, type Turn } from './sheet';
import type { RoadPlay, Task } from './task';

const FIRE_STRAIN = 2;

export function changeTurn(play: RoadPlay, id: string, change: Partial<Turn>): void {
  play.update(id, ({ sheet }) => Object.assign(sheet.turn, change));
}

export const TURNS: TurnRules<Sheet, HouseRules, Task> = {
  tidy(play) {
    for (const unit of play.units()) tidy(play, unit);
  },
  // With Cool or Vigilance, whichever is the better pool.
  initiative(play, { id }) {
    const unit = play.unit(id, isManned);
    const check = (['cool', 'vigilance'] as const)
      .map((skill) => checkOf(unit.sheet, skill, []))
      .reduce((a, b) => (poolOf(b).chance > poolOf(a).chance ? b : a));
    const { successes, advantages, shown } = rollCheck(play, unit, 'initiative', { ...check, ranks: true });
    play.log({ says: [nameOf(unit), ' rolls initiative'], pool: shown.pool });
    return successes + advantages / 100;
  },
  // A free move is an Advance, with no mandatory move before it. A stance lasts through it.
  refresh(sheet) {
    const { initiative, split, braced, evading } = sheet.turn;
    sheet.turn = { ...FRESH_TURN, initiative, braced, evading, driven: true, splitSettled: true, split };
  },
  beginRound(play) {
    for (const unit of play.units()) sufferCriticals(play, unit);
  },
  beginTurn(play, id) {
    const unit = play.unit(id);
    const { rider, turn } = unit.sheet;
    const split = rider && standingSplit(rider);
    changeTurn(play, id, { ...FRESH_TURN, initiative: turn.initiative, split, driven: speedOf(unit) === 0 });
  },
  endTurn(play, id) {
    changeTurn(play, id, { advance: null, split: null, splitSettled: false });
    const unit = play.unit(id);
    if (!unit.sheet.vehicle?.faults.fire) return;
    play.log({ says: [nameOf(unit), ` burns: ${FIRE_STRAIN} strain to the vehicle and to the rider`] }, unit);
    const burn = (thing: { strain: number }): void => {
      thing.strain += FIRE_STRAIN;
    };
    changeVehicle(play, id, burn);
    changeRider(play, id, burn);
  },
};

/** Keeps a sheet true to itself, whatever the GM or a critical has done to it. */
function tidy(play: RoadPlay, { id, sheet: { vehicle, rider } }: Unit<Sheet>): void {
  play.update(id, ({ sheet }) => {
    if (!play.fight.on) sheet.turn = FRESH_TURN;
    if (rider && play.fight.active === id && !sheet.turn.splitSettled) sheet.turn.split = standingSplit(rider);
    if (sheet.vehicle && (isDisabled(sheet.vehicle) || !rider || isDown(rider))) sheet.vehicle.speed = 0;
    if (sheet.vehicle?.speed === 0) sheet.turn = { ...sheet.turn, advance: null, evading: false };
  });
  if (vehicle?.destroyed && rider) dismount(play, id, ' is thrown clear of the wreck');
}

/** What a new round does to a vehicle that is breaking up, or whose engine is failing. */
function sufferCriticals(play: RoadPlay, { id, sheet }: Unit<Sheet>): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.destroyed ||= vehicle.doomedRound > 0 && play.fight.round > vehicle.doomedRound;
  });
  if (!sheet.vehicle?.faults.engine || sheet.vehicle.speed === 0) return;
  changeVehicle(play, id, (vehicle) => {
    vehicle.speed = Math.max(0, vehicle.speed - 1);
  });
  const unit = play.unit(id);
  play.log({ says: [nameOf(unit), ` slows to Speed ${speedOf(unit)} on its failing engine`] }, unit);
}
