import type { RulesetUpgrade } from './upgrade';

export const ZONES: RulesetUpgrade = {
  sheet: (sheet) => ({ ...sheet, turn: { ...sheet.turn, willEvade: false } }),
};
