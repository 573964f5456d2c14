import type { RulesetUpgrade } from './upgrade';

export const ZONES: RulesetUpgrade = {
  sheet: (sheet) => ({ ...sheet, turn: { ...sheet.turn, willEvade: false } }),
  action(kind, words) {
    const [first, ...rest] = words;
    if (kind === 'attack') return { arm: first, target: rest.join(' ') };
    if (kind === 'ram') return { target: words.join(' ') };
    if (kind === 'get-in') return { vehicle: words.join(' ') };
    if (kind === 'take-seat') return { member: Number(first), seat: Number(rest[0]) };
    return first === undefined ? {} : { member: Number(first) };
  },
};
