import { type Blows, type Unit, worthOfAbandoning } from '../kit';
import { batteriesOf, lineTo, whyNotHit, worthOf } from './attack/aim';
import { canAct, enemiesOf, isAloft, publicSheetOf } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { working } from './sheet/design';
import { isCapital } from './sheet/types';
import type { SeenUnit, TableView } from './task';

/** These rules have no collisions. */
export function bestBlows(_: TableView, { sheet }: Unit<Sheet>, enemy: SeenUnit): Blows {
  const { type, resilience, state } = publicSheetOf(enemy);
  const level = isAloft(state) === isAloft(sheet.state);
  const shots = batteriesOf(sheet)
    .flatMap(({ arms }) => arms)
    .filter(({ damage, capital, melee }) => damage > resilience && (capital || !isCapital(type)) && (level || !melee))
    .map((arm) => ({ arm, terms: [], chance: 1 }));
  return { weapon: worthOf(shots, enemy, false), ram: 0 };
}

export function worthOfLeaving(view: TableView, unit: Unit<Vehicle>): number {
  const worth = worthOfAbandoning(view.fight.round);
  if (worth === 0 || !canAct(unit) || working(unit.sheet, 'drive', 'engine').length > 0) return 0;
  const arms = batteriesOf(unit.sheet).flatMap((battery) => battery.arms);
  const hasTarget = enemiesOf(view, unit).some((enemy) => {
    const line = lineTo(view, unit, enemy);
    return arms.some((arm) => arm.damage > publicSheetOf(enemy).resilience && !whyNotHit(view, line, arm));
  });
  return hasTarget ? 0 : worth;
}
