import { describe, expect, test } from 'vitest';
import { hitsFor } from '../../../src/rules/speed-bands/attack/aim';
import {
  at,
  attack,
  crewOf,
  gun,
  hit,
  mount,
  person,
  range,
  sheetOf,
  targetIn,
  untilTurnOf,
} from '../../support/speed-bands';

const shot = (game, way = '0.mount0:standard', member = '-') => targetIn(game, 'gun', way, 'target', member);
const chance = (...args) => Number.parseInt(shot(...args).note, 10);
const miss = (game, way = '0.mount0:standard') => attack(game, 'gun', way, 'target').roll(100);
const ways = (game) => game.offer('gun', 'attack').input.attackModes.map(({ id }) => id);
const standardWays = (game) => ways(game).filter((id) => id.endsWith(':standard'));
const loaded = (game) => sheetOf(game, 'gun').hardpoints[0].weapon.loaded;

test('a standard attack is +10, semi-auto +0 and full auto −10', () => {
  const game = range({ weapon: { semi: 3, full: 6 } });
  // BS 35, with +10 for each vehicle’s speed and +10 for short range.
  expect(['standard', 'semi', 'full'].map((mode) => chance(game, `0.mount0:${mode}`))).toEqual([75, 65, 55]);
});

test.each([
  ['standard', {}, [1, 1, 1, 1, 1, 1, 1]],
  ['semi', {}, [1, 1, 2, 2, 3, 3, 3]],
  ['full', {}, [1, 2, 3, 4, 5, 5, 5]],
  ['standard', { twinLinked: true }, [1, 2, 2, 2, 2, 2, 2]],
  ['semi', { storm: true }, [2, 2, 4, 4, 6, 6, 6]],
])('%s fire with %o scores, for 1 to 7 degrees, %j', (mode, quality, hits) => {
  const weapon = gun({ semi: 3, full: 5, ...quality });
  expect(hits.map((_, index) => hitsFor(weapon, mode, index + 1))).toEqual(hits);
});

test('each degree of a Jink cancels a hit, and each hit that is left rolls its own location', () => {
  const game = range({ weapon: { full: 6 }, target: at('slow', 3) });
  game.run({ type: 'reactions', unit: 'target', reactions: 'ask' });
  // Four degrees against 55, and then two against 50.
  attack(game, 'gun', '0.mount0:full', 'target').roll(25).choose('dodge').roll(45);
  game.roll(20).roll(3).roll(90).roll(4);
  expect([sheetOf(game, 'target').lost, game.prompt]).toEqual([7, undefined]);
  expect(crewOf(game, 'target', ({ turn }) => turn.reaction)).toEqual([false, true]);
});

test('a Jink is not offered after a miss, and five degrees of failure on one is Out of Control', () => {
  const jinker = () => range({ target: at('slow', 3) }).run({ type: 'reactions', unit: 'target', reactions: 'ask' });
  expect(miss(jinker()).prompt).toBeUndefined();
  const control = (rolled) =>
    sheetOf(hit(jinker()).choose('dodge').roll(rolled).roll(20).roll(1), 'target').harm.control;
  expect([control(89), control(90)]).toEqual(['kept', 'lost']);
});

describe('a vehicle’s Ballistic Skill', () => {
  const crew = [person('Driver', 'operator', { characteristics: { bs: 40 }, weapons: [gun({ range: 200 })] })];
  const rated = (bs) => range({ shooter: { crew, characteristics: { bs }, traits: { slits: true } } });

  test.each([
    ['-', 40],
    ['+10', 50],
    ['-20', 20],
    ['30', 30],
  ])('of “%s” with a gunner’s 40 is %i, but leaves personal weapons alone', (bs, skill) => {
    expect([chance(rated(bs)), chance(rated(bs), '0.own0:standard')]).toEqual([skill + 40, 40 + 40]);
  });

  test('of 0 bars only its own weapons', () => {
    expect([shot(rated('0')).refusal, chance(rated('0'), '0.own0:standard')]).toEqual(['The vehicle’s BS is 0', 80]);
  });
});

