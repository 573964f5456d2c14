import { describe, expect, test } from 'vitest';
import { candidatesFor, straightHighway } from '../../../src/road-tiles/tables';
import { madeOf } from '../../../src/world/scenery';
import { chase, letters, shows } from '../../support/chase';
import { turn } from '../../support/table';

const weapon = (kind, more = {}) => ({ name: 'Gun', class: kind, damage: 6, critical: 3, range: 'extreme', ...more });

/** Two riders at a standstill, `hexes` apart on the highway. The shooter has Agility 3, Driving 1 and Ranged 3. */
function duel({ arm = weapon('ordinary'), hexes = 4, shooter = {}, foe = {}, features = [] } = {}) {
  const rider = {
    agility: 3,
    split: 3,
    brawn: 4,
    weapons: [arm],
    skills: { driving: 1, ranged: 3, melee: 0, gunnery: 1 },
  };
  return chase({
    tiles: [{ ...straightHighway({ q: 0, r: 0 }, 20), features }],
    units: [
      { id: 'rider', sheet: { rider, vehicle: { handling: 0, ...shooter } } },
      { id: 'foe', q: hexes, sheet: { ...foe, vehicle: { armour: 0, ...foe.vehicle } } },
    ],
  }).typeDice();
}

const aim = (game, id = 'personal-0 vehicle foe') =>
  game.offer('rider', 'attack').input.targets.find((target) => target.id === id);
const fire = (game, target = 'personal-0 vehicle foe') => game.act('rider', 'attack', { kind: 'target', target });
const hostile = (game, id?) => aim(game, id).refusal ?? letters(aim(game, id).pool).split('/')[1];
const callDriving = (game) =>
  game.act('rider', 'call-test', {
    kind: 'form',
    values: { skill: 'driving', difficulty: 0, harder: 0, boost: 0, setback: 0, label: '', secret: false },
  });
const struck = (game) => game.unit('foe').sheet.vehicle;

