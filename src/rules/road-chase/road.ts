import type { RoadRules, Unit } from '../kit';
import { attack, roadsideArm } from './attack';
import { rollCheck, terrainCheck } from './check';
import { changeVehicle } from './harm/damage';
import type { HouseRules } from './house';
import { isDisabled, isRoadside, speedOf } from './public-sheet';
import { isManned, type Sheet, unitIs } from './sheet';
import type { Task } from './task';
import { civilian, templateOf } from './templates';

const isStranded = ({ sheet: { vehicle } }: Unit<Sheet>): boolean =>
  !vehicle || isDisabled(vehicle) || (vehicle.faults.engine && vehicle.speed === 0);

export const ROAD: RoadRules<Sheet, HouseRules, Task> = {
  clearsAGapAt: 'Speed 2',
  isStranded,
  isUnderWay: (unit) => speedOf(unit) > 0,
  civilian: (_, kind) => civilian(kind),
  chaseRules: (play) => ({
    isRoadside,
    roadsideEnemy: templateOf('sniper'),
    checkTerrain({ id }, enemies) {
      const unit = play.unit(id, isManned);
      const result = rollCheck(play, unit, 'terrain check', terrainCheck(unit.sheet, enemies));
      const { passed, advantages, triumphs, despairs, shown } = result;
      const near = enemies > 0 ? `, with ${enemies} ${enemies === 1 ? 'enemy' : 'enemies'} near` : '';
      const detail = `Cunning + Survival against Speed ${speedOf(unit)}${near}`;
      return { passed, advantages, triumph: triumphs > 0, despair: despairs > 0, shown, detail };
    },
    shotAt(shooter: Unit<Sheet>, passer: Unit<Sheet>) {
      if (!unitIs(shooter, isManned)) return undefined;
      const shot = roadsideArm(play, shooter, passer);
      return shot && (() => attack(play, shooter, shot.arm, passer, shot.part));
    },
    matchSpeed: (id, like: Unit<Sheet>) =>
      changeVehicle(play, id, (vehicle) => {
        vehicle.speed = Math.min(vehicle.topSpeed, speedOf(like));
      }),
  }),
};
