import { expect, test } from 'vitest';
import { weaponKindOf } from '../../src/world/drawn/weapon-kind';

test.each([
  ['bullet', ['Machine gun', 'Chaingun', 'Heavy gun', 'Harpoon launcher', 'Crossbow', 'Great bolt', 'Throwing knife']],
  ['shell', ['Cannon', 'Autocannon', 'Main gun', 'Siege gun', 'Grenade launcher']],
  ['rocket', ['Rocket pod', 'Rocket tube', 'Launcher', 'Torpedo']],
  ['flame', ['Flamer', 'Flamethrower', 'Flame cannon']],
  ['beam', ['Pulse laser', 'Beam lance', 'Plasma rifle', 'Lascannon']],
  ['blade', ['Sword', 'Chainsaw', 'Battleaxe', 'Lance']],
])('these are a %s by their names: %j', (kind, names) => {
  expect(names.map((name) => weaponKindOf({ name }))).toEqual(names.map(() => kind));
});

test('its owner’s word comes first, then melee, then its name, then its qualities', () => {
  expect([
    weaponKindOf({ name: 'Cannon', looksLike: 'beam' }, { melee: true }),
    weaponKindOf({ name: 'Torch', looksLike: 'guess' }, { melee: true }),
    weaponKindOf({ name: 'Shotgun' }, { cone: true }),
    weaponKindOf({ name: 'Dragon' }, { cone: true }),
    weaponKindOf({ name: 'Hammer' }, { melee: false, heavy: true }),
  ]).toEqual(['beam', 'blade', 'bullet', 'flame', 'shell']);
});
