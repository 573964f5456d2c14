import { describe, expect, test } from 'vitest';
import { advise } from '../../src/autopilot/advise';
import { distancesTo } from '../../src/autopilot/distances';
import { Pilot } from '../../src/autopilot/pilot';
import { HEXES_A_BAND } from '../../src/rules/road-chase/task';
import { arena, gap, offersIn, play, rams, victimsOf } from '../support/autopilot';
import { chase } from '../support/chase';
import { lose } from '../support/damage-track';
import { aloft, at, mount, set, wall } from '../support/speed-bands';
import { ahead } from '../support/table';

const [bands, track, segments] = ['speed bands', 'damage track', 'segments'].map(arena);
const ATTACK = { kind: 'attack' };

describe('a blast', () => {
  const PARKED = { characteristics: { agility: '0' }, hardpoints: [mount('turret', { dice: 4, blast: 20 })] };
  const scene = (east, ...more) =>
    bands([{ id: 'a', template: 'truck', sheet: PARKED }, { id: 'b', template: 'pickup', east }, ...more]);
  const beside = (side) => ({ id: 'c', template: 'tank', east: 8, south: 1, side });

  test('is fired where it catches only enemies', () => {
    expect(victimsOf(play(scene(8, beside('foe')), ATTACK))).toHaveLength(1);
  });

  test.each([
    ['the shooter', () => scene(1)],
    ['a friend', () => scene(8, beside('party'))],
    ['a neutral', () => scene(8, beside('neutral'))],
  ])('is neither suggested nor fired where it would catch %s', (_, open) => {
    const game = open();
    const order = { kind: 'attack', target: 'b' };
    expect(game.offer('a', 'attack').input.targets.some(({ refusal }) => !refusal)).toBe(true);
    expect(advise(game.state, game.ruleset, 'a', order).offer.id).toBe('end-turn');
    expect(victimsOf(play(game, order))).toEqual([]);
  });
});

describe('when it is about to be run down, and cannot dodge', () => {
  function fires(side, order, reactions) {
    const game = bands([
      { id: 'b', template: 'rig', side, sheet: at('slow', 5, 5) },
      { id: 'a', template: 'pickup', east: 3, side: 'foe', sheet: { characteristics: { agility: '0' } } },
    ]);
    game.run({ type: 'order', units: ['a'], order }).run({ type: 'reactions', unit: 'a', reactions });
    game.move('b', 'run-down', 'slow', ahead(4));
    while (game.prompt) {
      const { command, seat } = new Pilot(game.ruleset).next(game.state, game.unit('a'), order);
      game.run(command, seat);
    }
    return game.log().some((line) => /^a.* fires/.test(line));
  }

  test.each(['ask', 'always'])('with reactions on %s, it fires on an enemy, unless it is fleeing', (reactions) => {
    expect(fires('party', ATTACK, reactions)).toBe(true);
    expect(fires('party', { kind: 'flee' }, reactions)).toBe(false);
  });

  test.each(['foe', 'neutral'])('it does not fire on a %s that is no enemy', (side) => {
    expect([fires(side, ATTACK, 'ask'), fires(side, ATTACK, 'always')]).toEqual([false, false]);
  });
});

describe('in speed bands', () => {
  test('a gunner with time to spare aims, and then fires', () => {
    const game = bands([
      { id: 'a', template: 'pickup' },
      { id: 'b', template: 'rig', east: 10 },
    ]);
    expect(offersIn(play(game, ATTACK)).join()).toContain('1 aim-1,attack');
  });

  test('it floors it after a distant quarry, and not after a near one', () => {
    const [far, near] = [45, -30].map((east) =>
      bands([
        { id: 'a', template: 'car', east: -40, sheet: at('slow', 5, 5) },
        { id: 'b', template: 'rig', east },
      ]),
    );
    expect(offersIn(play(far, { kind: 'pursue' }))).toContain('floor-it');
    expect(offersIn(play(near, { kind: 'pursue' }))).not.toContain('floor-it');
  });

  const flight = (scenery) =>
    bands(
      [
        { id: 'a', template: 'flyer' },
        { id: 'b', template: 'car', east: 8 },
      ],
      scenery,
    );

  test('a flyer climbs over a long wall to reach its quarry', () => {
    const game = flight([wall([54, 5], [54, 95], { integrity: 999 }, 1)]);
    expect(offersIn(play(game, { kind: 'pursue' }))).toContain('climb');
  });

  test('a flyer comes down to ram', () => {
    const steps = play(aloft(flight(), 'a', 1), { kind: 'ram' });
    expect([steps[0].offer, rams(steps)]).toEqual(['descend', true]);
  });
});

