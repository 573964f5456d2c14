import { describe, expect, test } from 'vitest';
import { endingOf } from '../../../src/engine/commands/fight';
import { copyOf } from '../../../src/engine/commands/group/copy';
import { enemiesInPlay } from '../../../src/engine/space/units';
import { agreeing } from '../../../src/engine/store/sides/side-words';
import { RecordChecker } from '../../../src/formats/check-record';
import { areEnemies, colourOfSide, DEFAULT_SIDES, withSide } from '../../../src/world/sides';
import { audienceOf } from '../../support/audience';
import { ALL_RULESETS } from '../../support/rulesets';
import { fight } from '../../support/speed-bands';
import { PLAYER, TestTable } from '../../support/table';

const sides = (change) => ({ type: 'sides', change });
const add = (side, name, ...hostileTo) => sides({ kind: 'add', side, name, hostileTo });
const join = (side, ...units) => sides({ kind: 'join', side, units });
const hostility = (side, to, hostile) => sides({ kind: 'hostility', side, to, hostile });
const hostilities = ({ sides }) => Object.fromEntries(sides.map(({ name, hostileTo }) => [name, hostileTo]));

const threeTanks = () => fight({ units: [{ id: 'hero' }, { id: 'raider', r: 80 }, { id: 'patrol', r: 120 }] });
const withPolice = (...hostileTo) =>
  threeTanks()
    .run(add('p', 'Police', ...hostileTo))
    .run(join('p', 'patrol'));
const bench = (game, ...ids) => ids.reduce((_, unit) => game.run({ type: 'remove', unit }), game);
const ending = (game) => endingOf(game.state, game.ruleset);

test.each(ALL_RULESETS)('hostility decides who is a target, and is undone in one step: $title', (ruleset) => {
  const game = new TestTable(ruleset, ruleset.starters[0]);
  const [hero, foe] = ['party', 'foe'].map(
    (side) => game.state.units().find((unit) => unit.side === side && !unit.hidden).id,
  );
  const isTarget = () => enemiesInPlay(game.state, game.unit(hero), () => true).some(({ id }) => id === foe);
  game.run(add('p', 'Rangers', 'foe')).run(join('p', foe));
  expect(isTarget()).toBe(false);
  game.run(hostility('p', 'party', true));
  expect([isTarget(), game.log().at(-1)]).toEqual([true, 'Rangers are now hostile to the party']);
  game.run({ type: 'undo' });
  expect(isTarget()).toBe(false);
});

test('hostility is mutual', () => {
  const game = withPolice('party', 'foe').run(hostility('foe', 'party', false));
  expect(hostilities(game.state)).toEqual({ Party: ['p'], Foe: ['p'], Neutral: [], Police: ['party', 'foe'] });
});

test('a neutral that is told to attack anyone is against a further side too', () => {
  const game = withPolice().run(join('neutral', 'raider'));
  const isEnemy = () => areEnemies(game.state, game.unit('raider'), game.unit('patrol'));
  expect(isEnemy()).toBe(false);
  game.run({ type: 'order', units: ['raider'], order: { kind: 'attack' } });
  expect(isEnemy()).toBe(true);
});

test('each side has a colour of its own, which follows its shape unless the GM has painted the unit', () => {
  const game = withPolice().run(join('p', 'raider')).edit('raider', 'colour', 'gold', 'profile');
  expect(game.unit('patrol').colour).toBe('white');
  game.run(sides({ kind: 'shape', side: 'p', shape: 'star' }));
  expect([game.unit('patrol').colour, game.unit('raider').colour]).toEqual(['lime', 'gold']);
  for (const name of 'ABCD') game.run(add(name, name));
  expect(new Set(game.state.sides.map(colourOfSide)).size).toBe(8);
});

test('there are at most eight sides, and no two share a shape', () => {
  const game = threeTanks();
  for (const name of 'ABCDE') game.run(add(name, name));
  expect(game.attempt(add('F', 'F'))).toBe('An encounter has at most 8 sides.');
  game.run(sides({ kind: 'shape', side: 'A', shape: 'circle' }));
  const shapes = game.state.sides.map(({ shape }) => shape);
  expect([shapes[0], shapes[3], new Set(shapes).size]).toEqual(['square', 'circle', 8]);
});

test.each([
  [add('q', 'foes'), 'There is already a side called Foes.'],
  [add('q', 'POLICE'), 'There is already a side called Police.'],
  [sides({ kind: 'rename', side: 'foe', name: 'party' }), 'There is already a side called Party.'],
  [sides({ kind: 'erase', side: 'foe' }), 'The first three sides can be renamed, but not deleted.'],
  [hostility('p', 'p', true), 'A side cannot be hostile to itself.'],
  [hostility('p', 'q', true), 'This encounter has no such side.'],
  [{ type: 'add', template: 'car', side: 'q', at: { x: 9, y: 9, heading: 0 } }, 'This encounter has no such side.'],
  [
    { type: 'edit', subject: { kind: 'profile', id: 'hero' }, path: ['side'], value: 'q' },
    'Side: this encounter has no such side.',
  ],
])('%j is refused', (command, why) => {
  expect(withPolice().attempt(command)).toBe(why);
});

test('a player cannot change the sides', () => {
  expect(threeTanks().attempt(hostility('party', 'foe', false), PLAYER)).toBe('Only the GM can do that.');
});

