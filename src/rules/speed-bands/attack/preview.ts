import type { FirePreview, Unit } from '../../kit';
import { chanceOf } from '../d100';
import type { SeenUnit } from '../public-sheet';
import { canAct, enemiesOf, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import type { Shot, TableView } from '../task';
import { shotWorth, threatWorth } from '../worth';
import { attackTest, facingStruck, lineBetween, usesOf, whyNotBear, whyNotFire } from './aim';
import { arcOf, mountFor } from './arcs';
import { worthWithArea } from './area';
import { type Arm, armsOf } from './arms';
import { describeShot } from './offer';

export function shotFrom(
  view: TableView,
  unit: Unit<Sheet>,
  arm: Arm,
  enemy: SeenUnit,
  maneuver: Shot['maneuver'],
  line = lineBetween(view, unit, enemy),
): FirePreview['shots'][number] | null {
  const test = attackTest(view, unit, arm, enemy, line, { mode: 'standard', maneuver });
  const facing = publicSheetOf(enemy).drive === 'on foot' ? {} : { facing: line.facing };
  if ('refused' in test) return null;
  const chance = chanceOf(test);
  const alone = shotWorth(arm.weapon, 'standard', chance, enemy, line.facing);
  const worth = worthWithArea(view, [arm.weapon], unit, enemy, { mode: 'standard', chance, worth: alone });
  return { unit: enemy.id, note: describeShot(enemy, line, chance), ...facing, worth };
}

/** What a unit could shoot at from a pose, and who could shoot at it there. `wanted` is the id of an attack mode. */
export function previewFire(view: TableView, unit: Unit<Sheet>, wanted: string | null): FirePreview {
  const { sheet } = unit;
  const ready = armsOf(sheet).filter((each) => !whyNotFire(sheet, each, 'standard'));
  const arm = ready.find((each) => wanted && usesOf(sheet, each).some(({ id }) => id === wanted)) ?? ready[0];
  const enemies = enemiesOf(view, unit);
  const lines = enemies.map((enemy) => ({ enemy, line: lineBetween(view, unit, enemy) }));
  const shots = lines.flatMap(({ enemy, line }) => (arm && shotFrom(view, unit, arm, enemy, undefined, line)) ?? []);
  const threats = lines.flatMap(({ enemy, line }) => {
    const bearing =
      canAct(enemy) &&
      publicSheetOf(enemy).mounts.find((mount) => !mount.destroyed && !whyNotBear(view, enemy, mount, unit, line));
    if (!bearing) return [];
    const facing = facingStruck(view, enemy, unit);
    return { unit: enemy.id, facing, worth: threatWorth(bearing, unit, facing) };
  });
  return {
    arc: arm ? arcOf(view, unit, mountFor(sheet, arm)) : null,
    shots,
    threats,
  };
}
