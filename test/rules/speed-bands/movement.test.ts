import { describe, expect, test } from 'vitest';
import { BANDS, bandRange, bandTopsFor } from '../../../src/rules/speed-bands/bands';
import { turningLength } from '../../../src/rules/speed-bands/steering';
import { at, attack, fight, person } from '../../support/speed-bands';
import { ahead, turn } from '../../support/table';

const gaitsOf = (game, unit = 'tank') => game.offer(unit, 'steer').input.gaits.map(({ id }) => id);
const alone = (sheet, options = {}) => fight({ ...options, units: [{ id: 'tank', sheet }] });
const refusal = (game, gait, steps) => game.attempt(game.moveCommand('tank', 'steer', gait, steps));

test('Agility 40 and Movement Modifier 6 give bands of 1–10, 10–15, 15–20 and 20–30', () => {
  const ranges = BANDS.slice(1).map((band) => Object.values(bandRange(bandTopsFor(4 + 6), band)));
  expect(ranges).toEqual([
    [1, 10],
    [10, 15],
    [15, 20],
    [20, 30],
  ]);
});

test('turning length is the vehicle’s length plus 2 m a band above Slow, and 1 on dm maps', () => {
  expect([4, 5, 6, 7, 8, 9, 10].map((size) => turningLength(size, 'slow', 'm', 2))).toEqual([1, 1, 2, 4, 6, 8, 10]);
  expect(BANDS.slice(1).map((band) => turningLength(8, band, 'm', 2))).toEqual([6, 8, 10, 12]);
  expect(turningLength(10, 'maximum', 'dm', 2)).toBe(1);
});

describe('the page’s battletank, ready-made', () => {
  /** Steer 6, coast 6, Floor It at +10 to 20, and then a hit from a pickup's gun. Its Driver has Operate +10. */
  function hitAtFast(prepare = (game) => game) {
    const units = [{ id: 'tank' }, { id: 'gun', template: 'pickup', r: 58, facing: 4 }];
    const game = prepare(fight({ units })).typeDice();
    const nextRound = () => game.act('tank', 'end-turn').act('gun', 'end-turn');
    game.move('tank', 'steer', 'slow', ahead(6));
    expect([nextRound().stance('tank').r, nextRound().stance('tank').r]).toEqual([94, 88]);
    expect(game.act('tank', 'floor-it').roll(60).lastSum().total.value).toBe(40 + 10 + 10);
    expect(game.move('tank', 'steer', 'fast', ahead(20)).act('tank', 'end-turn').stance('tank').r).toBe(68);
    attack(game, 'gun', '1.mount0:standard', 'tank').roll(1);
    expect(game.lastSum().terms).toContainEqual({ label: 'its speed', value: -10 });
    return game;
  }

  test('is offered a Jink at −10, so against 40', () => {
    const game = hitAtFast().choose('dodge').roll(40);
    expect(game.lastSum().terms.map(({ value }) => value)).toEqual([40, 10, -10]);
    expect([game.unit('tank').sheet.lost, game.prompt]).toEqual([0, undefined]);
  });

  test('has no Jink under the house rule that takes off its size', () => {
    const rule = { type: 'edit', subject: { kind: 'house' }, path: ['sizeHindersJink'], value: true };
    expect(hitAtFast((game) => game.run(rule)).prompt.question.title).toBe('Hit location on tank');
  });
});

