import type { RulesetUpgrade } from './upgrade';

export const ROAD_CHASE: RulesetUpgrade = {
  // The split of Agility now stands between Activations. It starts as a ready-made rider's does.
  sheet: (sheet) =>
    sheet.rider ? { ...sheet, rider: { ...sheet.rider, split: Math.ceil(sheet.rider.agility / 2) } } : sheet,
  house: (house) => ({ ...house, collisionCheck: true }),
  action(kind, [first, second, ...rest]) {
    if (kind === 'attack') return { arm: first, part: second, target: rest.join(' ') };
    if (kind === 'split') return { points: Number(first) };
    return kind === 'speed' ? { band: Number(first) } : {};
  },
};
