import type { Blows, Unit } from '../kit';
import { blowOf } from './attack';
import { forecastOf } from './harm/scale';
import { collisionOf } from './movement/collision';
import { armsOf, hasLost, likelyBody } from './public-sheet';
import type { Sheet } from './sheet';
import type { SeenUnit, TableView } from './task';

/** A ram is judged at the vehicle's safe speed, and only while it can still be driven and steered. */
export function bestBlows(_: TableView, unit: Unit<Sheet>, enemy: SeenUnit): Blows {
  const { sheet, pose } = unit;
  const body = likelyBody(enemy.sheet);
  const arms = armsOf(sheet);
  const hits = sheet.weapons.map((weapon, index) => (arms[index]?.lost ? 0 : forecastOf(blowOf(weapon), body).worth));
  const weapon = Math.max(0, ...hits);
  if (sheet.kind === 'figure' || pose.altitude !== enemy.pose.altitude) return { weapon, ram: 0 };
  if (hasLost(sheet, 'engine', 'fuel', 'wheels', 'controls')) return { weapon, ram: 0 };
  const speed = Math.min(sheet.safeSpeed, sheet.topSpeed);
  const { harmless, blow } = collisionOf({ ...unit, sheet: { ...sheet, speed } }, enemy);
  return { weapon, ram: harmless ? 0 : forecastOf(blow, body).worth };
}
