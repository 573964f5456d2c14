import type { FormSection } from '../kit';

// How the GM's forms are laid out. What a first move needs comes first, and the rest is folded away.

// biome-ignore format: a table
export const SHEET_SECTIONS: FormSection[] = [
  { title: 'Handling', fields: ['move', 'topSpeed', 'acceleration', 'braking', 'run', 'length', 'width', 'keepsMoving'] },
  { fields: ['tracks'] },
  { title: 'More handling', folded: '', fields: ['sharpestTurn', 'reverse', 'drifts', 'hovers', 'runs'] },
  { fields: ['weapons', 'stats'] },
  { title: 'Armour and seats', folded: '', fields: ['armour', 'facings', 'crew'] },
  { title: 'Extras', folded: '', fields: ['unit'] },
];

const BY_HAND =
  'Where dice are left empty, the table rolls. Hexroad reports the range, cover, facing and closing speed, and you enter the damage.';

const TO_HIT = 'To roll under, the stat is the attacker’s own. With no roll, the number 0 always hits.';

// biome-ignore format: a table
export const HOUSE_SECTIONS: FormSection[] = [
  { title: 'A new map starts with', fields: ['grid', 'measure'] },
  { fields: ['tracks', 'stats', 'byFacing', 'attacks'] },
  { title: 'Let Hexroad roll', folded: 'Optional. Left empty, it reports and the table rolls.', note: BY_HAND, fields: [], parts: [
    { title: 'Attacks', note: TO_HIT, fields: ['toHit', 'against', 'wins', 'cover'] },
    { title: 'Collisions and control', fields: ['collision', 'collisionPer', 'control', 'controlAgainst', 'crashTest'] },
    { title: 'Turn order', fields: [] },
  ] },
];
