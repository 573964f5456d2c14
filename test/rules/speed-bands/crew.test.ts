import { describe, expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import { audienceOf } from '../../support/audience';
import { dressUp, OWN_LOOKS } from '../../support/boarding';
import {
  aloft,
  at,
  attack,
  crewOf,
  fight,
  mount,
  person,
  range,
  set,
  sheetOf,
  untilTurnOf,
  wall,
} from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

const driver = (changes) => person('Driver', 'operator commander', changes);
const riders = (count) => Array.from({ length: count }, (_, index) => person(`Rider ${index + 1}`));
const tank = (sheet, others = [], options = {}) => fight({ ...options, units: [{ id: 'tank', sheet }, ...others] });
const call = (game, test, who = 'unit') =>
  game.act('tank', 'call-test', { kind: 'form', values: { test, who, modifier: 0, label: '', secret: false } });
const needs = (...args) => call(...args).lastSum().total.value;
const gunners = (game, id = 'gun') =>
  game.offer(id, 'attack').input.attackModes.flatMap(({ id }) => id.match(/^(.*):standard$/)?.[1] ?? []);

test('each person has their own actions', () => {
  const game = range({ shooter: { crew: [driver(), person('Gunner', 'gunner'), ...riders(1)] } });
  attack(game.move('gun', 'steer', 'slow', ahead(1)).act('gun', '1 aim-1'), 'gun', '1.mount0:standard', 'target').roll(
    100,
  );
  expect(crewOf(game, 'gun', ({ turn }) => [turn.halfActions, turn.attacked])).toEqual([
    [1, false],
    [0, true],
    [2, false],
  ]);
});

test('a characteristic is fixed, the crew’s, a modifier on the crew’s, or not there to test', () => {
  const rated = (perception) => tank({ characteristics: { perception } });
  expect(['50', '-', '+10', '−20'].map((rating) => needs(rated(rating), 'perception'))).toEqual([50, 35, 45, 15]);
  const values = { test: 'perception', who: 'unit', modifier: 0, label: '', secret: false };
  expect(
    rated('0').attempt({ type: 'act', unit: 'tank', offer: 'call-test', choice: { kind: 'form', values } }),
  ).toMatch(/has 0 in that/);
  expect(tank({ characteristics: { agility: '0' } }).offer('tank', 'steer').refusal).toBe('Immobile');
});

test('Operate is −20 untrained, and −10 for each empty Assistant Operator’s post', () => {
  const operate = (sheet) => needs(tank({ ...at('cruising', 10), ...sheet }), 'operate');
  expect(operate({ crew: [driver({ skills: { tracked: -20 } })] })).toBe(20);
  expect(
    [[], [person('Mate', 'assistant')]].map((more) => operate({ assistants: 2, crew: [driver(), ...more] })),
  ).toEqual([20, 30]);
});

test('each person past the crew limit is −10 to WS, BS and Agility, and three is the most', () => {
  const game = tank({ crewLimit: 2, crew: [driver(), ...riders(3)] });
  expect(['ws', 'bs', 'agility', 'toughness'].map((name) => needs(game, name, '1'))).toEqual([15, 15, 15, 35]);
  const crowd = (count) =>
    game.attempt({ type: 'edit', subject: { kind: 'sheet', id: 'tank' }, path: ['crew'], value: riders(count) });
  expect([crowd(6), crowd(5)]).toEqual([expect.stringContaining('only 3 past the crew limit'), undefined]);
});

test('a test for everyone aboard is one roll and one line', () => {
  const game = call(tank({}).typeDice(), 'willpower', 'crew').roll(35, 36, 1);
  expect(game.log().at(-1)).toBe('tank tests Willpower: 2 of 3 passed');
});

test('special equipment changes the numbers, and must fit the vehicle’s type', () => {
  const piece = (changes, amount, fits = 'any') => ({ name: changes, changes, amount, fits });
  const equipment = [
    piece('movement', 2),
    piece('front armour', 4),
    piece('all armour', 1),
    piece('integrity', 5),
    piece('operate', 10),
  ];
  const game = tank({ crew: [driver()], equipment });
  const { gauge, armour, tracks } = speedBands.card(game.state, game.unit('tank'));
  expect([gauge.bands[1].max, armour.values.front, armour.values.rear, tracks[0].left.of]).toEqual([12, 33, 13, 50]);
  expect(needs(game, 'operate')).toBe(40 + 10 + 10);
  const value = [piece('operate', 10, 'flyer')];
  expect(game.attempt({ type: 'edit', subject: { kind: 'sheet', id: 'tank' }, path: ['equipment'], value })).toMatch(
    /fits only a flyer/,
  );
});

test('gunners take the weapons in order, the first takes the rest, and with none they are the Operator’s', () => {
  const hardpoints = ['A', 'B', 'C'].map((name) => mount('turret', { name }));
  const crewed = (...more) => gunners(range({ shooter: { hardpoints, crew: [driver(), ...more] } }));
  expect(crewed(person('First', 'gunner'), person('Second', 'gunner'))).toEqual(['1.mount0', '2.mount1', '1.mount2']);
  expect(crewed(...riders(1))).toEqual(['0.mount0', '0.mount1', '0.mount2']);
});

test('when the Commander falls, someone else takes command, and the initiative stays', () => {
  const game = set(tank({}), 'tank', 'crew.2.lost', 12);
  expect([game.log().at(-1), sheetOf(game, 'tank').turn.initiative]).toEqual(['tank: Driver takes command', 100]);
});

test.each([
  ['down', 'crew.0.lost', 12, 'No Operator'],
  ['stunned', 'crew.0.state.stunned', 3, 'Stunned'],
])('when the Operator is %s, someone may take over for a Half Action', (_, path, value, refusal) => {
  const game = set(tank({}), 'tank', path, value);
  expect(game.offer('tank', 'steer').refusal).toBe(refusal);
  game.act('tank', '1 take-operator').move('tank', 'steer', 'slow', ahead(2));
  expect(crewOf(game, 'tank', ({ turn, posts }) => [posts.operator, turn.halfActions]).slice(0, 2)).toEqual([
    [false, 2],
    [true, 0],
  ]);
});

describe('a crew shared between players', () => {
  const OTHER = { ...PLAYER, id: 'other', name: 'Other' };
  function shared() {
    const crew = [driver({ owner: PLAYER.id }), person('Gunner', 'gunner', { owner: OTHER.id })];
    const game = range({ shooter: { crew, ...at('slow', 2) } });
    game.seats.push({ ...OTHER, ownDice: true });
    return game;
  }
  const act = (offer, choice = { kind: 'none' }) => ({ type: 'act', unit: 'gun', offer, choice });
  const shot = act('attack', { kind: 'target', target: '1.mount0:standard - target' });

  test('lets each play only their own people, and roll their own dice', () => {
    const game = shared();
    const steer = game.moveCommand('gun', 'steer', 'slow', ahead(1));
    const refusals = [
      game.attempt(steer, OTHER),
      game.attempt(shot, PLAYER),
      game.attempt(act('1 aim-1'), PLAYER),
      game.attempt(act('end-turn'), PLAYER),
    ];
    expect(refusals).toEqual(Array(4).fill('That is another player’s to do.'));
    game.run(steer, PLAYER).run(shot, OTHER);
    const roll = { type: 'answer', prompt: game.prompt.id, answer: { faces: [100] } };
    expect([game.attempt(roll, PLAYER), game.attempt(roll, OTHER)]).toEqual([
      'That is not yours to answer.',
      undefined,
    ]);
  });

  test('coasts when the Operator has finished, and passes the turn when all have', () => {
    const game = shared().run(act('end-turn player'), PLAYER);
    expect([game.stance('gun').r, game.state.fight.active]).toEqual([98, 'gun']);
    game.run(act('end-turn other'), OTHER);
    expect([game.stance('gun').r, game.state.fight.active]).toEqual([98, 'target']);
  });

  test('passes the turn when the last to act gets out, who stays their own player’s', () => {
    const game = shared().run(act('end-turn player'), PLAYER).run(act('1 leave'), OTHER);
    expect(game.unit(game.state.fight.active)).toMatchObject({ name: 'gun’s Gunner', owners: [OTHER.id] });
  });
});

describe('getting out', () => {
  const doors = (...sides) => ({ entrances: sides.map((on) => ({ on, jammed: false })) });
  const WEST_WALL = { scale: 'm', features: [wall([98.4, 90], [98.4, 110])] };
  const refusal = (game) => game.offer('tank', '1 leave').refusal;
  const outside = (game) =>
    game.stance(
      game
        .act('tank', '1 leave')
        .state.all('unit')
        .find(({ name }) => name === 'tank’s Gunner').id,
    );

  test('is a Half Action, by an entrance, and the rest of the turn is taken on foot', () => {
    const game = tank(doors('rear'));
    expect(outside(game)).toMatchObject({ q: 100, r: 101 });
    const figure = game.unit(game.act('tank', 'end-turn').state.fight.active);
    expect([figure.name, figure.sheet.crew[0].turn.halfActions, sheetOf(game, 'tank').crew.length]).toEqual([
      'tank’s Gunner',
      1,
      2,
    ]);
  });

  test('is barred by a wall against the only entrance, but not if there is another', () => {
    expect(refusal(tank(doors('left'), [], WEST_WALL))).toBe('Way out blocked');
    expect(outside(tank(doors('left', 'right'), [], WEST_WALL)).q).toBeGreaterThan(101);
  });

  test.each([
    ['a jammed door', { entrances: [{ on: 'left', jammed: true }] }, 'Way out blocked'],
    ['the side that it lies on', { ...doors('left'), harm: { fallen: 'left' } }, 'Way out blocked'],
    ['speed', at('cruising', 10), 'Too fast'],
  ])('is barred by %s', (_, sheet, why) => {
    expect(refusal(tank(sheet))).toBe(why);
  });

  test('is barred by the roof that it lies on, and by being in the air', () => {
    expect([refusal(tank({ harm: { flipped: true } })), refusal(aloft(tank({}), 'tank', 1))]).toEqual([
      'Way out blocked',
      'It is in the air',
    ]);
  });
});

describe('boarding', () => {
  const beside = (sheet, side = 'party', r = 101) =>
    untilTurnOf(
      tank({ entrances: [{ on: 'rear', jammed: false }], ...sheet }, [{ id: 'man', template: 'rifleman', r, side }]),
      'man',
    );
  const offer = (game) => game.offer('man', '0 board-tank');

  test('takes a figure off the map and into the crew, with its weapons', () => {
    const game = beside({ traits: { slits: true } }).act('man', '0 board-tank');
    expect([game.unit('man'), sheetOf(game, 'tank').crew[3].name, game.state.fight.active]).toEqual([
      undefined,
      'man',
      'tank',
    ]);
    expect(gunners(game, 'tank')).toContain('3.own0');
  });

  test('needs an entrance on that side, and room', () => {
    expect([
      offer(beside({}, 'party', 99)).refusal,
      offer(beside({ crewLimit: 1, crew: [driver(), ...riders(3)] })).refusal,
    ]).toEqual(['No way in this side', 'It is full']);
  });

  test('an enemy’s vehicle needs it to be empty, and captures it', () => {
    expect(offer(beside({}, 'foe'))).toBeUndefined();
    const game = tank({ crew: [] }, [{ id: 'man', template: 'rifleman', r: 101 }]).act('man', '0 board-tank');
    expect(game.unit('tank').side).toBe('foe');
  });

  describe('by a player, of an enemy’s empty vehicle', () => {
    const tried = (r) => {
      const game = beside({}, 'party', r).edit('tank', 'side', 'foe', 'profile').edit('tank', 'crew', []);
      game.run({ type: 'order', units: ['tank'], order: { kind: 'attack' } });
      game.state.apply([{ kind: 'unit', id: 'man', after: { ...game.unit('man'), owners: [PLAYER.id] } }]);
      return game.run({ type: 'act', unit: 'man', offer: '0 board-tank', choice: { kind: 'none' } }, PLAYER);
    };

    test('captures it, and takes it off autopilot', () => {
      const { side, owners, order } = tried(101).unit('tank');
      expect([side, owners, order]).toEqual(['party', [PLAYER.id], undefined]);
    });

    test('costs nothing at a side with no way in', () => {
      const game = tried(99);
      expect(game.log().at(-1)).toBe('man cannot board: No way in this side');
      expect(sheetOf(game, 'man').crew[0].turn.halfActions).toBe(2);
    });
  });

  test('outside a fight, someone boards, takes a post, and gets out with their own Size and talents', () => {
    const modifiers = [{ label: 'Eye', amount: 10, roll: 'attack', once: false }];
    const game = beside({}).edit('tank', 'crew', []).edit('man', 'size', 3).edit('man', 'modifiers', modifiers);
    game.run({ type: 'fight', on: false }).act('man', '0 board-tank').act('tank', '0 take-operator');
    expect(sheetOf(game.act('tank', '0 leave'), 'tank out 1')).toMatchObject({
      size: 3,
      crew: [{ talents: modifiers }],
    });
  });

  test('someone who gets out again has their own picture, colour and notes, which no player was sent', () => {
    const game = dressUp(beside({}).edit('tank', 'crew', []), 'man').run({ type: 'fight', on: false });
    const audience = audienceOf(game);
    game.act('man', '0 board-tank').act('tank', '0 leave');
    expect(game.unit('tank out 1')).toMatchObject(OWN_LOOKS);
    expect(audience.text()).not.toContain(OWN_LOOKS.notes);
  });

  test('outside a fight, a skimmer lands freely to let people out', () => {
    const game = aloft(fight({ units: [{ id: 'wasp', template: 'skimmer' }] }), 'wasp', 2).run({
      type: 'fight',
      on: false,
    });
    expect(game.act('wasp', 'descend').act('wasp', 'descend').offer('wasp', '0 leave').refusal).toBeUndefined();
  });

  test('another player’s vehicle leaves each with their own people', () => {
    const game = beside({});
    const owned = (id, seat) => ({ kind: 'unit', id, after: { ...game.unit(id), owners: [seat] } });
    game.state.apply([owned('tank', 'host'), owned('man', PLAYER.id)]);
    game.run({ type: 'act', unit: 'man', offer: '0 board-tank', choice: { kind: 'none' } }, PLAYER);
    expect(crewOf(game, 'tank', ({ owner }) => owner)).toEqual(['host', 'host', 'host', PLAYER.id]);
  });
});
