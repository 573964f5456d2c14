import { describe, expect, test } from 'vitest';
import { at, crewOf, fight, gun, mount, optionsOf, person, sheetOf } from '../../support/speed-bands';
import { ahead, GM, PLAYER } from '../../support/table';

const BLADE = { name: 'Blade', class: 'melee', bonus: 10 };
const actionsLeft = (game) => crewOf(game, 'rider', ({ turn }) => turn.halfActions);
const figure = (id, q, r) => ({ id, template: 'rifleman', q, r, sheet: { crew: { 0: { wounds: 40 } } } });
const wounds = (game, ...ids) => ids.map((id) => sheetOf(game, id).crew[0].lost);

function field(sheet, foes) {
  const game = fight({ units: [{ id: 'rider', sheet }, ...foes] });
  for (const { id } of foes) game.run({ type: 'reactions', unit: id, reactions: 'never' });
  return game.typeDice();
}

describe('Charge', () => {
  const crew = [person('Driver', 'operator commander'), person('Gunner', 'gunner')];
  const walker = (changes = {}) =>
    field({ drive: 'walker', ...at('cruising', 10), crew, hardpoints: [mount('sponson', BLADE)], ...changes }, [
      figure('foe', 100, 84),
    ]);
  const charge = (game, cells = 15) => game.moveCommand('rider', 'charge', 'fast', ahead(cells));

  test('may go a band faster, is +20 with no speed modifier, and adds 2 damage for each band above Slow', () => {
    const game = walker();
    game.run(charge(game)).roll(55).roll(3);
    expect([game.state.all('log').at(-2).sums[0].total.value, wounds(game, 'foe')]).toEqual([
      35 + 20,
      [3 + 10 + 4 - 7],
    ]);
  });

  test('takes a Full Action from both, or just the one from a lone pilot', () => {
    const [pair, lone] = [walker(), walker({ crew: [person('Pilot', 'operator')] })];
    expect([pair, lone].map((game) => actionsLeft(game.run(charge(game)).roll(100)))).toEqual([[0, 0], [0]]);
  });

  test('must end next to an enemy', () => {
    const game = walker();
    expect(game.attempt(game.moveCommand('rider', 'charge', 'cruising', ahead(12)))).toMatch(
      /^Charge must end next to an enemy/,
    );
  });

  test('is for walkers only, with a gunner who has not acted', () => {
    expect(walker({ drive: 'tracked' }).offer('rider', 'charge')).toBeUndefined();
    expect(walker().act('rider', '1 aim-1').offer('rider', 'charge').refusal).toBe('Nobody free to strike');
  });

  test('asks a gunner who is another player’s, and costs nothing if they refuse', () => {
    const asked = () => {
      const game = walker({ crew: [crew[0], { ...crew[1], owner: PLAYER.id }] });
      return game.run(charge(game), GM);
    };
    const answer = (game, option) => game.run({ type: 'answer', prompt: game.prompt.id, answer: { option } }, PLAYER);
    const [refused, joined] = [answer(asked(), 'no'), answer(asked(), 'yes')];
    expect([refused, joined].map((game) => [game.stance('rider').r, actionsLeft(game)])).toEqual([
      [100, [2, 2]],
      [85, [0, 0]],
    ]);
  });
});

describe('Hit and Run', () => {
  const foes = [
    figure('a', 101, 97),
    figure('b', 99, 94),
    figure('c', 101, 91),
    figure('d', 99, 88),
    figure('far', 103, 90),
  ];
  const buggy = (lancer = {}, traits = { openTopped: true }) =>
    field(
      {
        ...at('fast', 15),
        traits,
        hardpoints: [],
        crew: [person('Driver', 'operator commander'), person('Lancer', '', { weapons: [gun(BLADE)], ...lancer })],
      },
      foes,
    );
  const pass = (game) => game.move('rider', 'hit-and-run', 'fast', ahead(15));

  test('strikes one of the enemies that it passes, once, with the speed modifier', () => {
    const game = pass(buggy());
    expect(optionsOf(game)).toEqual(['a', 'b', 'c', 'd']);
    game.choose('b').roll(1).roll(3);
    expect([game.state.all('log').at(-2).sums[0].total.value, wounds(game, 'a', 'b')]).toEqual([35 - 10, [0, 6]]);
    expect([game.stance('rider').r, actionsLeft(game), game.prompt]).toEqual([85, [0, 0], undefined]);
  });

  test('with a personal weapon needs an open top', () => {
    expect(buggy({}, { slits: true }).offer('rider', 'hit-and-run')).toBeUndefined();
  });

  test('with Whirlwind of Steel is one test against as many as the Weapon Skill Bonus', () => {
    const game = pass(buggy({ whirlwind: true }))
      .choose('a')
      .choose('c')
      .choose('d')
      .roll(25)
      .roll(1)
      .roll(2)
      .roll(3);
    expect([wounds(game, 'a', 'b', 'c', 'd'), game.prompt]).toEqual([[4, 0, 5, 6], undefined]);
  });
});
