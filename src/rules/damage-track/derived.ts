import type { Stat } from '../kit';
import { driveAbility, weaponAbility } from './d20';
import { rowsOf } from './harm/track';
import { SECONDS_A_ROUND } from './movement/speed';
import { bodyOf } from './public-sheet';
import type { Sheet } from './sheet';

export function derive(sheet: Sheet): Stat[] {
  const { scale, boxes, soak } = bodyOf(sheet);
  const rows = rowsOf(boxes).map(({ start, end }) => end - start);
  const stats = {
    Scale: scale === 'vehicle' ? 'Vehicle' : 'Creature',
    Boxes: scale === 'vehicle' ? `${boxes}, as ${rows.join(' / ')}` : boxes,
    'Soak with armour': soak,
    Weapons: weaponAbility(sheet),
    ...(sheet.kind === 'vehicle' && {
      Drive: driveAbility(sheet),
      'At top speed': `${sheet.topSpeed / 2} m a round`,
      'Gains a round': `${sheet.acceleration * SECONDS_A_ROUND} km/h`,
      'Sheds a round': `${sheet.braking * SECONDS_A_ROUND} km/h`,
    }),
  };
  return Object.entries(stats).map(([label, value]) => ({ label, value: `${value}` }));
}
