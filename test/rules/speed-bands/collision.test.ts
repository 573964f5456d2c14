import { describe, expect, test } from 'vitest';
import { overlap } from '../../../src/geometry/polygon';
import { outlineAt } from '../../../src/geometry/pose';
import { speedBands } from '../../../src/rules/speed-bands';
import { collisionBlow } from '../../../src/rules/speed-bands/collision';
import { conditionOf } from '../../../src/rules/speed-bands/public-sheet';
import { templateOf } from '../../../src/rules/speed-bands/templates';
import { aloft, at, fight, laid, mount, optionsOf, person, set, wall } from '../../support/speed-bands';
import { ahead, turn } from '../../support/table';

const RAMMER = {
  size: 8,
  armour: { front: 20 },
  characteristics: { toughness: '50' },
  integrity: 99,
  crew: { 0: { skills: { tracked: 0 } } },
  ...at('fast', 15),
};
const VICTIM = {
  size: 6,
  armour: { left: 10, right: 10 },
  characteristics: { toughness: '40' },
  integrity: 99,
  hardpoints: [],
  crew: [person('Driver', 'operator')],
};

/** A Size 8 tank at Fast, about to drive north into the right side of a buggy. */
function ram({ victim = {}, rammer = {}, gap = 8, template = 'buggy', ...options } = {}) {
  const units = [
    { id: 'tank', sheet: { ...RAMMER, ...rammer } },
    {
      id: 'victim',
      template,
      r: 100 - gap,
      facing: 2,
      sheet: template === 'buggy' ? laid(VICTIM, victim) : victim,
    },
  ];
  return fight({ ...options, units }).typeDice();
}

const runDown = (game, cells = 15) => game.move('tank', 'run-down', 'fast', ahead(cells));
const lost = (game, id) => game.unit(id).sheet.lost;
const touching = (game) =>
  overlap(...['tank', 'victim'].map((id) => outlineAt(game.unit(id).footprint, game.unit(id).pose)));

test.each([
  [1, 1, [1, 2, 3, 4], [0, 0, 1, 2]],
  [4, 1, [1, 2, 3, 4], [0, 0, 1, 2]],
  [5, 2, [2, 4, 6, 8], [0, 0, 2, 4]],
  [6, 2, [2, 4, 6, 8], [0, 0, 2, 4]],
  [7, 3, [3, 6, 9, 12], [0, 0, 3, 6]],
  [8, 3, [3, 6, 9, 12], [0, 0, 3, 6]],
  [9, 4, [5, 10, 15, 20], [0, 0, 4, 8]],
  [10, 4, [5, 10, 15, 20], [0, 0, 4, 8]],
])('the collision table: Size %i deals %id10', (size, dice, bonuses, penetrations) => {
  const blows = ['slow', 'cruising', 'fast', 'maximum'].map((band) => collisionBlow(size, band, 10));
  expect(blows.map((blow) => [blow.dice, blow.bonuses[0].value, blow.penetration - 10])).toEqual(
    bonuses.map((bonus, band) => [dice, bonus, penetrations[band]]),
  );
});

test('a failed test uses the size row below, and the first row stays', () => {
  expect([4, 5, 8, 10].map((size) => collisionBlow(size, 'slow', 10, true).dice)).toEqual([1, 1, 2, 3]);
});

