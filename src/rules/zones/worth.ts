import type { Blows, Unit } from '../kit';
import { armsOf, lossFrom } from './attack/aim';
import { RAM_DAMAGE } from './attack/ram';
import { whyStill } from './crew';
import { sizedUp } from './public-sheet';
import type { Sheet } from './sheet';
import type { SeenUnit, TableView } from './task';

/** The SL of a good roll. */
const GOOD_MARGIN = 2;

export function bestBlows(_: TableView, { sheet, pose }: Unit<Sheet>, enemy: SeenUnit): Blows {
  const target = sizedUp(enemy).sheet;
  const armour = target.kind === 'vehicle' ? target.armour.side : (target.crew[0]?.armour.body ?? 0);
  const hit = (damage: number, penetration = 0): number =>
    lossFrom(target, damage + GOOD_MARGIN - Math.max(0, armour - penetration));
  const level = pose.altitude === enemy.pose.altitude;
  const arms = armsOf(sheet).filter(({ member, range }) => member !== undefined && (level || range !== 'melee'));
  const rams = sheet.kind === 'vehicle' && !whyStill(sheet) && (level || sheet.flies);
  return {
    weapon: Math.max(0, ...arms.map(({ damage, penetration }) => hit(damage, penetration))),
    ram: rams ? hit(RAM_DAMAGE[sheet.size]) : 0,
  };
}
