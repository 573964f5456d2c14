import type { ChaseRules, RoadRules, TerrainResult, Unit } from '../kit';
import { belongsToPlayers, gridOf, haltedBy, madeOf, nameOf, showImpact, stanceOf } from '../kit';
import { attackTest, lineBetween } from './attack/aim';
import { strikesOnlyEnemies } from './attack/area';
import { armsOf } from './attack/arms';
import { forceAt } from './bands';
import { collisionBlow } from './collision';
import { operateTest, reportOf, rollTest, type Test, testOf } from './d100';
import { rollBlow } from './damage';
import { harmUnit, onHull } from './harm/vehicle';
import { takeReturnBlow } from './impact/resolve';
import { isImmobile, setGear } from './motion';
import { rollOperate } from './move/operator';
import type { SeenUnit } from './public-sheet';
import { canAct, isUnderWay, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import type { BandPlay, Task, TaskOf } from './task';
import { civilian, templateOf } from './templates';

// What is particular to speed-band vehicles on a rolling road.

const PER_ENEMY = -10;
const DEGREES_TO_DESPAIR = 5;

/** Foes on foot cannot keep up with a chase, so they fire from the roadside. */
const isRoadside = (unit: SeenUnit): boolean => !belongsToPlayers(unit) && publicSheetOf(unit).drive === 'on foot';

const isStranded = ({ sheet }: Unit<Sheet>): boolean => sheet.kind === 'figure' || isImmobile(sheet);

function chaseRules(play: BandPlay): ChaseRules {
  return {
    isRoadside,
    roadsideEnemy: templateOf('rifleman'),
    checkTerrain: (unit: Unit<Sheet>, enemies) => checkTerrain(play, unit, enemies),
    shotAt(shooter: Unit<Sheet>, passer: Unit<Sheet>) {
      if (!canAct(shooter)) return undefined;
      const line = lineBetween(play, shooter, passer);
      const arm = armsOf(shooter.sheet).find(
        (each) =>
          !('refused' in attackTest(play, shooter, each, passer, line, { mode: 'standard' })) &&
          strikesOnlyEnemies(play, each.weapon, shooter, passer),
      );
      const passing = { unit: passer.id, pose: passer.pose };
      const shot = { unit: shooter.id, mode: 'standard', target: passer.id, passing } as const;
      return arm && (() => play.queue({ kind: 'shoot', shot: { ...shot, arm: arm.id } }));
    },
    matchSpeed(id, { sheet: like }: Unit<Sheet>) {
      play.update(id, ({ sheet }) => {
        if (sheet.kind === 'vehicle' && like.kind === 'vehicle') setGear(sheet, like.motion.band);
      });
    },
  };
}

export const ROAD: RoadRules<Sheet, HouseRules, Task> = {
  clearsAGapAt: 'Cruising',
  isStranded,
  isUnderWay,
  chaseRules,
  civilian: (_, kind) => civilian(kind),
};

function terrainTest(sheet: Sheet, enemies: number): Test {
  const pursuit = [{ label: 'enemies near', value: PER_ENEMY * enemies }];
  return sheet.kind === 'vehicle'
    ? operateTest(sheet, pursuit)
    : testOf(sheet, { member: 0, roll: 'any test', characteristic: 'agility' }, pursuit);
}

/** Every two degrees beyond the first are an Advantage or a Threat. */
function checkTerrain(play: BandPlay, unit: Unit<Sheet>, enemies: number): TerrainResult {
  const result = rollTest(play, unit, 'terrain check', terrainTest(unit.sheet, enemies));
  const { passed, degrees } = result;
  const extras = Math.floor((degrees - 1) / 2);
  return {
    passed,
    advantages: passed ? extras : 0 - extras,
    triumph: false,
    despair: !passed && degrees >= DEGREES_TO_DESPAIR,
    shown: { verdict: reportOf(result).verdict, sums: [result.sum] },
    detail: `Operate at its speed${enemies > 0 ? `, with ${enemies} in pursuit` : ''}`,
  };
}

/** Ruling: a jump is an Operate test. A failure is a collision with the ground, as if with a vehicle of its own size and no armour. */
export function jump(play: BandPlay, { unit: id }: TaskOf<'jump'>): void {
  const unit = play.unit(id, 'vehicle');
  if (rollOperate(play, id, 'jump', ' jumps').passed) return;
  const blow = collisionBlow(unit.sheet.size, unit.sheet.motion.band, 0);
  const rolled = rollBlow(play, unit, `${unit.name}: landing`, blow);
  harmUnit(play, id, onHull('rear'), rolled, [nameOf(unit), ' lands badly']);
}

/** Ruling: a cliff, or a barrier that cannot be glanced off, never breaks, and hits back whatever the vehicle's size. */
export function hitTerrain(play: BandPlay, { drive }: TaskOf<'hit-terrain'>): void {
  const { unit: id, wild } = drive;
  const unit = play.unit(id, 'vehicle');
  const stance = stanceOf(gridOf(play.scene), unit.pose);
  const terrain = haltedBy(play, stance);
  const { size, armour, toughness } = madeOf(terrain === 'cliff' ? 'rock' : 'barrier').material;
  play.log({ says: [nameOf(unit), ` hits a ${terrain}`] });
  const { band, reversing } = unit.sheet.motion;
  showImpact(play, unit, unit.pose.heading + (reversing ? 180 : 0), forceAt(band));
  const rolled = rollBlow(
    play,
    null,
    `${unit.name} hits a ${terrain}`,
    collisionBlow(size, 'stationary', armour + toughness),
  );
  takeReturnBlow(play, unit, reversing ? 'rear' : 'front', rolled);
  if (wild) play.queue({ kind: 'shake-crew', unit: id });
}
