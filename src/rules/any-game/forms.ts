import type { FormSection } from '../kit';

// How the GM's forms are laid out. What a first move needs comes first, and the rest is folded away.

// biome-ignore format: a table
export const SHEET_SECTIONS: FormSection[] = [
  { title: 'Handling', fields: ['move', 'topSpeed', 'acceleration', 'braking', 'run', 'length', 'width', 'keepsMoving'] },
  { fields: ['tracks'] },
  { title: 'More handling', folded: '', fields: ['sharpestTurn', 'reverse', 'unit', 'drifts', 'hovers', 'runs'] },
  { fields: ['weapons', 'stats'] },
  { title: 'Armour and seats', folded: 'None, and a driver, unless you add more', fields: ['armour', 'facings', 'crew'] },
  { title: 'Extras', folded: '', fields: [] },
];

const BY_HAND =
  'Where dice are left empty, the table rolls. Hexroad reports the range, cover, facing and closing speed, and you enter the damage.';

// biome-ignore format: a table
export const HOUSE_SECTIONS: FormSection[] = [
  { title: 'A new map starts with', fields: ['grid', 'measure'] },
  { fields: ['tracks', 'stats', 'byFacing', 'attacks'] },
  { title: 'Let Hexroad roll', folded: 'Optional. Left empty, it reports and the table rolls.', note: BY_HAND, fields: [], parts: [
    { title: 'Attacks', fields: ['toHit', 'against', 'wins', 'cover'] },
    { title: 'Collisions and control', fields: ['collision', 'collisionPer', 'control', 'controlAgainst', 'crashTest'] },
    { title: 'Turn order', fields: [] },
  ] },
];
