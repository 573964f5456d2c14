import { belongsToPlayers, type RoadRules, type TerrainResult, totalOf, type Unit } from '../kit';
import { bestWeaponAgainst } from './attack';
import { attributeTest, driveTest, rollTest } from './d20';
import type { HouseRules } from './house';
import { canAct, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import type { SeenUnit, Task, TrackPlay } from './task';
import { civilian, templateOf } from './templates';

// What is particular to damage-track vehicles on a rolling road. The page has no chases, so all of it is a ruling.

const TERRAIN = { base: 10, speedAPoint: 10, perEnemy: 2 };
/** As with damage, each full 5 is a level: here an Advantage or a Threat. */
const MARGIN_AN_EXTRA = 5;
const MOST_EXTRAS = 3;

function checkTerrain(play: TrackPlay, unit: Unit<Sheet>, enemies: number): TerrainResult {
  const { sheet } = unit;
  const against = [
    { label: 'base', value: TERRAIN.base },
    { label: 'speed', value: Math.floor(publicSheetOf(unit).speed / TERRAIN.speedAPoint) },
    { label: 'enemies near', value: TERRAIN.perEnemy * enemies },
  ].filter(({ value }) => value > 0);
  const drives = sheet.kind === 'vehicle';
  const test = drives ? driveTest(sheet, against) : attributeTest(sheet, 'driver', 'agility', against);
  const { passed, fumbled, margin, shown } = rollTest(play, unit, 'terrain check', test);
  const extras = Math.min(MOST_EXTRAS, Math.floor(Math.max(0, passed ? margin : -margin) / MARGIN_AN_EXTRA));
  return {
    passed,
    advantages: passed ? extras : 0 - extras,
    triumph: false,
    despair: fumbled,
    shown,
    detail: `${drives ? 'Drive' : 'Agility'} against ${totalOf(against)}`,
  };
}

export const ROAD: RoadRules<Sheet, HouseRules, Task> = {
  clearsAGapAt: '3 hexes a round',
  isStranded: (unit) => publicSheetOf(unit).onFoot || publicSheetOf(unit).stranded,
  isUnderWay: (unit) => publicSheetOf(unit).speed > 0,
  civilian: (_, kind) => civilian(kind),
  // A safe speed is only 3 to 5 hexes a round.
  trafficSpeed: 2,
  chaseRules: (play) => ({
    isRoadside: (unit: SeenUnit) => !belongsToPlayers(unit) && publicSheetOf(unit).onFoot,
    roadsideEnemy: templateOf('rifleman'),
    checkTerrain: (unit: Unit<Sheet>, enemies) => checkTerrain(play, unit, enemies),
    shotAt(shooter: Unit<Sheet>, passer: Unit<Sheet>) {
      const weapon = canAct(shooter) ? bestWeaponAgainst(play, shooter, passer) : undefined;
      if (weapon === undefined) return undefined;
      return () => play.queue({ kind: 'snipe', unit: shooter.id, weapon, target: passer.id, pose: passer.pose });
    },
    matchSpeed(id, like: Unit<Sheet>) {
      play.update(id, ({ sheet }) => {
        if (sheet.kind === 'vehicle') sheet.speed = Math.min(sheet.topSpeed, publicSheetOf(like).speed);
      });
    },
  }),
};
