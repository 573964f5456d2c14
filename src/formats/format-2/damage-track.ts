import type { RulesetUpgrade } from './upgrade';

export const DAMAGE_TRACK: RulesetUpgrade = {
  sheet: (sheet) => (sheet.kind === 'vehicle' ? { ...sheet, abandoned: false } : sheet),
  action(kind, [first, ...rest]) {
    if (kind === 'attack') return { weapon: Number(first), target: rest.join(' ') };
    return kind === 'speed' ? { band: first } : {};
  },
};