describe('a second maneuver', () => {
  const steered = (template = 'tank') =>
    fight({ units: [{ id: 'tank', template, sheet: at('slow', 5) }] }).move('tank', 'steer', 'cruising', ahead(12));
  const sheet = (game) => game.unit('tank').sheet;

  test.each([
    ['speed-up', 'fast', 15],
    ['slow-down', 'slow', 10],
  ])('to %s is a Half Action that moves nothing, and it then coasts at %s', (offer, band, cells) => {
    const game = steered().act('tank', offer);
    expect([sheet(game).motion.band, sheet(game).crew[0].turn.halfActions]).toEqual([band, 0]);
    expect(game.offer('tank', offer)).toBeUndefined();
    expect(game.act('tank', 'end-turn').stance('tank').r).toBe(88);
    expect(game.act('tank', 'end-turn').stance('tank').r).toBe(88 - cells);
  });

  test('may change altitude and band for its one Half Action, and there is no third', () => {
    const game = steered('skimmer').act('tank', 'climb').act('tank', 'speed-up');
    expect([game.unit('tank').pose.altitude, sheet(game).motion.band, game.stance('tank').r]).toEqual([1, 'fast', 88]);
    expect([game.offer('tank', 'climb').refusal, game.offer('tank', 'speed-up')]).toEqual([
      'No actions left',
      undefined,
    ]);
  });

  test('is not paid for by the first one’s climb', () => {
    const game = fight({ units: [{ id: 'tank', template: 'skimmer' }] }).act('tank', 'climb');
    game.move('tank', 'steer', 'slow', ahead(2)).act('tank', 'speed-up');
    expect(sheet(game).crew[0].turn.halfActions).toBe(0);
  });

  test('cannot pass the top band, or speed up in reverse', () => {
    const fastest = alone(at('maximum', 20)).move('tank', 'steer', 'maximum', ahead(20));
    const backing = alone({}).move('tank', 'steer', 'reverse', [{ kind: 'reverse' }]);
    expect([fastest, backing].map((game) => game.offer('tank', 'speed-up').refusal)).toEqual([
      'At its top speed',
      'Not in reverse',
    ]);
  });
});

describe('Steer', () => {
  test.each([
    ['stationary', ['slow', 'reverse']],
    ['slow', ['slow', 'stationary', 'cruising']],
    ['cruising', ['cruising', 'slow', 'fast']],
    ['maximum', ['maximum', 'fast']],
  ])('from %s goes at most one band up or down', (band, gaits) => {
    expect(gaitsOf(alone(at(band, 0)))).toEqual(gaits);
  });

  test('is a Half Action, and the only move of the round', () => {
    const game = alone(at('slow', 5)).move('tank', 'steer', 'slow', ahead(3));
    expect(game.unit('tank').sheet.crew[0].turn.halfActions).toBe(1);
    expect(refusal(game, 'slow', ahead(3))).toBe('Already moved');
    expect(game.act('tank', 'end-turn').stance('tank').r).toBe(97);
  });

  test('stores the band, which the distance alone cannot tell', () => {
    expect(alone(at('slow', 5)).move('tank', 'steer', 'cruising', ahead(10)).unit('tank').sheet.motion.band).toBe(
      'cruising',
    );
  });

  test('in reverse is Slow only, coasts backwards, and must stop before going forward', () => {
    const game = alone({})
      .move('tank', 'steer', 'reverse', [{ kind: 'reverse' }, { kind: 'reverse' }])
      .act('tank', 'end-turn');
    expect(gaitsOf(game)).toEqual(['reverse', 'stationary']);
    expect(game.offer('tank', 'floor-it').refusal).toBe('Not in reverse');
    expect(game.act('tank', 'end-turn').stance('tank')).toEqual({ q: 100, r: 104, facing: 0 });
    expect(gaitsOf(game.move('tank', 'steer', 'stationary', []).act('tank', 'end-turn'))).toEqual(['slow', 'reverse']);
  });
});

describe('on a metre map', () => {
  const metres = (sheet) => alone(sheet, { scale: 'm' });

  test('a turn waits for the turning length, and a split turn may be finished to the same side', () => {
    const game = metres(at('slow', 5));
    expect(refusal(game, 'slow', [...ahead(5), turn(1)])).toMatch(/^Step 6 /);
    expect(refusal(game, 'slow', [...ahead(6), turn(1), ...ahead(1), turn(-1)])).toMatch(/^Step 9 /);
    expect(refusal(game, 'slow', [...ahead(6), turn(1), ...ahead(1), turn(1), ...ahead(1), turn(1)])).toMatch(
      /^Step 11 /,
    );
    expect(refusal(game, 'slow', [...ahead(6), turn(1), ...ahead(1), turn(1), ...ahead(1)])).toBeUndefined();
  });

  test('the run carries over, from a coast too, but an unfinished turn does not', () => {
    const game = metres(at('slow', 3))
      .move('tank', 'steer', 'slow', ahead(3))
      .act('tank', 'end-turn')
      .act('tank', 'end-turn');
    game.move('tank', 'steer', 'slow', [turn(1), ...ahead(1)]).act('tank', 'end-turn');
    expect(refusal(game, 'slow', [...ahead(1), turn(1)])).toMatch(/^Step 2 /);
  });

  test('a drift goes up to Movement Modifier metres', () => {
    const drift = (cells) => [{ kind: 'drift', toward: 2 }, ...Array(cells - 1).fill({ kind: 'slide', toward: 2 })];
    const game = metres(at('slow', 5, 6));
    expect(refusal(game, 'slow', drift(7))).toMatch(/^Step 7 /);
    expect(game.move('tank', 'steer', 'slow', drift(6)).stance('tank')).toEqual({ q: 106, r: 100, facing: 0 });
  });

  test('the house rule changes the length added for each band', () => {
    const game = metres(at('cruising', 10));
    const path = [...ahead(7), turn(2), ...ahead(3)];
    expect(refusal(game, 'cruising', path)).toMatch(/^Step 8 /);
    game.run({ type: 'edit', subject: { kind: 'house' }, path: ['turningPerBand'], value: 1 });
    expect(refusal(game, 'cruising', path)).toBeUndefined();
  });
});