describe('Size 8 at Fast, front AP 20, into a Size 6 side with AP 10 and TB 4', () => {
  test.each([
    ['m', 23],
    ['dm', 2],
  ])('dice 5 6 7 are 27 at Pen 23: 23 Integrity, pushed on a %s map by %i', (scale, pushed) => {
    const game = runDown(ram({ scale, gap: 14 })).roll(30);
    expect(game.prompt.question.detail).toBe('3d10+9, Pen 23');
    game.roll(5, 6, 7);
    expect([lost(game, 'victim'), game.unit('victim').sheet.lastHit]).toEqual([23, 'right']);
    expect(game.stance('victim')).toEqual({ q: 100, r: 86 - pushed, facing: 2 });
    expect([game.stance('tank').r, game.unit('tank').sheet.motion.band, lost(game, 'tank')]).toEqual([85, 'fast', 0]);
  });

  test('with the test failed, dice 5 6 are 17 at Pen 11: 13 Integrity', () => {
    const game = runDown(ram()).roll(31);
    expect(game.prompt.question.detail).toBe('2d10+6, Pen 11');
    expect(lost(game.roll(5, 6), 'victim')).toBe(13);
  });

  test('a coast strikes with full force, and no test', () => {
    const game = ram();
    expect(game.offer('tank', 'end-turn').warning).toBe('tank will coast into victim.');
    expect(lost(game.act('tank', 'end-turn').roll(5, 6, 7), 'victim')).toBe(23);
    expect(game.state.fight.active).toBe('victim');
  });

  test('a victim that is still in the way after the push is struck once, and goes to the nearest cell off the path', () => {
    const game = runDown(ram()).roll(30).roll(5, 6, 7);
    const { q, r } = game.stance('victim');
    expect([Math.abs(q - 100), r, lost(game, 'victim'), game.prompt]).toEqual([1, 90, 23, undefined]);
  });

  test('a push ends at the first obstacle', () => {
    const game = runDown(ram({ scale: 'm', gap: 18, features: [wall([90, 76], [110, 76])] }))
      .roll(30)
      .roll(5, 6, 7);
    expect(game.stance('victim').r).toBe(77);
  });

  test('the preview gives the expected damage before anything is rolled', () => {
    const game = ram();
    const { choice } = game.moveCommand('tank', 'run-down', 'fast', ahead(15));
    const [impact] = speedBands.previewMove(
      game.state,
      game.unit('tank'),
      game.offer('tank', 'run-down'),
      choice,
    ).impacts;
    // 3d10 + 9 − 4 has a mean of 21.5, and 2d10 + 6 − 4 of 13.
    expect(impact.title).toBe('Hits victim, right');
    expect(impact.lines[0].text).toMatch(/^3d10\+9, Pen 23: about 2[12] damage \(8–35\)$/);
    expect(impact.lines[1].text).toBe('If the test fails (70%): about 13 damage (4–22)');
  });
});

describe('against an equal or larger vehicle', () => {
  const heavy = (rammer) =>
    runDown(ram({ victim: { size: 9 }, rammer }))
      .roll(30)
      .roll(1, 1, 1);

  test('the rammer takes the target’s row at its own band, and stops dead if hurt', () => {
    const game = heavy();
    expect(game.prompt.question.detail).toBe('4d10+15, Pen 14');
    // 4 + 15, less 20 − 14 of armour and 5 of toughness.
    expect(lost(game.roll(1, 1, 1, 1), 'tank')).toBe(8);
    expect([game.stance('tank').r, game.unit('tank').sheet.motion.band]).toEqual([93, 'stationary']);
  });

  test('an unhurt rammer drops one band, and its move still ends on the last whole cell', () => {
    const game = heavy({ characteristics: { toughness: '190' } }).roll(1, 1, 1, 1);
    expect([game.stance('tank').r, game.unit('tank').sheet.motion.band]).toEqual([93, 'cruising']);
  });
});