test('a gunner without the vehicle’s Operate skill is untrained in its weapons', () => {
  expect(chance(range({ shooter: { crew: { 0: { skills: { tracked: -20 } } } } }))).toBe(75 - 20);
});

describe('aiming', () => {
  test('is +10 for a Half Action and +20 for a Full, for one shot, and is the turn’s one Concentration action', () => {
    const game = range().act('gun', '0 aim-1');
    expect([chance(game), game.offer('gun', '0 aim-1').refusal]).toEqual([85, 'Already aimed']);
    expect(chance(untilTurnOf(miss(game), 'gun'))).toBe(75);
    expect(chance(untilTurnOf(game.act('gun', '0 aim-2'), 'gun'))).toBe(95);
  });

  test('is lost by doing something else first', () => {
    const game = range()
      .act('gun', '0 aim-1')
      .move('gun', 'steer', 'slow', [{ kind: 'forward' }]);
    expect(chance(untilTurnOf(game, 'gun'))).toBe(75);
  });
});

test('a Double configuration gives Twin-Linked or Storm, as its owner prefers', () => {
  const results = ['twin-linked', 'storm'].map((doubledAs) => {
    const game = range({ shooter: { hardpoints: [mount('turret', { range: 200 }, { double: true, doubledAs })] } });
    const needs = chance(game);
    return [needs, attack(game, 'gun', '0.mount0:standard', 'target').roll(needs).log().at(-1).split(': ')[1]];
  });
  expect(results).toEqual([
    [95, 'Hit, rear'],
    [75, '2 hits, rear'],
  ]);
});

describe('a Slaved weapon', () => {
  const shooter = {
    crew: [person('Driver', 'operator commander'), person('First', 'gunner'), person('Second', 'gunner')],
    hardpoints: [
      mount('turret', { name: 'Main' }),
      mount('sponson', { name: 'Side' }, { slaved: true, mainGun: 'Main' }),
    ],
  };

  test('may be fired by its own gunner, or by the main gun’s', () => {
    expect(standardWays(range({ shooter }))).toEqual(['1.mount0:standard', '2.mount1:standard', '1.mount1:standard']);
  });

  test('shares the Aim of that attack, and no later one', () => {
    const game = range({ shooter }).act('gun', '1 aim-1');
    const aims = () => game.lastSum().terms.flatMap(({ label, value }) => (label === 'aim' ? value : []));
    miss(game, '1.mount0:standard+slaved');
    expect([aims(), game.roll(100) && aims()]).toEqual([[10], [10]]);
    miss(untilTurnOf(game, 'gun'), '1.mount0:standard');
    expect(aims()).toEqual([]);
  });

  test('fires in the main gun’s attack with its own roll to hit, and then not again', () => {
    const game = miss(range({ shooter }), '1.mount0:standard+slaved');
    expect(game.prompt.question.title).toBe('gun: Side to hit');
    game.roll(100);
    expect(crewOf(game, 'gun', ({ turn }) => turn.halfActions)).toEqual([2, 1, 2]);
    expect(shot(game, '2.mount1:standard').refusal).toBe('Already fired');
  });
});

describe('a personal weapon', () => {
  const carrying = (weapon, traits) => range({ shooter: { traits, crew: { 0: { weapons: [gun(weapon)] } } } });

  test.each([
    ['basic', {}, false],
    ['basic', { slits: true }, true],
    ['basic', { openTopped: true }, true],
    ['melee', { slits: true }, false],
    ['melee', { openTopped: true }, true],
  ])('of the %s class, in a vehicle with %o, can be used: %s', (kind, traits, usable) => {
    expect(ways(carrying({ class: kind }, traits)).includes('0.own0:standard')).toBe(usable);
  });

  test('that is heavy must be braced, though a mounted one never need be', () => {
    const game = carrying({ class: 'heavy', range: 200 }, { slits: true });
    expect(shot(game, '0.own0:standard').refusal).toBe('Needs bracing');
    expect(chance(game.act('gun', '0 brace'), '0.own0:standard')).toBe(75);
    expect(chance(range({ weapon: { class: 'heavy' } }))).toBe(75);
  });
});