describe('on Attack', () => {
  test.each([
    ['speed bands', 'rifleman', 'tank'],
    ['damage track', 'rifleman', 'tank'],
  ])('under %s, a %s that cannot harm a %s leaves the map', (title, template, mark) => {
    const game = arena(title)([
      { id: 'a', template, east: 35 },
      { id: 'b', template: mark, east: 25 },
    ]);
    expect(victimsOf(play(game, ATTACK, 4))).toEqual([]);
    expect(game.unit('a').present).toBe(false);
  });

  test('it passes by an enemy that it cannot harm, for one that it can', () => {
    const game = track([
      { id: 'a', template: 'rifleman' },
      { id: 'b', template: 'tank', east: -5 },
      { id: 'c', template: 'rifleman', east: 45 },
    ]);
    expect(new Set(victimsOf(play(game, ATTACK, 2)))).toEqual(new Set('c'));
    expect(gap(game, 'c')).toBeLessThan(45);
  });

  test('a vehicle that has lost its gun rams', () => {
    const game = track([
      { id: 'a', template: 'scout' },
      { id: 'b', template: 'car', east: 30 },
    ]);
    expect(rams(play(lose(game, 'a', 0, 'weapons'), ATTACK, 3))).toBe(true);
  });
});

test.each(['attack', 'hold'])('a craft on %s keeps itself in the air', (kind) => {
  const game = segments([
    { id: 'a', template: 'kestrel' },
    { id: 'b', template: 'bombard', east: 4 },
  ]);
  play(game, { kind }, 3);
  expect(game.unit('a').sheet.state.flight).toBe('flying');
});

test('after a crash it turns away, and does not hit the same wreck again', () => {
  const wreck = { id: 'b', q: 3, sheet: { vehicle: { destroyed: true }, rider: null } };
  const game = chase({ units: [{ id: 'a', speed: 3 }, wreck] }).act('a', 'mandatory');
  while (game.prompt) {
    const { command, seat } = new Pilot(game.ruleset).next(game.state, game.unit('a'), ATTACK);
    game.run(command, seat);
  }
  expect(game.log().join()).toContain('a crashes into b');
  expect(game.unit('a').pose.heading).not.toBe(90);
});

test('on a road, Ram takes a ram at the very end of its Advance', () => {
  // At Speed 2, the mandatory move and the Advance are each two range bands.
  const game = chase({
    units: [
      { id: 'a', speed: 2 },
      { id: 'b', q: 4 * HEXES_A_BAND },
    ],
  });
  expect(offersIn(play(game, { kind: 'ram' })).slice(0, 2)).toEqual(['mandatory', 'ram']);
});

test('far from its quarry and near an edge, it stays on the map', () => {
  const game = bands([
    { id: 'a', template: 'walker', east: -48 },
    { id: 'b', template: 'rig', east: 45 },
  ]);
  play(game, { kind: 'pursue' }, 2);
  expect(game.unit('a').present).toBe(true);
  expect(gap(game)).toBeLessThan(90);
});

describe('the crew of a vehicle that cannot move', () => {
  const screen = [wall([54, 5], [54, 95], {}, 1)];
  const getsOut = (game) => offersIn(play(game, ATTACK, 11)).some((id) => /leave|get-out/.test(id));

  test('gets out in the end under speed bands, if it has nobody to fire at', () => {
    const stuck = { id: 'a', template: 'walker', sheet: { characteristics: { agility: '0' } } };
    expect(getsOut(bands([stuck, { id: 'b', template: 'rig', east: 8 }], screen))).toBe(true);
  });

  test('gets out in the end under segments, if it has nobody to fire at', () => {
    const game = segments(
      [
        { id: 'a', template: 'warden' },
        { id: 'b', template: 'bombard', east: 8 },
      ],
      screen,
    );
    const drive = game.unit('a').sheet.equipment.findIndex(({ kind }) => kind === 'drive');
    expect(getsOut(set(game, 'a', `equipment.${drive}.destroyed`, true))).toBe(true);
  });
});

describe('a fight that has stalled', () => {
  const inRound = (game, round) => {
    game.state.apply([{ kind: 'fight', id: '', after: { ...game.state.fight, round } }]);
    return game;
  };

  test('a tank that is wedged against a wreck, with its quarry behind that, backs away from round 17', () => {
    const game = track([
      { id: 'a', template: 'tank' },
      { id: 'b', template: 'pickup', east: 7, south: -7, sheet: { topSpeed: 0 } },
      { id: 'wreck', template: 'truck', south: 30 },
      { id: 'friend', template: 'truck', south: -30, side: 'party' },
    ]);
    const place = (unit, x, y, heading) => game.run({ type: 'place', unit, at: { x, y, heading } });
    place('a', 50.5, 50.5, 45);
    place('wreck', 54.5, 47.5, 135);
    place('friend', 45.5, 49.5, 45);
    game.act('wreck', 'deal-damage', { kind: 'form', values: { type: 'major', levels: 100 } });
    expect(offersIn(play(inRound(game, 16), ATTACK))).toEqual(['end-turn']);
    play(inRound(game, 17), ATTACK);
    expect(game.log().at(-1)).toMatch(/^a reverses/);
    const straight = gap(game);
    const round = distancesTo(game.state, game.unit('a'), game.unit('b').pose, [game.unit('wreck')]);
    expect(round(game.unit('a').pose)).toBeGreaterThan(straight + 2);
  });

  test.each([
    [9, false],
    [10, true],
  ])('a stranded crew with nobody that it can hurt: in round %i, abandoning is %s', (round, abandons) => {
    const game = track([
      { id: 'a', template: 'truck', sheet: { topSpeed: 0 } },
      { id: 'b', template: 'tank', east: 20 },
    ]);
    play(inRound(game, round), ATTACK);
    expect(game.ruleset.canAct(game.unit('a'))).toBe(!abandons);
  });
});
