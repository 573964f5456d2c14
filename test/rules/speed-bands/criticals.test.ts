import { describe, expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import {
  aloft,
  at,
  crewOf,
  critical,
  hit,
  mount,
  optionsOf,
  person,
  range,
  set,
  sheetOf,
  targetIn,
  untilTurnOf,
} from '../../support/speed-bands';

// Everyone aboard has Toughness and Agility 35, and soaks 4 for armour and 3 for Toughness.

const hull = (row, target, options) => critical('hull', row, { target, ...options });
const sheet = (game) => sheetOf(game, 'target');
const wounds = (game) => crewOf(game, 'target', ({ lost }) => lost);
const state = (game, name) => crewOf(game, 'target', (each) => each.state[name]);
const shotBack = (game) => targetIn(game, 'target', '1.mount0:standard', 'gun');
const termOf = (game, label) => shotBack(game).terms.find((term) => term.label === label)?.value;

const THREE = [
  person('Driver', 'operator commander', { strappedIn: true }),
  person('Gunner', 'gunner'),
  person('Rider'),
];
const ARMED = { hardpoints: [mount('turret', { range: 200 })] };

describe('on the Hull', () => {
  test('1: those not strapped in test Toughness +10, all in one roll, or lose their next turn', () => {
    const game = hull(1, { crew: THREE });
    expect(game.prompt.question).toMatchObject({ dice: [100, 100], detail: 'Gunner 45, Rider 45' });
    expect(state(game.roll(45, 46), 'stunned')).toEqual([0, 0, 1]);
    expect(untilTurnOf(game, 'target').offer('target', '2 leave').refusal).toBe('Stunned');
    expect(untilTurnOf(game, 'target').offer('target', '2 leave').refusal).toBeUndefined();
  });

  test('2: actions are at −20 until someone spends a Full Action on the leak', () => {
    const game = untilTurnOf(hull(2, ARMED), 'target');
    expect(termOf(game, 'gas leak')).toBe(-20);
    game.act('target', '0 seal');
    expect([termOf(game, 'gas leak'), sheet(game).crew[0].turn.halfActions]).toEqual([undefined, 0]);
  });

  test('3: the stun is for 1d5 rounds, and shooting is at −10 until the end of the next round', () => {
    const game = hull(3, { ...ARMED, crew: THREE }).roll(45, 46);
    expect(game.prompt.question.dice).toEqual([5]);
    expect(state(game.roll(4), 'stunned')).toEqual([0, 0, 4]);
    expect([1, 2, 3].map(() => termOf(untilTurnOf(game, 'target'), 'shaken'))).toEqual([-10, -10, undefined]);
  });

  test('4: one of the crew takes Fatigue, which is −10, and 1d10+6', () => {
    const game = hull(4, ARMED).roll(2).roll(5);
    expect([wounds(game), state(game, 'fatigue')]).toEqual([
      [0, 4],
      [0, 1],
    ]);
    expect(termOf(untilTurnOf(game, 'target'), 'fatigue')).toBe(-10);
  });

  const plated = (row, target = {}) =>
    hull(row, { armour: { rear: 9, front: 9 }, ...target }, { weapon: { bonus: 8, penetration: 1 } });
  const armour = (game) => speedBands.card(game.state, game.unit('target')).armour.values;

  test('5: the struck facing loses 1d10 armour', () => {
    expect(armour(plated(5).roll(4))).toMatchObject({ rear: 5, front: 9 });
    expect(armour(plated(5).roll(10)).rear).toBe(0);
  });

  test('6: those in the section that the GM picks take Fatigue and 1d10+6, and test Agility or catch fire', () => {
    const game = hull(6, { crew: THREE });
    expect([game.prompt.unit, optionsOf(game)]).toEqual([null, ['All of it', 'The cab', 'The guns', 'The hold']]);
    // The Fatigue already counts against the Agility test.
    game.choose('The guns').roll(2, 3).roll(25, 26);
    expect([wounds(game), state(game, 'fatigue'), state(game, 'onFire')]).toEqual([
      [1, 2, 0],
      [1, 1, 0],
      [false, true, false],
    ]);
  });

  test('7: the facing loses half its armour, it is Open-Topped, and a 1 or 2 takes a quarter of the damage', () => {
    const bare = { armour: 0, characteristics: { toughness: 5 } };
    const game = plated(7, { crew: { 0: bare, 1: bare } }).roll(2, 3);
    expect([armour(game).rear, wounds(game), sheet(game).harm.burning]).toEqual([4, [Math.ceil(9 / 4), 0], 0]);
    expect(targetIn(game, 'gun', '0.mount0:standard', 'target', 1).label).toBe('target: Gunner');
  });

  test('7: a melee hit throws no fragments', () => {
    const game = hull(7, {}, { weapon: { class: 'melee' }, where: { r: 99 } });
    expect([sheet(game).harm.tornOpen, game.prompt]).toEqual([true, undefined]);
  });

  test('8: as 7, and it is Burning', () => {
    const game = plated(8).roll(3, 3);
    expect([armour(game).rear, sheet(game).harm]).toMatchObject([4, { tornOpen: true, burning: 1 }]);
  });

  const gutted = (options) =>
    hull(9, { hardpoints: [mount('hull'), mount('hull')], ...at('fast', 15) }, options)
      .roll(5, 6)
      .roll(2, 3)
      .roll(25, 26)
      .roll(2);

  test('9: it stops dead, each weapon is lost on 5 or less, and all take 1d10+6 and test Toughness −10', () => {
    const game = gutted();
    expect(sheet(game)).toMatchObject({
      motion: { band: 'stationary' },
      hardpoints: [{ state: 'destroyed' }, { state: 'working' }],
      harm: { destroyed: true, beyondRepair: false },
    });
    expect([wounds(game), state(game, 'stunned'), game.state.fight.order]).toEqual([[1, 2], [0, 2], ['gun']]);
  });

  test('9: survivors get out of the wreck freely, once their stun has worn off', () => {
    const game = gutted();
    const refusals = [1, 2, 3].map(() => {
      const { refusal } = game.offer('target', '1 leave');
      untilTurnOf(game, 'gun');
      return refusal;
    });
    expect(refusals).toEqual(['Stunned', 'Stunned', undefined]);
    expect(game.act('target', '1 leave').state.fight.order.map((id) => game.unit(id).name)).toEqual([
      'gun',
      'target’s Gunner',
    ]);
  });

  test('9: a flyer falls out of the air with its crew', () => {
    const game = hull(9, { drive: 'flyer' }, { altitude: 1 }).roll(1, 1).roll(1, 1).roll(1, 2);
    expect([game.unit('target').pose.altitude, wounds(game)]).toEqual([0, [1 + 10 - 3, 2 + 10 - 3]]);
  });

  test.each([0, 1])('9: a skimmer at Fast and altitude %i crashes 15 dm along its way', (altitude) => {
    const game = hull(9, { drive: 'skimmer', ...at('fast', 18) }, { altitude });
    while (game.prompt) game.roll(1, 1);
    expect([game.stance('target').r, game.unit('target').pose.altitude, game.prompt]).toEqual([75, 0, undefined]);
    expect(sheet(game)).toMatchObject({ harm: { destroyed: true, falling: false }, motion: { band: 'stationary' } });
  });

  test('9: a crashing skimmer strikes what is in its way as a failed Run Down, and a tank stops dead', () => {
    const others = [{ id: 'man', template: 'rifleman', r: 85 }];
    const gutted = (drive) =>
      hull(9, { drive, size: 6, ...at('fast', 18) }, { others })
        .roll(1, 1)
        .roll(1, 1);
    const game = gutted('skimmer').choose('none');
    expect(game.prompt.question.detail).toBe('1d10+3, Pen 1');
    // The GM's edits in the meantime do not end the crash.
    set(game, 'man', 'crew.0.armour', 0).roll(5);
    expect([sheetOf(game, 'man').crew[0].lost, game.stance('target').r]).toEqual([5 + 3 - 3, 75]);
    expect(gutted('tracked').stance('target').r).toBe(90);
  });

  const TOUGH = { crew: { 0: { wounds: 40 }, 1: { wounds: 40 } } };

  test('10: it is beyond repair, those inside take 2d10+10 at Pen 8, and anyone within 2d10 m takes 1d10+6', () => {
    // They are 8 m and 18 m from its side.
    const others = [101, 102].map((q) => ({ id: `at ${q}`, template: 'rifleman', q, r: 90 }));
    const game = hull(10, TOUGH, { others }).roll(1, 2, 3, 4).roll(8, 9).roll(9);
    expect([wounds(game), sheet(game).harm]).toMatchObject([[10, 14], { destroyed: true, beyondRepair: true }]);
    expect([others.map(({ id }) => sheetOf(game, id).crew[0].lost), game.prompt]).toEqual([[8, 0], undefined]);
  });

  test('10: the blast reaches up to a flyer that is near enough, and strikes its underside', () => {
    const others = [{ id: 'flyer', template: 'flyer', q: 101, r: 90, facing: 6 }];
    const game = aloft(range({ target: { lost: 50, critical: 9, crew: [] }, others }), 'flyer', 1);
    // It is 10 m away and 12 m up.
    game.run({ type: 'edit', subject: { kind: 'house' }, path: ['lowMetres'], value: 12 });
    hit(game, 'hull').roll(1).roll(7, 7).roll(20).roll(9);
    expect(sheetOf(game, 'flyer')).toMatchObject({ lastHit: 'rear', lost: 9 + 6 - 10 - 4 });
  });

  test.each(['openTopped', 'bike'])('10: with the %s trait, a Dodge leaps clear for 1d10+6 instead', (trait) => {
    const game = hull(10, { ...TOUGH, traits: { [trait]: true } })
      .roll(35, 36)
      .roll(1, 2)
      .roll(5)
      .roll(10, 10);
    const leapt = game.state.all('unit').find(({ name }) => name === 'target’s Driver');
    expect([wounds(game), leapt.sheet.crew[0].lost, game.prompt]).toEqual([[10], 4, undefined]);
  });

  test('10: someone who is Stunned cannot leap clear', () => {
    const game = hull(10, { traits: { openTopped: true }, crew: { 1: { state: { stunned: 2 } } } });
    expect(game.roll(1).prompt.question).toMatchObject({ title: 'target: the fireball', dice: [10, 10] });
  });

  test('a total past 10 reads as 10, and a wreck takes no more', () => {
    const game = hull(14, { crew: [] }, { weapon: { storm: true } }).roll(1, 1);
    expect([game.log().filter((line) => line.includes('critical')), game.prompt]).toEqual([
      ['target: it blows apart: Hull critical 10'],
      undefined,
    ]);
  });
});

/** Fails every test and rolls low, and gives what else came of a critical. */
function sideEffects(game) {
  const tested = game.prompt?.question.title.endsWith('keeping control');
  while (game.prompt) game.roll(...game.prompt.question.dice.map((sides) => (sides === 100 ? 100 : 1)));
  const { control, burning } = sheet(game).harm;
  const effects = [
    control === 'lost' && (tested ? 'test' : 'skid'),
    burning > 0 && 'fire',
    state(game, 'fatigue')[0] > 0 && 'crew',
  ];
  return effects.filter(Boolean).join();
}

test.each([
  [1, 'working', 'fast', ''],
  [2, 'working', 'cruising', ''],
  [3, 'working', 'fast', 'test'],
  [4, 'impaired', 'cruising', ''],
  [5, 'impaired', 'fast', 'test'],
  [6, 'impaired', 'fast', 'skid'],
  [7, 'locked', 'fast', 'test'],
  [8, 'locked', 'fast', 'skid'],
  [9, 'destroyed', 'fast', 'skid'],
  [10, 'destroyed', 'stationary', 'fire'],
])('Motive Systems %i, at Fast: they are %s, and it is at %s; also “%s”', (row, motive, band, also) => {
  const game = critical('motive', row, { target: at('fast', 15) });
  expect(sideEffects(game)).toBe(also);
  expect(sheet(game)).toMatchObject({ motion: { band }, harm: { motive, jolted: row === 1 || row === 3 ? 2 : 0 } });
});

test.each([
  [3, 30 - 10, 'fast'],
  [5, 30 - 10, 'cruising'],
  [7, 30 - 10, 'slow'],
])('Motive Systems %i: an Operate test against %i keeps control, at %s', (row, needs, band) => {
  const game = critical('motive', row, { target: at('fast', 15) }).roll(needs);
  expect([game.lastSum().total.value, sheet(game).harm.control, sheet(game).motion.band]).toEqual([
    needs,
    'kept',
    band,
  ]);
});

test('damaged Motive Systems cap the bands on offer', () => {
  const steer = (row) =>
    untilTurnOf(critical('motive', row, { target: at(row === 4 ? 'cruising' : 'stationary', 0) }), 'target').offer(
      'target',
      'steer',
    );
  expect(steer(4).input.gaits.map(({ id }) => id)).toEqual(['cruising', 'slow']);
  expect(steer(9).refusal).toBe('Immobile');
});

describe.each([
  [
    'weapon',
    'hull',
    [
      'jolted',
      'jammed',
      'impaired',
      'jammed crew',
      'locked',
      'locked crew',
      'destroyed',
      'destroyed crew',
      'destroyed fire',
      'destroyed fire',
    ],
  ],
  [
    'turret',
    'turret',
    [
      'jolted',
      'jammed',
      'impaired',
      'jolted crew',
      'locked',
      'locked crew',
      'locked fire',
      'destroyed',
      'destroyed crew',
      'destroyed fire',
    ],
  ],
])('on a %s', (location, mounting, rows) => {
  const hardpoints = [mount(mounting, { name: 'Main', range: 200 }, { facing: 'rear' })];
  const struck = (row, more = []) => critical(location, row, { target: { hardpoints: [...hardpoints, ...more] } });

  test.each(rows.map((result, index) => [index + 1, result]))('%i: %s', (row, result) => {
    const game = struck(row);
    const also = sideEffects(game);
    const [{ state, jolted }] = sheet(game).hardpoints;
    expect(`${jolted > 0 ? 'jolted' : state} ${also}`.trim()).toBe(result);
  });

  test('jolted is −10 to hit, impaired is −20, and destroyed cannot fire', () => {
    const turnAfter = (row) => untilTurnOf(struck(row), 'target');
    expect([termOf(turnAfter(1), 'jolted'), termOf(turnAfter(3), 'impaired')]).toEqual([-10, -20]);
    expect(shotBack(turnAfter(location === 'turret' ? 8 : 7)).refusal).toBe('Destroyed');
  });

  test('a coaxial gun shares its main gun’s fate', () => {
    const game = struck(5, [mount('coaxial', {}, { mainGun: 'Main' })]);
    if (game.prompt) game.roll(1);
    expect(sheet(game).hardpoints.map(({ state }) => state)).toEqual(['locked', 'locked']);
  });
});

test('the GM can change a row of these tables', () => {
  const game = range({ target: { lost: 50 } });
  game.run({ type: 'edit', subject: { kind: 'house' }, path: ['motive', 0, 'also'], value: 'fire' });
  expect(sheet(hit(game, 'motive').roll(1)).harm.burning).toBe(1);
});
