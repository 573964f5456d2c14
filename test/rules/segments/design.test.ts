import { describe, expect, test } from 'vitest';
import { equipmentOf, weaponOf } from '../../../src/rules/segments/sheet/parts';
import { personOf } from '../../../src/rules/segments/sheet/person';
import { design, duel, reasonsAgainst, statsOf } from '../../support/segments';

const adding = (template, list, ...items) => design(template, { [list]: [...design(template)[list], ...items] });

// biome-ignore format: a table
test.each([
  ['runabout',    1,     '1 × 1 HP',  6,  5,  0, '18 hexes',                 '+3'],
  ['runabout',    5,     '1 × 5 HP',  7,  5,  0, '14 hexes',                 '+3'],
  ['lancer',      10,    '2 × 10 HP', 8,  10, 1, '9 hexes',                  '+2'],
  ['lancer',      20,    '2 × 20 HP', 10, 20, 2, '7 hexes',                  '+1'],
  ['lancer',      29,    '2 × 29 HP', 10, 29, 2, '7 hexes',                  '+1'],
  ['warden',      30,    '4 × 30 HP', 12, 30, 3, '6 hexes',                  '+0'],
  ['bombard',     40,    '4 × 40 HP', 14, 40, 4, '5 hexes',                  '−1'],
  ['bombard',     50,    '6 × 50 HP', 16, 50, 5, '4 hexes',                  '−2'],
  ['kestrel',     10,    '2 × 10 HP', 8,  10, 1, '13 hexes, 23 in jet mode', '+2'],
  ['corvette',    2000,  '2 × 20 HP', 10, 20, 2, '7 hexes',                  '+1'],
  ['dreadnought', 30000, '4 × 30 HP', 14, 30, 7, '6 hexes',                  '+0'],
])('tonnage decides the hull: a %s of %i t', (template, tonnage, Segments, resilience, eqp, slots, Move, Defence) => {
  const stats = statsOf(design(template, { tonnage, extraSlots: 0 }));
  expect(stats).toMatchObject({ Segments, Resilience: `${resilience}`, Move, Defence });
  expect([stats.EQP, stats['Weapon slots']].map((share) => Number(share.split(' of ')[1]))).toEqual([eqp, slots]);
});

test.each([
  ['runabout', '3'],
  ['lancer', '0'],
  ['ferry', '4'],
  ['corvette', '10'],
  ['dreadnought', '100'],
  ['outpost', '1,000'],
])('passengers come from the type and from seats: a %s takes %s', (template, most) => {
  const equipment = design(template).equipment.filter(({ kind }) => kind !== 'room' && kind !== 'deck');
  expect(statsOf(design(template, { equipment })).Passengers.split(' of ')[1]).toBe(most);
});

test('a slot costs 4 Hull Points from every segment, or 3 for an AFV', () => {
  expect(statsOf(design('warden', { extraSlots: 2 }))).toMatchObject({
    Segments: '4 × 22 HP',
    'Weapon slots': '3 of 5',
  });
  expect(statsOf(design('bombard', { extraSlots: 2 }))).toMatchObject({
    Segments: '4 × 34 HP',
    'Weapon slots': '5 of 6',
  });
});

test.each([
  ['afv', 30, '3,000', '150'],
  ['moa', 30, '6,000', '600'],
  ['craft', 30, '300,000', '30,000'],
  ['vessel', 3000, '300,000', '30,000'],
  ['heavy', 30000, '3,000,000', '300,000'],
  ['base', 1, '4,000,000,000', '400,000,000'],
])('the type multiplies the cost, and an AFV halves its maintenance: %s', (type, tonnage, Cost, Maintenance) => {
  expect(statsOf(design('warden', { type, tonnage, equipment: [], weapons: [] }))).toMatchObject({
    Cost,
    Maintenance,
  });
});

test('a Base has the segments that the GM gives it, and no Defence', () => {
  expect(statsOf(design('outpost', { baseSegments: 5, baseHull: 10 }))).toMatchObject({
    Segments: '5 × 10 HP',
    Defence: '+0',
  });
});

