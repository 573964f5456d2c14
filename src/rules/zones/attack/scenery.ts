import type { SceneryRules, SpotInSight, Unit } from '../../kit';
import {
  armourTerm,
  damageSum,
  igniteFuel,
  percent,
  refuse,
  reportShot,
  showsNumbers,
  spendModifiers,
  strikeSpot,
  totalOf,
} from '../../kit';
import { chanceOf, oddsOf, rollTest, type Test } from '../d100';
import type { Sheet } from '../sheet';
import type { TableView, ZonePlay } from '../task';
import { type Arm, armsOf, attemptWith, kindOf, testToHit } from './aim';
import { spendAction } from './resolve';
import { caughtNear, forecastSpread } from './spread';

const armWith = ({ sheet }: Unit<Sheet>, id: string): Arm | undefined => armsOf(sheet).find((arm) => arm.id === id);

/** Ruling: scenery neither opposes nor evades. */
function attempt(view: TableView, unit: Unit<Sheet>, id: string, spot: SpotInSight): { arm: Arm; test: Test } | string {
  const arm = armWith(unit, id);
  if (!arm) return 'It has no rider';
  const test = testToHit(view, unit, arm, spot, () => true);
  return typeof test === 'string' ? test : { arm, test };
}

export const SCENERY: SceneryRules<TableView, ZonePlay, Sheet> = {
  offer: 'attack',
  explosion: { dice: [10], bonus: 8 },
  isOnFoot: ({ kind }) => kind === 'figure',
  aim(view, unit, id, spot) {
    const found = attempt(view, unit, id, spot);
    if (typeof found === 'string') return refuse(found);
    const { arm, test } = found;
    const blow = attemptWith(unit, arm);
    const margins = oddsOf(test).flatMap(({ passed, sl }) => (passed ? Math.max(0, sl) : []));
    return {
      chance: percent(chanceOf(test)),
      terms: test.terms,
      area: arm.spread ? forecastSpread(view, unit, spot, blow).area : undefined,
      damage(material) {
        const flat = totalOf([...blow.terms, armourTerm(material, arm.penetration)]);
        return [flat, flat + Math.max(0, ...margins)];
      },
    };
  },
  fire(play, unit, id, spot) {
    const found = attempt(play, unit, id, spot);
    if (typeof found === 'string') return;
    const { arm, test } = found;
    const { passed, sl, rolled, sum } = rollTest(play, unit.id, arm.name, test);
    reportShot(play, unit, arm.name, spot, passed, { sums: [sum] }, { weapon: kindOf(arm) });
    if (!passed) return;
    spendModifiers(play, unit.id, ['damage']);
    const planned = attemptWith(unit, arm);
    const terms = [...planned.terms, { label: 'SL', value: Math.max(0, sl) }];
    if (arm.spread) {
      const blow = { ...planned, by: unit.id, terms, digit: rolled % 10 || 10, guarded: !showsNumbers(unit) };
      for (const other of caughtNear(play.all('unit'), unit, spot))
        play.queue({ kind: 'spread', unit: other.id, blow: { ...blow, onHit: arm.onHit } });
      igniteFuel(play, forecastSpread(play, unit, spot, planned).area);
    }
    strikeSpot(play, unit, arm.name, spot, (material) => damageSum([...terms, armourTerm(material, arm.penetration)]));
  },
  spend(play, unit, id) {
    const member = armWith(unit, id)?.member;
    if (member !== undefined) spendAction(play, unit.id, member);
  },
};
