import { describe, expect, test } from 'vitest';
import { prop } from '../../../../src/world/scenery';
import { duel, north } from '../../../support/segments';
import { ahead, turn } from '../../../support/table';

const flying = (craft = 'kestrel', options = {}) => duel(craft, 'warden', -12, options);
const fly = (game, steps = ahead(6)) => game.move('us', 'move', 'move', steps);
const flight = (game) => game.sheet('us').state.flight;

describe('the straight run', () => {
  test.each([
    [true, ahead(6)],
    [true, [...ahead(2), turn(2), ...ahead(6), turn(-1), ...ahead(3)]],
    [false, ahead(5)],
    [false, [...ahead(5), turn(1), ...ahead(5)]],
    [false, ahead(12)],
  ])('a move must hold 6 hexes in one line: %s for path %#', (legal, steps) => {
    const game = flying();
    expect(game.attempt(game.moveCommand('us', 'move', 'move', steps)) === undefined).toBe(legal);
  });

  test('without it a craft is falling, and a turn later it crashes', () => {
    const game = flying();
    expect(game.offer('us', 'end-turn').warning).toMatch(/start to fall/);
    expect(flight(game.nextRound())).toBe('falling');
    game.act('us', 'end-turn');
    expect([game.condition('us'), game.unit('us').pose.altitude, game.sheet('us').crew[0].crushed]).toEqual([
      'Crashed',
      0,
      true,
    ]);
  });

  test('a falling craft recovers by flying it', () => {
    expect(flight(fly(flying().nextRound()).act('us', 'end-turn'))).toBe('flying');
  });

  test('in space there is none', () => {
    expect(flight(fly(flying('kestrel', { space: true }), ahead(1)).nextRound())).toBe('flying');
  });

  test('jet mode makes the base move 20', () => {
    expect(fly(flying().act('us', 'jet'), ahead(21)).unit('us').pose).toMatchObject(north(21));
  });
});

describe('landing', () => {
  test('it takes a full action and 15 clear hexes, and so does taking off', () => {
    const game = flying();
    expect(game.attempt(game.moveCommand('us', 'land', 'move', ahead(14)))).toMatch(/needs 15/);
    game.move('us', 'land', 'move', ahead(15));
    expect(game.unit('us').pose).toMatchObject({ ...north(15), altitude: 0 });
    expect(game.sheet('us').crew[0].turn.spent).toBe(2);
    game
      .nextRound()
      .move('us', 'take-off', 'move', [turn(3), ...ahead(15)])
      .act('us', 'end-turn');
    expect([flight(game), game.unit('us').pose.altitude]).toEqual(['flying', 1]);
  });

  test.each([1, 15])('a rock on hex %i spoils the runway, though it can be flown over', (hex) => {
    const game = flying('kestrel', { scenery: [prop('rock', [north(hex).x, north(hex).y], 0.8)] });
    expect(game.attempt(game.moveCommand('us', 'land', 'move', ahead(15)))).toBe(
      'A runway needs 15 clear hexes, and Rock is in the way.',
    );
    expect(fly(game).unit('us').pose).toMatchObject(north(6));
  });

  test('landing equipment needs no runway', () => {
    expect(flying('heron').act('us', 'land').unit('us').pose).toMatchObject({ ...north(0), altitude: 0 });
  });
});

describe('damage', () => {
  test.each([
    [{ s2: 30 }, 3],
    [{ s2: 30, s3: 30 }, 5],
  ])('with segments lost %j, staying up needs %i', (damage, needs) => {
    const outcome = (successes) =>
      flight(
        fly(flying('heron', { us: { damage } }))
          .act('us', 'end-turn')
          .score(successes),
      );
    expect([outcome(needs), outcome(needs - 1)]).toEqual(['flying', 'crashed']);
  });

  test('End turn gives warning of the check, which a missed run does not spare it', () => {
    const game = flying('heron', { us: { damage: { s2: 30 } } });
    expect(game.offer('us', 'end-turn').note).toBe('Piloting 3, or it crashes');
    expect(game.act('us', 'end-turn').score(2).unit('us').pose.altitude).toBe(0);
  });

  test('without its engine’s segment, it crashes in d3 turns', () => {
    const game = flying().set('us', 'damage.s2', 20).roll(2);
    fly(game).act('us', 'end-turn').score(3).act('them', 'end-turn');
    expect(flight(game)).toBe('flying');
    expect(flight(fly(game).act('us', 'end-turn'))).toBe('crashed');
  });

  test('it is destroyed with its control surface', () => {
    expect(flying('kestrel', { space: true }).set('us', 'equipment.0.destroyed', true).condition('us')).toBe(
      'Destroyed',
    );
    expect(flying().set('us', 'equipment.0.destroyed', true).condition('us')).toBe('Crashed');
  });
});

test.each(['corvette', 'dreadnought'])('a %s crashes in atmosphere, and not in space', (vessel) => {
  expect(duel('warden', vessel, 9).act('us', 'end-turn').condition('them')).toBe('Crashed');
  expect(duel('warden', vessel, 9, { space: true }).nextRound().condition('them')).toBe('Intact');
});