describe('exposed crew', () => {
  const exposed = (target) => [0, 1].filter((member) => shot(range({ target }), undefined, member));

  test('are all of an open vehicle’s, and otherwise only whoever mans a pintle', () => {
    const targets = [{}, { traits: { openTopped: true } }, { hardpoints: [mount('pintle')] }];
    expect(targets.map(exposed)).toEqual([[], [0, 1], [1]]);
  });

  test('are shot at with the vehicle’s speed but not its size, and take the hit themselves', () => {
    const game = range({ target: { size: 6, traits: { openTopped: true }, ...at('fast', 15) } });
    expect([chance(game), chance(game, undefined, 1)]).toEqual([55 + 20, 55]);
    attack(game, 'gun', '0.mount0:standard', 'target', 1).roll(1).roll(9);
    expect([crewOf(game, 'target', ({ lost }) => lost), sheetOf(game, 'target').lost]).toEqual([[0, 2], 0]);
  });

  test('take no more of a burst once they are Down', () => {
    const game = range({ weapon: { full: 6, bonus: 20 }, target: { traits: { openTopped: true } } });
    attack(game, 'gun', '0.mount0:full', 'target', 1).roll(1).roll(1);
    expect(game.log()).toContainEqual(expect.stringContaining('6 hits'));
    expect([crewOf(game, 'target', ({ lost }) => lost), game.prompt]).toEqual([[0, 12], undefined]);
  });

  test('dodge in their own name', () => {
    const game = range({ target: { traits: { openTopped: true } } });
    attack(game.run({ type: 'reactions', unit: 'target', reactions: 'ask' }), 'gun', '0.mount0:standard', 'target', 1);
    expect(game.roll(1).prompt.question.title).toBe('target’s Gunner, react');
    expect(game.choose('dodge').roll(35).log().at(-1)).toBe('target’s Gunner dodges: Passed, 1 degree');
  });
});

describe('reloading', () => {
  test('is needed when the clip has too few rounds', () => {
    const game = untilTurnOf(miss(range({ weapon: { semi: 3, clip: 5 } }), '0.mount0:semi'), 'gun');
    expect([loaded(game), shot(game, '0.mount0:semi').refusal, shot(game).refusal]).toEqual([
      2,
      'Too few rounds',
      undefined,
    ]);
  });

  test('carries on over turns, and happens by itself with the actions left at a turn’s end', () => {
    const game = untilTurnOf(miss(range({ weapon: { clip: 1, reload: 3 } })), 'gun');
    expect([shot(game).refusal, game.offer('gun', '0 reload-mount0').note]).toEqual(['Needs reloading', 'Gun, 2 half']);
    game.act('gun', '0 reload-mount0');
    expect([loaded(game), crewOf(game, 'gun', ({ turn }) => turn.halfActions)]).toEqual([1, [0]]);
  });

  test('any weapon is for a Loader, but only their own for anyone else', () => {
    const crew = [person('Driver', 'operator commander'), person('Gunner', 'gunner'), person('Loader', 'loader')];
    const game = miss(range({ weapon: { clip: 1 }, shooter: { crew } }), '1.mount0:standard');
    expect([0, 1, 2].filter((member) => game.offer('gun', `${member} reload-mount0`))).toEqual([1, 2]);
    expect(loaded(game.act('gun', '2 reload-mount0'))).toBe(1);
  });

  test('clears a jam', () => {
    const game = range({ shooter: { hardpoints: { 0: { state: 'jammed' } } } });
    expect(shot(game).refusal).toBe('Jammed');
    expect(chance(untilTurnOf(game.act('gun', '0 reload-mount0'), 'gun'))).toBe(75);
  });
});

test('beyond four times its range, a weapon says that the target is out of range', () => {
  // The hulls are 93.5 m apart.
  expect([24, 23].map((metres) => shot(range({ weapon: { range: metres } })).refusal)).toEqual([
    undefined,
    'Out of range',
  ]);
});