describe('a wall', () => {
  const intoWall = (material, rammer) =>
    runDown(ram({ gap: 40, rammer, features: [wall([95, 95], [105, 95], material)] }))
      .roll(30)
      .roll(5, 6, 7);

  test('that is destroyed leaves rubble, and is driven through', () => {
    const game = intoWall({ integrity: 23 });
    expect([game.stance('tank').r, game.state.get('feature', 'wall').material.damage]).toEqual([85, 23]);
  });

  test('that is smaller is driven through, however much it could take', () => {
    const game = intoWall({ integrity: 999, size: 7 });
    expect([game.stance('tank').r, game.log().at(-1)]).toEqual([85, 'tank hits Wall: Smashed']);
  });

  test('of equal size that survives ends the move', () => {
    const game = intoWall({ integrity: 24, size: 8 }).roll(1, 1, 1);
    expect([game.stance('tank').r, game.prompt]).toEqual([95, undefined]);
  });

  test('that is large hits back with no speed bonus and its TB added to Pen', () => {
    const game = intoWall({ size: 9 });
    expect(game.prompt.question.detail).toBe('4d10, Pen 14');
    game.roll(3, 3, 3, 2);
    expect([lost(game, 'tank'), game.stance('tank').r, game.unit('tank').sheet.motion.band]).toEqual([
      0,
      85,
      'cruising',
    ]);
  });

  test('that is destroyed still stops a rammer that it hurt', () => {
    const game = intoWall({ size: 9 }).roll(3, 3, 3, 3);
    expect([lost(game, 'tank'), game.stance('tank').r, game.unit('tank').sheet.motion.band]).toEqual([
      1,
      95,
      'stationary',
    ]);
  });

  test('that is thin cannot be tunnelled through on a diagonal', () => {
    const game = ram({
      gap: 40,
      rammer: { length: 1, width: 1 },
      features: [wall([101, 95], [106, 100], { integrity: 999, size: 8 }, 0.001)],
    });
    game
      .move('tank', 'run-down', 'fast', [turn(1), ...ahead(10)])
      .roll(30)
      .roll(1, 1, 1)
      .roll(1, 1, 1);
    expect(game.stance('tank')).toEqual({ q: 102, r: 98, facing: 1 });
  });

  test('stops the nearer of two things in one step first', () => {
    const game = runDown(ram({ gap: 5, features: [wall([95, 96], [105, 96], { integrity: 999, size: 8 })] }))
      .roll(30)
      .roll(5, 6, 7)
      .roll(1, 1, 1);
    expect([lost(game, 'victim'), game.stance('tank').r]).toEqual([0, 96]);
  });
});

describe('the victim', () => {
  const ARMED = {
    ...at('slow', 3),
    characteristics: { agility: '60' },
    hardpoints: [mount('turret', { bonus: 200, penetration: 99, range: 99 })],
  };

  test('may Jink at Operate with its speed modifier, and is then unharmed off the path', () => {
    const game = runDown(ram({ victim: ARMED }));
    expect(optionsOf(game)).toEqual(['dodge', '0.mount0', 'none']);
    game.choose('dodge').roll(50);
    expect(game.lastSum().total.value).toBe(60 + 10);
    expect([lost(game, 'victim'), game.unit('victim').sheet.crew[0].turn.reaction, game.stance('tank').r]).toEqual([
      0,
      false,
      85,
    ]);
    expect(Math.abs(game.stance('victim').q - 100)).toBe(1);
  });

  test('that fails to Jink is struck, with no free attack', () => {
    expect(
      lost(
        runDown(ram({ victim: ARMED }))
          .choose('dodge')
          .roll(71)
          .roll(30)
          .roll(5, 6, 7),
        'victim',
      ),
    ).toBe(23);
  });

  test('cannot Jink when Stationary, or without its reaction', () => {
    expect(optionsOf(runDown(ram({ victim: { ...ARMED, ...at('stationary', 0) } })))).toEqual(['0.mount0', 'none']);
    expect(optionsOf(runDown(set(ram({ victim: ARMED }), 'victim', 'crew.0.turn.reaction', false)))).toEqual([
      '0.mount0',
      'none',
    ]);
  });

  test('may attack first, and a rammer that is wrecked by it hits nothing', () => {
    const game = runDown(ram({ victim: ARMED, rammer: { size: 7, crew: { 0: { skills: { tracked: 30 } } } } }))
      .choose('0.mount0')
      .roll(1)
      .choose('none')
      .roll(20)
      .roll(5);
    // It blows apart: the fireball for three, and a blast that reaches nobody.
    game.roll(1, 1, 1, 1, 1, 1).roll(1, 1);
    expect([lost(game, 'victim'), game.stance('tank').r, game.prompt]).toEqual([0, 93, undefined]);
    expect([game.unit('tank').sheet.motion.band, game.state.fight.order]).toEqual(['stationary', ['victim']]);
  });

  test('that shoots away the rammer’s Motive Systems stops it short', () => {
    const game = runDown(ram({ victim: ARMED }))
      .choose('0.mount0')
      .roll(1)
      .choose('none')
      .roll(90)
      .roll(5);
    expect([lost(game, 'victim'), game.stance('tank').r, game.prompt]).toEqual([0, 93, undefined]);
  });

  test('that sends a rammer into Freefall from High ends its move', () => {
    const game = aloft(aloft(ram({ victim: ARMED, rammer: { drive: 'flyer' } }), 'tank', 2), 'victim', 2);
    runDown(game).choose('0.mount0').roll(1).choose('none').roll(90).roll(5).choose('stay').roll(5);
    expect([game.stance('tank'), game.prompt]).toEqual([{ q: 100, r: 93, facing: 2 }, undefined]);
  });

  test.each([
    ['always', 'victim: Jink'],
    ['never', 'tank: Run Down test'],
  ])('with the standing answer “%s” is not asked', (reactions, next) => {
    const game = ram({ victim: ARMED }).run({ type: 'reactions', unit: 'victim', reactions });
    expect(runDown(game).prompt.question.title).toBe(next);
  });

  test('on foot is down at 0 Wounds', () => {
    const game = runDown(ram({ template: 'rifleman' }))
      .choose('none')
      .roll(30)
      .roll(5, 6, 7);
    expect(game.log()).toContain('victim is out of the fight: Down');
  });
});