describe('Floor It', () => {
  const floored = (band, roll) =>
    alone({ ...at(band, 0), crew: [person('Driver', 'operator')] })
      .typeDice()
      .act('tank', 'floor-it')
      .roll(roll);

  test('passed, goes up to two bands up', () => {
    expect(gaitsOf(floored('slow', 50))).toEqual(['slow', 'cruising', 'fast']);
  });

  test('failed, still steers in the old band, with no action left', () => {
    const game = floored('cruising', 41);
    expect(gaitsOf(game)).toEqual(['cruising']);
    expect(game.move('tank', 'steer', 'cruising', ahead(11)).unit('tank').sheet.crew[0].turn.halfActions).toBe(0);
  });

  test('failed by five degrees is Out of Control', () => {
    expect(floored('cruising', 79).log().at(-1)).toMatch(/Failed, 4 degrees/);
    expect(floored('cruising', 80).log().at(-1)).toMatch(/Out of Control/);
  });

  test('is not for walkers', () => {
    expect(alone({ drive: 'walker' }).offer('tank', 'floor-it').refusal).toBe('Not for walkers');
  });
});

describe('coasting', () => {
  const pair = (crew) =>
    fight({
      units: [
        { id: 'first', q: 90 },
        { id: 'tank', sheet: { ...at('slow', 4), crew } },
      ],
    });

  test('with crew but no Operator happens at the end of their turn, and nobody can steer', () => {
    const game = pair([person('Gunner', 'gunner')]).act('first', 'end-turn');
    expect([game.stance('tank').r, game.offer('tank', 'steer').refusal]).toEqual([100, 'No Operator']);
    expect(game.act('tank', 'end-turn').stance('tank').r).toBe(96);
  });

  test('with nobody aboard is marked as that, though the vehicle is whole', () => {
    const game = pair([]);
    expect(game.ruleset.card(game.state, game.unit('tank'))).toMatchObject({
      status: 'No crew',
      condition: 'No crew, undamaged',
      marks: [{ text: 'No crew' }],
    });
  });

  test('with nobody aboard happens at the start of each round', () => {
    const game = pair([]);
    expect([game.stance('tank').r, game.state.fight.order]).toEqual([96, ['first']]);
    expect(game.act('first', 'end-turn').stance('tank').r).toBe(92);
  });
});

test('a unit about to cross the edge is warned, and is then out of the fight until the GM brings it back', () => {
  const game = fight({
    units: [
      { id: 'tank', r: 2, sheet: at('slow', 6) },
      { id: 'other', q: 90 },
    ],
  });
  expect(game.offer('tank', 'end-turn').warning).toMatch(/off the map/);
  game.act('tank', 'end-turn');
  expect([game.unit('tank').present, game.stance('tank').r, game.state.fight.order]).toEqual([false, -1, ['other']]);
  game.run({ type: 'place', unit: 'tank', at: { x: 50, y: 50, heading: 180 } });
  expect(game.state.fight.order).toEqual(['tank', 'other']);
});

test('a figure walks by the same four distances, with no minimum or turning limit', () => {
  const game = fight({
    scale: 'm',
    units: [{ id: 'walker', template: 'rifleman', sheet: { crew: { 0: { characteristics: { agility: 40 } } } } }],
  });
  expect(game.offer('walker', 'walk').input.gaits.map(({ max }) => max)).toEqual([4, 6, 8, 12]);
  game.move('walker', 'walk', 'half', [turn(4), ...ahead(1), turn(-2), ...ahead(1)]);
  expect([game.stance('walker'), game.unit('walker').sheet.crew[0].turn.halfActions]).toEqual([
    { q: 101, r: 101, facing: 2 },
    1,
  ]);
});