test('the units of a deleted side become neutrals with no order, until Undo', () => {
  const game = withPolice('party').run({ type: 'order', units: ['patrol'], order: { kind: 'attack' } });
  const before = [game.state.sides, game.unit('patrol')];
  game.run(sides({ kind: 'erase', side: 'p' }));
  expect([game.state.sides, game.unit('patrol').side, game.unit('patrol').order]).toEqual([
    DEFAULT_SIDES,
    'neutral',
    undefined,
  ]);
  game.run({ type: 'undo' });
  expect([game.state.sides, game.unit('patrol')]).toEqual(before);
});

test('a unit that is put back after its side was deleted is a neutral', () => {
  const game = bench(withPolice('party'), 'patrol').run(sides({ kind: 'erase', side: 'p' }));
  expect(game.run({ type: 'put-back', unit: 'patrol' }).unit('patrol').side).toBe('neutral');
});

describe.each(['pasted', 'brought'])('a unit that is %s from another encounter', (way) => {
  function comesTo(game, home = withPolice('party')) {
    const [unit, { sides }] = [{ ...home.unit('patrol'), id: 'new' }, home.state];
    const { sheet, ...copy } = copyOf(home.ruleset, unit);
    const pasting = {
      type: 'paste',
      units: [{ ...copy, sheet: 0 }],
      sheets: [sheet],
      ids: ['new'],
      at: { x: 9, y: 9 },
    };
    const arriving = { type: 'arrive', encounter: 'first', travellers: [unit] };
    return game.run({ ...(way === 'pasted' ? pasting : arriving), sides }).unit('new').side;
  }

  test('brings its side, with its hostilities', () => {
    const game = threeTanks();
    expect(comesTo(game)).toBe('p');
    expect(hostilities(game.state)).toEqual({ Party: ['foe', 'p'], Foe: ['party'], Neutral: [], Police: ['party'] });
  });

  test('joins a side of the same name', () => {
    expect(comesTo(threeTanks().run(add('local', 'police')))).toBe('local');
  });

  test('joins the foes or the neutrals if there is no room for its side', () => {
    const full = () => [...'ABCDE'].reduce((game, name) => game.run(add(name, name)), threeTanks());
    expect([comesTo(full()), comesTo(full(), withPolice('foe'))]).toEqual(['foe', 'neutral']);
  });
});

describe('the field', () => {
  test('is not won while a third side is hostile', () => {
    expect(ending(bench(withPolice('party', 'foe'), 'raider'))).toBeNull();
  });

  test('goes to the side that is left, by name', () => {
    const game = bench(withPolice('party', 'foe'), 'hero', 'raider');
    expect(ending(game)).toMatchObject({ winner: 'p', text: 'Police hold the field' });
  });

  test('is shared by sides at peace, and the win is the party’s', () => {
    expect(ending(bench(withPolice('foe'), 'raider'))).toMatchObject({
      winner: 'party',
      text: 'The party and Police hold the field',
    });
  });

  test('never goes to a further side that is hostile to nobody', () => {
    expect(ending(bench(withPolice(), 'hero'))).toMatchObject({ winner: 'foe', text: 'The foes hold the field' });
    expect(ending(bench(withPolice(), 'hero', 'raider')).text).toBe('Nobody holds the field');
  });
});

describe('a side whose units are all hidden', () => {
  const hiding = () => threeTanks().run({ type: 'hide-group', units: ['patrol'], hidden: true });

  test('sends the players nothing, whatever is done to it', () => {
    const [plain, secret] = [hiding(), hiding()];
    const audience = audienceOf(secret);
    audience.news();
    secret
      .run(add('p', 'Police', 'party'))
      .run(join('p', 'patrol'))
      .run(hostility('p', 'foe', true));
    secret.run(sides({ kind: 'rename', side: 'p', name: 'Marshals' }));
    expect(audience.news()).toEqual([[], []]);
    expect(audienceOf(secret).text()).toBe(audienceOf(plain).text());
  });

  test('is sent once one of them is revealed', () => {
    const game = hiding()
      .run(add('p', 'Police', 'party'))
      .run(join('p', 'patrol'))
      .run(add('q', 'Spies', 'p'));
    const audience = audienceOf(game);
    game.run({ type: 'hide-group', units: ['patrol'], hidden: false });
    expect(hostilities(audience.view())).toEqual({
      Party: ['foe', 'p'],
      Foe: ['party'],
      Neutral: [],
      Police: ['party'],
    });
  });
});

describe('a file', () => {
  test('is refused if a unit’s side is missing', () => {
    const { state, ruleset } = withPolice();
    state.apply([{ kind: 'sides', id: '', after: null }]);
    expect(() => new RecordChecker(ruleset).encounter(state, 'the encounter')).toThrow(
      /patrol is on a side, "p", that the encounter does not have/,
    );
  });

  test.each([
    [DEFAULT_SIDES.slice(1), /first three sides/],
    [withSide(DEFAULT_SIDES, { id: 'foe', name: 'Again', hostileTo: [] }), /same id/],
    [[...DEFAULT_SIDES, { id: 'p', name: 'Police', shape: 'star', hostileTo: ['party'] }], /not hostile to it/],
  ])('is refused if its sides do not fit together: %#', (record, cause) => {
    expect(() => new RecordChecker(threeTanks().ruleset).record('sides', '', record, 'the file')).toThrow(cause);
  });
});

test('a verb agrees with a side’s name', () => {
  const names = ['Raiders', 'Police', 'Sons of Dust', 'Traffic', 'The Circus', 'Army of Rats'];
  expect(names.map((name) => agreeing(name, 'are'))).toEqual(['are', 'are', 'are', 'is', 'is', 'is']);
});