test.each(Array.from({ length: 25 }, (_, index) => index + 1))(
  'a blocker %i m off is met at first touch, with no overlap',
  (room) => {
    // Two 4 m hulls whose centres are 4 apart just touch.
    const game = fight({
      scale: 'm',
      units: [
        { id: 'tank', sheet: { ...RAMMER, length: 4, ...at('maximum', 30) } },
        {
          id: 'victim',
          r: 96 - room,
          sheet: { length: 4, size: 10, characteristics: { toughness: '199' }, armour: { rear: 200 }, hardpoints: [] },
        },
      ],
    }).act('tank', 'end-turn');
    expect([game.stance('tank').r, game.stance('victim').r, touching(game)]).toEqual([100 - room, 96 - room, false]);
    expect(game.log()).toContain('tank hits victim, rear: No damage');
  },
);

test('a long vehicle cannot swing its tail through a wall', () => {
  const game = fight({
    scale: 'm',
    features: [wall([98, 101], [98, 104])],
    units: [{ id: 'rig', template: 'rig', sheet: at('slow', 3, 10) }],
  });
  const steer = (by) => game.attempt(game.moveCommand('rig', 'steer', 'slow', [turn(by), ...ahead(1)]));
  expect(steer(2)).toBe('That path hits Wall, and a safe move exists.');
  expect(steer(-1)).toBeUndefined();
});

test('damage past 0 Integrity is a running total of Critical Damage, and its result is logged', () => {
  const game = runDown(ram({ victim: { integrity: 20, critical: 2 } }))
    .roll(30)
    .roll(5, 6, 7)
    .roll(50)
    .roll(3);
  expect(game.unit('victim').sheet).toMatchObject({ lost: 20, critical: 5 });
  expect(game.log()).toContain('victim: plating falls away: Hull critical 5');
});

test('more than half of Integrity, rounded up, is heavy damage', () => {
  const conditions = [
    [40, 20],
    [40, 21],
    [41, 21],
  ].map(([integrity, lost]) => conditionOf({ ...templateOf('tank').sheet, integrity, lost }));
  expect(conditions).toEqual(['light', 'heavy', 'light']);
});

test('only things at one altitude collide', () => {
  const game = ram().edit('victim', 'altitude', 1, 'profile').act('tank', 'end-turn');
  expect([game.stance('tank').r, game.prompt]).toEqual([85, undefined]);
});