test('Agility 3 split 2 and 1, with Driving 1 and Ranged 3, is dc and ddc; with a light weapon, dcc', () => {
  const game = duel().act('rider', 'split 1');
  expect(letters(aim(game).pool)).toMatch(/^ddc\//);
  expect(letters(aim(duel({ arm: weapon('light') }).act('rider', 'split 1')).pool)).toMatch(/^dcc\//);
  expect(letters(callDriving(shows(fire(game))).prompt.question.pool)).toBe('dc');
});

describe('the split of Agility', () => {
  const cliff = candidatesFor({ at: { q: 1, r: 0 }, heading: 1, pitch: 20, guided: false }, 'off-road', [1])[0].tile;
  const rider = { weapons: [weapon('ordinary')], skills: { driving: 1, ranged: 1 } };
  const aboveACliff = () =>
    chase({
      tiles: [cliff],
      units: [
        { id: 'rider', q: 15, sheet: { rider, vehicle: { speed: 2, handling: 0 } } },
        { id: 'foe', q: 28 },
      ],
    }).typeDice();

  test.each([
    [3, 'd', 'ddc'],
    [2, 'c', 'dc'],
    [0, 'ddc', 'd'],
  ])('with %i of 3 in attacks, a jump in the mandatory move is %s, and the shot after it %s', (points, jump, shot) => {
    const game = aboveACliff().act('rider', `split ${points}`).act('rider', 'mandatory');
    expect(letters(game.prompt.question.pool)).toBe(`${jump}/DD`);
    expect(letters(aim(shows(game, 'S')).pool).split('/')[0]).toBe(shot);
  });

  test('binds a sharp turn, though no attack follows', () => {
    const game = duel({ hexes: -4, shooter: { speed: 1 } })
      .act('rider', 'split 2')
      .act('rider', 'mandatory');
    expect(letters(game.move('rider', 'advance', 'sharp', [turn(2)]).prompt.question.pool)).toBe('c/DD');
  });

  test.each([
    ['the mandatory move', () => duel({ hexes: -4, shooter: { speed: 1 } }).act('rider', 'mandatory')],
    ['a manoeuvre', () => duel().act('rider', 'brace')],
    ['a Driving check', () => shows(callDriving(duel()))],
  ])('is fixed by %s', (_, begun) => {
    expect(begun().offer('rider', 'split 3').refusal).toBe('Fixed for this Activation');
  });

  test('stands into the next Activation with no tap, and can be changed as that begins', () => {
    const game = duel().act('rider', 'split 1').act('rider', 'end-turn');
    // Between Activations it can be changed, and Agility is still whole.
    expect(game.act('rider', 'split 2').unit('rider').sheet).toMatchObject({
      rider: { split: 2 },
      turn: { split: null },
    });
    game.act('rider', 'split 1');
    game.act('foe', 'end-turn');
    expect(letters(aim(game).pool)).toMatch(/^ddc\//);
    expect(letters(aim(game.act('rider', 'split 3')).pool)).toMatch(/^ccc\//);
  });

  test('leaves Driving whole outside the Activation, and for a rider with nothing to attack with', () => {
    const waiting = duel().act('rider', 'split 3').act('rider', 'end-turn');
    const unarmed = duel({ arm: weapon('power') });
    expect([waiting, unarmed].map((game) => letters(callDriving(game).prompt.question.pool))).toEqual(['ddc', 'ddc']);
  });
});

test('range bands are 5, 10, 15 and 20 hexes, at difficulty 1 to 4, and one more for being mounted', () => {
  expect([1, 5, 6, 10, 15, 20, 21].map((hexes) => hostile(duel({ hexes })))).toEqual([
    'DD',
    'DD',
    'DDD',
    'DDD',
    'DDDD',
    'DDDDD',
    'Out of range',
  ]);
});

test('melee is adjacent at difficulty 2, rolls Agility while mounted, and adds Brawn to its damage', () => {
  const arm = weapon('melee', { damage: 2, range: 'engaged' });
  expect(hostile(duel({ arm, hexes: 2 }))).toBe('Not adjacent');
  const game = duel({ arm, hexes: 1 });
  expect(letters(aim(game).pool)).toBe('ddd/DDD');
  expect(struck(shows(fire(game), 'S')).trauma).toBe(2 + 4 + 1);
});

test('Gunnery ignores the split and the dual wielding, and bears only ahead', () => {
  const shooter = { weapons: [{ name: 'Nose gun', damage: 5, critical: 4, range: 'long', lost: false }] };
  expect(letters(aim(duel({ shooter }).act('rider', 'split 0'), 'fixed-0 vehicle foe').pool)).toBe('ddc/D');
  expect(hostile(duel({ shooter, hexes: -4 }), 'fixed-0 vehicle foe')).toBe('Not ahead');
});

test('a silhouette gap of 2 moves the difficulty by 1, Evade upgrades it, and defence is a Setback', () => {
  expect([{ vehicle: { silhouette: 3 } }, { vehicle: { defence: 1 } }].map((foe) => hostile(duel({ foe })))).toEqual([
    'D',
    'DDS',
  ]);
  const game = duel({ foe: { vehicle: { speed: 3 } } }).edit('foe', 'turn.evading', true);
  expect(hostile(game)).toBe('DC');
});

test('cover adds a Setback, and nothing is hit through a blockage', () => {
  const thicket = { id: '0,0/0', kind: 'screen', style: 'thicket', centre: { x: 2, y: 0 }, radius: 1 };
  const bus = {
    id: '0,0/0',
    kind: 'prop',
    prop: 'blockage',
    ...madeOf('blockage'),
    centre: { x: 2, y: 0 },
    length: 6,
    width: 1,
    heading: 0,
  };
  expect([thicket, bus].map((feature) => hostile(duel({ features: [feature] })))).toEqual(['DDS', 'Out of sight']);
});

test('damage is the weapon plus net successes, less armour or the rider’s soak', () => {
  const foe = { vehicle: { armour: 2 }, rider: { soak: 3 } };
  expect(struck(shows(fire(duel({ foe })), 'SS', 'S', 'F')).trauma).toBe(6 + 2 - 2);
  expect(shows(fire(duel({ foe }), 'personal-0 rider foe'), 'SS').unit('foe').sheet.rider.wounds).toBe(6 + 2 - 3);
});

test('a hull point is 10 points of personal damage', () => {
  const foe = { vehicle: { scale: 'vehicle' } };
  expect(
    [8, 9].map((damage) => struck(shows(fire(duel({ foe, arm: weapon('ordinary', { damage }) })), 'S')).trauma),
  ).toEqual([0, 1]);
  const shooter = {
    scale: 'vehicle',
    weapons: [{ name: 'Cannon', damage: 1, critical: 4, range: 'long', lost: false }],
  };
  expect(struck(shows(fire(duel({ shooter }), 'fixed-0 vehicle foe'), 'S')).trauma).toBe(20);
});

test('reaching a threshold does nothing, and passing it disables the vehicle', () => {
  const speedAfter = (hullThreshold) =>
    struck(shows(fire(duel({ foe: { vehicle: { hullThreshold, speed: 2 } } })), 'S')).speed;
  expect([7, 6].map(speedAfter)).toEqual([2, 0]);
});

test('braced, hit for 7 with a critical roll of 60: 5 damage, critical 40, 4 strain', () => {
  const game = shows(fire(duel().edit('foe', 'turn.braced', true)), '!').roll(60);
  expect([struck(game).trauma, game.lastSum().total.value, struck(game).strain]).toEqual([5, 40, 4]);
});

test('braced, a rider who is hit for 7 with a critical roll of 60: 2 wounds past soak 3, critical 40, 4 strain', () => {
  const game = shows(fire(duel().edit('foe', 'turn.braced', true), 'personal-0 rider foe'), '!').roll(60);
  expect([game.unit('foe').sheet.rider.wounds, game.lastSum().total.value, struck(game).strain]).toEqual([2, 40, 4]);
});

test.each([
  ['armour', 'vehicle', (value) => ({ vehicle: { armour: value } })],
  ['soak', 'rider', (value) => ({ rider: { soak: value } })],
])('a Triumph is a critical only if damage gets past the %s', (_, part, foe) => {
  const asked = (value) => shows(fire(duel({ foe: foe(value) }), `personal-0 ${part} foe`), '!').prompt?.question.dice;
  expect([6, 7].map(asked)).toEqual([[100], undefined]);
});

test('a neutral is no target until it is ordered to attack', () => {
  const game = duel().run({ type: 'order', units: ['foe'], order: null });
  game.edit('foe', 'side', 'neutral', 'profile');
  expect(aim(game)).toBeUndefined();
  expect(aim(game.run({ type: 'order', units: ['foe'], order: { kind: 'attack' } })).unit).toBe('foe');
});

test('the condition of a whole vehicle tells of its wounded rider', () => {
  const game = shows(fire(duel(), 'personal-0 rider foe'), 'S');
  expect(game.ruleset.card(game.state, game.unit('foe')).condition).toBe('Undamaged, rider wounded');
});

test('between the two scales, Brace takes off 2 points of personal damage', () => {
  const cannon = { name: 'Cannon', damage: 1, critical: 4, range: 'long', lost: false };
  const braced = (options, target?) => struck(shows(fire(duel(options).edit('foe', 'turn.braced', true), target), 'S'));
  expect(braced({ shooter: { scale: 'vehicle', weapons: [cannon] } }, 'fixed-0 vehicle foe').trauma).toBe(
    (1 + 1) * 10 - 2,
  );
  const foe = { vehicle: { scale: 'vehicle' } };
  expect([20, 21].map((damage) => braced({ foe, arm: weapon('ordinary', { damage }) }).trauma)).toEqual([1, 2]);
});

test('the log counts one wound in the singular', () => {
  const verdict = (soak) =>
    shows(fire(duel({ foe: { rider: { soak } } }), 'personal-0 rider foe'), 'S')
      .log()
      .at(-1);
  expect([6, 5].map(verdict)).toEqual(['Gun hits foe, the rider: 1 wound', 'Gun hits foe, the rider: 2 wounds']);
});

describe('a critical', () => {
  const gun = { name: 'Gun', damage: 1, critical: 4, range: 'short', lost: false };
  /** Every ten above 100 comes from a critical already held. */
  function critical(total) {
    const criticals = Math.max(0, Math.ceil((total - 100) / 10));
    const game = duel({ foe: { vehicle: { criticals, speed: 2, weapons: [gun] }, rider: { soak: 3 } } });
    return shows(fire(game), 'SA', 'AA').roll(total - 10 * criticals);
  }
  const effects = (game) => {
    const { vehicle, rider } = game.state
      .all('unit')
      .reduce((all, { sheet }) => (sheet.vehicle?.weapons.length ? sheet : all), {});
    const faults = Object.keys(vehicle.faults).filter((fault) => vehicle.faults[fault]);
    const rest = {
      strain: vehicle.strain,
      shrapnel: rider?.wounds,
      weapon: vehicle.weapons[0].lost,
      doomed: vehicle.doomedRound,
      destroyed: vehicle.destroyed,
    };
    return [...faults, ...Object.keys(rest).filter((effect) => rest[effect])].join(' ');
  };

  test('needs a Triumph, or Advantage equal to the rating', () => {
    expect(shows(fire(duel()), 'SA', 'A').prompt).toBeUndefined();
    expect(shows(fire(duel()), 'SA', 'AA').prompt.question.title).toMatch(/critical/);
  });

  test.each([
    [1, 18, 'strain'],
    [19, 36, 'shrapnel'],
    [37, 54, 'armour'],
    [55, 63, 'handling'],
    [64, 72, 'engine'],
    [73, 81, 'defence'],
    [82, 108, 'weapon'],
    [109, 126, 'brakes'],
    [127, 138, 'armour handling engine defence brakes strain shrapnel weapon'],
    [139, 144, 'fire'],
    [145, 153, 'doomed'],
    [154, 200, 'destroyed'],
  ])('of %i to %i is: %s', (low, high, effect) => {
    expect([effects(critical(low)), effects(critical(high))]).toEqual([effect, effect]);
  });

  const finishRound = (game) => {
    game.seats[0].ownDice = false;
    const { round } = game.state.fight;
    while (game.state.fight.round === round || game.prompt) {
      const { active } = game.state.fight;
      if (game.prompt) game.choose('spare');
      else game.act(active, game.offer(active, 'mandatory') ? 'mandatory' : 'end-turn');
    }
    return game;
  };

  test('to the engine stops it accelerating, and takes 1 Speed a round', () => {
    const game = critical(64).act('rider', 'end-turn').act('foe', 'mandatory');
    expect(game.offer('foe', 'accelerate').refusal).toBe('Engine failing');
    expect(struck(finishRound(game)).speed).toBe(1);
  });

  test('that dooms it destroys it at the end of next round, and throws the rider clear', () => {
    const game = finishRound(critical(145));
    expect(struck(game).destroyed).toBe(false);
    expect(struck(finishRound(game))).toBeNull();
    expect(game.log()).toContain('foe is thrown clear of the wreck');
  });
});
