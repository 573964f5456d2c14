import * as kit from '../kit';
import { aimAt } from './aim';
import { civilian } from './civilian';
import { controlTest } from './control';
import { rollTest } from './dice';
import { putAtSpeed, speedOf } from './handling';
import { type House, templatesFor } from './house';
import { canAct, publicSheet, type Sheet } from './sheet';
import type { Task, Unit } from './task';

export const ROAD: kit.RoadRules<Sheet, House, Task> = {
  isStranded: ({ sheet }) => sheet.kind === 'figure' || sheet.topSpeed === 0,
  isUnderWay: ({ sheet }) => publicSheet(sheet).speed > 0,
  civilian: ({ house }, kind) => civilian(house, kind),
  chaseRules: (play) => ({
    isRoadside: (unit: Unit) => !kit.belongsToPlayers(unit) && unit.sheet.kind === 'figure',
    roadsideEnemy: { ...(templatesFor(play.house)[1] as kit.Template), name: 'Ambusher' },
    // Ruling: the check is a control test, and a failure adds one obstacle. With no dice, the driver picks the road.
    checkTerrain(unit: Unit) {
      const test = controlTest(play, unit);
      const { passed = true, sums = undefined } = 'refused' in test ? {} : rollTest(play, unit, test);
      const [detail, shown] = sums ? ['A control test', { verdict: kit.passOrFail(passed), sums }] : ['No test', {}];
      return { passed, advantages: passed ? 0 : -1, triumph: false, despair: false, shown, detail };
    },
    shotAt(shooter: Unit, passer: Unit) {
      const weapon = shooter.sheet.weapons.findIndex((each) => !('refused' in aimAt(play, shooter, each, passer)));
      if (weapon < 0 || !canAct(shooter)) return undefined;
      return () => play.queue({ kind: 'snipe', unit: shooter.id, weapon, target: passer.id, pose: passer.pose });
    },
    matchSpeed: (id, like: Unit) => putAtSpeed(play, id, speedOf(play, like)),
  }),
};
