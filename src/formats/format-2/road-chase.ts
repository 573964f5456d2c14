import type { RulesetUpgrade } from './upgrade';

const NO_FAULTS = { armour: false, handling: false, engine: false, defence: false, brakes: false, fire: false };
const HARMLESS = { strain: 0, ends: 'no', shrapnel: false, losesWeapon: false, ...NO_FAULTS } as const;

/** As they were in format 1, where they were not among the house rules. */
// biome-ignore format: a table
const CRITICALS: [from: number, name: string, effects: object][] = [
  [1,   '3 system strain',               { strain: 3 }],
  [19,  'shrapnel hits the rider',       { shrapnel: true }],
  [37,  'armour is stripped',            { armour: true }],
  [55,  'handling is −3',                { handling: true }],
  [64,  'the engine is failing',         { engine: true }],
  [73,  'defence is gone',               { defence: true }],
  [82,  'a fixed weapon is lost',        { losesWeapon: true }],
  [109, 'the brakes are gone',           { brakes: true }],
  [127, 'every system fails',            { armour: true, handling: true, engine: true, defence: true, brakes: true, losesWeapon: true, strain: 3, shrapnel: true }],
  [139, 'it catches fire',               { fire: true }],
  [145, 'it breaks up after next round', { ends: 'next round' }],
  [154, 'it is destroyed',               { ends: 'now' }],
];

export const ROAD_CHASE: RulesetUpgrade = {
  // The split of Agility now stands between Activations. It starts as a ready-made rider's does.
  sheet: (sheet) =>
    sheet.rider ? { ...sheet, rider: { ...sheet.rider, split: Math.ceil(sheet.rider.agility / 2) } } : sheet,
  house: (house) => ({
    ...house,
    collisionCheck: true,
    criticals: CRITICALS.map(([from, name, effects]) => ({ from, name, ...HARMLESS, ...effects })),
  }),
  action(kind, [first, second, ...rest]) {
    if (kind === 'attack') return { arm: first, part: second, target: rest.join(' ') };
    if (kind === 'split') return { points: Number(first) };
    return kind === 'speed' ? { band: Number(first) } : {};
  },
};