describe('an illegal design is refused with its reason', () => {
  // biome-ignore format: a table
  test.each([
    ['Weapons, no. 1: a Personal Vehicle cannot mount weapons (Machine gun).', design('runabout', { equipment: [equipmentOf('Cockpit')], weapons: [weaponOf('Machine gun')] })],
    ['Tonnage: an Aerospace Craft weighs 10 to 30 tonnes.', design('kestrel', { tonnage: 40 })],
    ['Tonnage: a Personal Vehicle weighs 1 to 5 tonnes.', design('runabout', { tonnage: 6 })],
    ['Tonnage: an Aerospace Vessel weighs 1,000 to 5,000 tonnes.', design('corvette', { tonnage: 999 })],
    ['Weapons, no. 1, Group: Breaker blade is a melee weapon, and cannot be grouped.', design('lancer', { weapons: [{ ...weaponOf('Breaker blade'), group: 1 }] })],
    ['Weapons, no. 1, Group: Cannon is in group 2, but there is 1 group. Fire control adds one.', design('lancer', { weapons: [weaponOf('Cannon', 1, 2)] })],
    ['Weapons: they take 3 slots, and it has 2.', design('lancer', { weapons: [weaponOf('Siege gun')] })],
    ['Equipment: it takes 7 EQP, and the pool is 5.', adding('runabout', 'equipment', equipmentOf('Targeter'))],
    ['Equipment, no. 5: a Mobile Ordinance Armour cannot use AFV equipment (Tracks).', adding('warden', 'equipment', equipmentOf('Tracks'))],
    ['Equipment, no. 4: an Armoured Fighting Vehicle cannot use Aircraft equipment (Lift fans).', adding('bombard', 'equipment', equipmentOf('Lift fans'))],
    ['Equipment, no. 3: an Aerospace Craft cannot use MOA equipment (Arms).', adding('kestrel', 'equipment', equipmentOf('Arms'))],
    ['Equipment, no. 5: a Mobile Ordinance Armour cannot have rooms (Quarters).', adding('warden', 'equipment', equipmentOf('Quarters'))],
    ['Equipment, no. 5: an Aerospace Vessel cannot have decks (Gun deck).', adding('corvette', 'equipment', equipmentOf('Gun deck'))],
    ['Equipment, no. 4: a Base takes only rooms, as its facilities (Decoys).', adding('outpost', 'equipment', equipmentOf('Decoys'))],
    ['Equipment, no. 5, Segment: Decoys is in segment 3, but the hull has 2 segments.', adding('lancer', 'equipment', equipmentOf('Decoys', 3))],
    ['Equipment: segment 1 holds 7 parts, and has room for 6.', adding('warden', 'equipment', ...Array(6).fill(equipmentOf('Cargo rack')))],
    ['Equipment: it cannot be piloted without a control surface.', design('lancer', { equipment: [], crew: [] })],
    ['Crew and passengers: a Mobile Ordinance Armour has only 1 active crew.', design('lancer', { equipment: [equipmentOf('Crew cabin')], crew: [personOf('A'), personOf('B')] })],
    ['Crew and passengers: its control surfaces hold 3 active crew.', adding('bombard', 'crew', personOf('A'), personOf('B'))],
    ['Crew and passengers, no. 2: Guest has no passenger seat in segment 1.', adding('lancer', 'crew', personOf('Guest', { active: false }))],
    ['Extra slots: at 4 Hull Points each, they leave the segments none.', design('lancer', { extraSlots: 5 })],
    ['Budget: the design costs 750, which is 50 too much.', design('runabout', { budget: 700 })],
    ['Hull Points lost, Segment 1: it has only 20 Hull Points.', design('lancer', { damage: { s1: 21 } })],
  ])('%s', (reason, sheet) => expect(reasonsAgainst(sheet)).toEqual([reason]));

  test('at the table too, where nothing is stored', () => {
    const game = duel('kestrel', 'warden', 9);
    const edit = { type: 'edit', subject: { kind: 'sheet', id: 'us' }, path: ['tonnage'], value: 40 };
    expect(game.attempt(edit)).toBe('Tonnage: an Aerospace Craft weighs 10 to 30 tonnes.');
    expect(game.sheet('us').tonnage).toBe(20);
  });
});

test('a Personal Vehicle and a Heavy Vessel use equipment made for anything', () => {
  expect(reasonsAgainst(design('runabout', { equipment: [equipmentOf('Cockpit'), equipmentOf('Jump jets')] }))).toEqual(
    [],
  );
  expect(reasonsAgainst(adding('dreadnought', 'equipment', equipmentOf('Arms', 3)))).toEqual([]);
});

test.each(['Quarters', 'Gun deck'] as const)('a Personal Vehicle can use any equipment, even %s', (name) => {
  const equipment = [{ ...equipmentOf('Cockpit'), eqp: 1 }, equipmentOf(name)];
  expect(reasonsAgainst(design('runabout', { equipment }))).toEqual([]);
});

test.each([
  ['dreadnought', 100],
  ['outpost', 1000],
])('a %s carries %i passengers outside its rooms, and no more', (template, count) => {
  const crew = (length) => Array.from({ length }, () => personOf('Guest', { active: false, segment: 4 }));
  const faults = (length) => reasonsAgainst(design(template, { crew: crew(length) })).length;
  expect([faults(count), faults(count + 1)]).toEqual([0, 1]);
});
