import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/autopilot/advise';
import { gameOf } from '../../../src/autopilot/simulation';
import { chaseOpening, startingGrid } from '../../../src/chase/setup';
import { LEFT_BEHIND_HERE } from '../../../src/chase/standings';
import { openStarter } from '../../../src/engine/commands/setup/open';
import { seededStreams } from '../../../src/engine/store/dice';
import { anyGame } from '../../../src/rules/any-game';
import { CARS } from '../../../src/rules/any-game/games';
import { chase } from '../../support/chase';
import { ahead, merge, turn } from '../../support/table';
import { playing, previewOf, wagon, wagons } from '../../support/wagon';

// A hex is 10 m here, and the last tile ends 10 hexes east of the origin.
const CAR = { unit: 'metres', topSpeed: 120, acceleration: 40, braking: 20, run: 10, length: 5, width: 2 };
const AMBUSHER = { id: 'them', template: 'figure', q: 5, r: 2, sheet: { unit: 'metres' } };

function road(house = {}, other = { id: 'them', q: -20 }) {
  const ruleset = playing(house);
  const templates = (kind) => (kind === 'figure' ? structuredClone(anyGame.templates[1]) : wagon(CAR));
  const game = chase({ ruleset, templates, laid: 0, units: [{ id: 'us', q: 4, sheet: { speed: 80 } }, other] });
  return game.state.fight.active === 'us' ? game : game.run({ type: 'turn', change: { kind: 'act-now', unit: 'us' } });
}

function answered(game) {
  while (game.prompt) game.choose(game.prompt.question.options[0].id);
  return game;
}

const rangeOf = (game) => game.offer('us', 'move').input.gaits.map(({ min, max }) => [min, max])[0];

describe('Any game on the rolling road', () => {
  test('a move waits for a new tile, and goes on within the limits that it began with', () => {
    const game = answered(road().move('us', 'move', 'go 0', ahead(10)));
    const driven = game.stance('us').q - 4;
    expect([driven < 10, game.state.all('tile').length]).toEqual([true, 5]);
    // From 8 hexes, it may go 6 to 12.
    expect(rangeOf(game)).toEqual([Math.max(0, 6 - driven), 12 - driven]);
    game.move('us', 'move', 'go 0', ahead(1));
    expect(game.unit('us').sheet.speed).toBe(10 * (driven + 1));
    expect(game.offer('us', 'move').refusal).toBe('Already moved');
  });

  test('a skid lasts for the rest of a move that waits for a tile, and no longer', () => {
    const skidding = () => answered(road().edit('us', 'skids', true).move('us', 'move', 'go 0', ahead(10)));
    const game = skidding();
    expect(game.attempt(game.moveCommand('us', 'move', 'go 0', [...ahead(1), turn(1)]))).toMatch(/not allowed/);
    expect(game.move('us', 'move', 'go 0', ahead(1)).unit('us').sheet.skids).toBeUndefined();
    expect(answered(skidding().act('us', 'end-turn')).unit('us').sheet.skids).toBeUndefined();
  });

  test('a coast goes on by itself after the tile', () => {
    expect(answered(road().act('us', 'end-turn')).stance('us').q).toBe(12);
  });

  test('with no dice the driver picks the road, and with them a failed control test leaves it to the GM', () => {
    const free = road().move('us', 'move', 'go 0', ahead(10));
    expect(free.prompt.question.title).toBe('us, pick the road');
    const failed = road({ control: '1d6', controlAgainst: '7' }).move('us', 'move', 'go 0', ahead(10));
    expect(failed.prompt.question.title).toBe('GM, pick the road');
  });

  test('a foe on foot takes no turn, and fires once at a rider who passes', () => {
    const game = answered(road({}, AMBUSHER).act('us', 'end-turn'));
    expect(game.state.fight.order).toEqual(['us']);
    expect(game.log().filter((line) => line.startsWith('them attacks us'))).toHaveLength(1);
  });
});

describe('the autopilot', () => {
  const SETUP = { direction: 'south', length: 4, pitch: 20, guided: true, seed: null };
  const riders = [{ name: 'Rider', template: 'Muscle car' }];
  const pursuers = [{ name: 'Pursuer', template: 'Patrol car' }];

  test.each([
    ['with dice', CARS.house],
    ['with none', anyGame.defaultHouse],
  ])('races to the finish %s', (_, house) => {
    const setup = { ...SETUP, riders, pursuers };
    const unarmed = (name) =>
      merge(structuredClone(CARS.designs.find((each) => each.name === name)), { sheet: { weapons: [] } });
    const opening = chaseOpening('Race', setup, startingGrid(setup, unarmed));
    opening.scene.measure = CARS.house.measure;
    const ruleset = playing(house);
    const game = gameOf(ruleset, openStarter(ruleset, opening, seededStreams(1)), 1, 0);
    while (!game.isOver) game.step();
    // Four tiles are 80 hexes, and from rest a car covers 4, 8, 12 and then 14 a turn: 7 turns on a straight road.
    expect(game.ending.why).toBe('finish');
    expect(game.table.state.fight.round).toBeLessThanOrEqual(12);
  });

  test('drives a vehicle whose only speed band is too long to plan at once', () => {
    const game = wagons([['us', { topSpeed: 300, speed: 300, keepsMoving: false, reverse: 10 }]]);
    const { offer, choice } = advise(game.state, anyGame, 'us', { kind: 'pursue', target: 'far' });
    expect([offer.id, choice.gait]).toEqual(['move', 'go 0']);
  });
});

test('the rearmost, on its second turn running, is warned of any stop that leaves it behind', () => {
  const game = road({}, { id: 'them', q: -40, sheet: { speed: 40 } });
  answered(game.move('us', 'move', 'go 0', ahead(6))).act('us', 'end-turn');
  answered(game).act('them', 'end-turn').act('them', 'end-turn');
  expect(game.offer('them', 'end-turn').warning).toBe('them is still rearmost, and will be left behind.');
  expect(previewOf(game, 'them', 'move', 'go 0', ahead(8)).warnings).toEqual([LEFT_BEHIND_HERE]);
});
