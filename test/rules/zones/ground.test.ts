import { describe, expect, test } from 'vitest';
import { cliff, numbered } from '../../../src/world/scenery';
import { boardOn } from '../../support/board';
import { foe, street, unit, ZoneTable } from '../../support/zones';

/** A cliff runs right across the street, between the car and the thug. */
const divided = (template, more = {}) =>
  new ZoneTable(
    [unit('car', template, 10.5, more), foe('thug', 'ganger', 34.5)],
    [...street(), ...numbered([cliff([20, -30], [20, 50])])],
  );

describe('a cliff', () => {
  test('stops a drag at its edge, and says why', () => {
    const { board, drag } = boardOn(divided('gun-truck'));
    drag({ x: 10.5, y: 10.5 }, { x: 27, y: 4 });
    expect([board.plan.destination.move.value.pose.x, board.plan.destination.miss.value]).toEqual([
      19.5,
      'A cliff is in the way.',
    ]);
  });

  test('bars the run-up of a ram', () => {
    expect(divided('gun-truck').target('car', 'ram', 'thug').refusal).toBe('A cliff is in the way');
  });

  test('crashes a vehicle that is Out of Control', () => {
    const game = divided('gun-truck').edit('car', 'harm.wild', true).end().end();
    expect(game.log().at(-1)).toBe('car careers towards B: Crashes');
    expect(game.unit('car').pose.x).toBeLessThan(20);
  });
});

describe('a flyer', () => {
  test('takes off with the driver’s Action, and then crosses a cliff', () => {
    const game = divided('spire-skiff');
    expect(game.attempt(game.goCommand('car', 27))).toMatch(/^A cliff/);
    expect(game.act('car', 'fly').go('car', 27.5).unit('car').pose).toMatchObject({ x: 27.5, altitude: 1 });
    expect(game.offer('car', 'fly')).toMatchObject({ label: 'Land', refusal: 'Action spent' });
  });

  test('cannot land on someone', () => {
    const game = divided('spire-skiff').act('car', 'fly').go('car', 34.5).end().end();
    expect(game.offer('car', 'fly').refusal).toBe('No room there');
  });

  test.each([
    ['harm.wrecked', true],
    ['harm.slowed', 4],
  ])('comes down with %s', (path, value) => {
    expect(divided('spire-skiff').act('car', 'fly').edit('car', path, value).unit('car').pose.altitude).toBe(0);
  });

  test('is the only kind that can', () => {
    expect(divided('gun-truck').offer('car', 'fly')).toBeUndefined();
  });
});

describe('a passenger', () => {
  const beside = (more, side = 'party', crew = []) =>
    new ZoneTable([
      unit('man', 'warden', 10.5, { y: 13.5, ...more }),
      unit('car', 'riot-carrier', 10.5, { side, crew }),
    ]);

  test('is Medium or smaller', () => {
    expect(beside({ size: 'large' }).offer('man', 'get-in car').refusal).toBe('Larger than Medium');
  });

  test('gets out with the size, Speed and talents that they got in with', () => {
    const own = {
      size: 'small',
      speed: 'fast',
      modifiers: [{ label: 'Eye', amount: 10, roll: 'ranged', once: false }],
    };
    const game = beside(own).run({ type: 'fight', on: false }).act('man', 'get-in car').act('car', 'get-out 3');
    expect(game.sheet('car out 1')).toMatchObject(own);
  });

  test('who captures a vehicle takes it off autopilot', () => {
    const game = beside({}, 'foe', Array(3).fill({ taken: 12 }));
    game.run({ type: 'order', units: ['car'], order: { kind: 'attack' } }).act('man', 'get-in car');
    expect([game.unit('car').side, game.unit('car').order]).toEqual(['party', undefined]);
  });
});
