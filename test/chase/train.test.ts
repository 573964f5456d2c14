import { expect, test } from 'vitest';
import { Animation } from '../../src/client/animation';
import { trafficRoute } from '../../src/engine/space/road/traffic-route';
import { buildPiece } from '../../src/road-tiles/pieces/build';
import { straightHighway } from '../../src/road-tiles/tables';
import { chase } from '../support/chase';
import { ahead } from '../support/table';

const AT = { q: 1, r: 0 };

/** The rails are at hex 20. Everyone stands still, so a turn is only its end. */
const crossing = (...units) =>
  chase({
    tiles: [buildPiece('crossing', straightHighway(AT, 20), 20)],
    units: units.map((unit) => ({ speed: 0, side: 'party', ...unit })),
  });

const tileOf = (game) => game.state.get('tile', '1,0');
const hasTrain = (game) => tileOf(game).features.some(({ name }) => name === 'The train');

function endTurn(game) {
  game.act(game.state.fight.active, 'end-turn');
  while (game.prompt) game.choose(game.prompt.question.options.at(-1).id);
}

const THREE = [
  { id: 'a', q: 10 },
  { id: 'b', q: 9, r: 2 },
  { id: 'c', q: 11, r: -2 },
];

test('a train comes with the last of a round of turns, stays a round, and never comes again', () => {
  const game = crossing(...THREE);
  // The tile was there before the first turn began, so that is the first of the three.
  const seen = Array.from({ length: 9 }, () => {
    const now = hasTrain(game);
    endTurn(game.reload());
    return now;
  });
  expect(seen).toEqual([false, false, true, true, true, false, false, false, false]);
});

test('a train strikes what is on the rails, throws it clear, and spares what is beside them', () => {
  const game = crossing({ id: 'a', q: 20 }, { id: 'b', q: 17, r: 2 });
  const [spared, before] = [game.unit('b'), game.unit('a')];
  while (!hasTrain(game)) endTurn(game);
  expect(game.log()).toContain('a is caught on the rails');
  expect(game.unit('a').sheet.vehicle.trauma).toBeGreaterThan(before.sheet.vehicle.trauma);
  expect(Math.abs(game.unit('a').pose.x - 20)).toBeGreaterThan(1);
  expect(game.unit('b')).toMatchObject({ pose: spared.pose, sheet: { vehicle: spared.sheet.vehicle } });
  game.run({ type: 'undo' });
  expect([hasTrain(game), game.unit('a').pose]).toEqual([false, before.pose]);
});

test('the card warns of a stop on the rails, and so does End turn', () => {
  const game = crossing({ id: 'a', q: 12, speed: 1 }, { id: 'b' });
  if (game.offer('a', 'mandatory')) game.act('a', 'mandatory');
  const titles = (hexes) => {
    const { choice } = game.moveCommand('a', 'advance', 'safe', ahead(hexes));
    return game.ruleset.previewMove(game.state, game.unit('a'), game.offer('a', 'advance'), choice).ground?.[0].title;
  };
  expect([1, 3, 5].map(titles)).toEqual(['Stops short of the rails', 'Stops on the rails', undefined]);
  expect(game.move('a', 'advance', 'safe', ahead(3)).offer('a', 'end-turn').warning).toMatch(/on the rails/);
});

test('traffic waits at the gate until the train has gone', () => {
  const game = crossing(...THREE);
  const reach = () => trafficRoute(game.state, game.unit('b'), 20, ['a', 'c']).at(-1).at(-1).to;
  expect(reach().q + reach().r / 2).toBeLessThan(18);
  while (tileOf(game).train?.phase !== 'gone') endTurn(game);
  expect(reach().q + reach().r / 2).toBeGreaterThan(22);
});

test('a hidden unit adds nothing to the countdown', () => {
  const [plain, twin] = [crossing(...THREE), crossing(...THREE, { id: 'd', q: 15, side: 'foe' })];
  twin.run({ type: 'hide-group', units: ['d'], hidden: true });
  for (const game of [plain, twin]) while (!hasTrain(game)) endTurn(game);
  expect([plain, twin].map((game) => tileOf(game).train.turns)).toEqual([3, 3]);
});

test('a train is kept off the screen until its event plays, and then slides in', () => {
  const animation = new Animation();
  animation.follow({ puts: [], events: [{ kind: 'train', at: AT, arrives: true }] });
  const places = [0, 550, 1100].map((time) => {
    animation.tick(time, false);
    return animation.moment.value.trains.get('1,0');
  });
  expect(places).toEqual([-1, -0.5, undefined]);
});
