import { expect, test } from 'vitest';
import { MAX_TRACES } from '../../../src/world/traces/trace';
import { at, fight } from '../../support/speed-bands';
import { PLAYER } from '../../support/table';

const yard = () =>
  fight({
    units: [
      { id: 'ours', sheet: at('stationary', 0) },
      { id: 'theirs', q: 200 },
    ],
  });
const shove = (game, unit, way = 2) => game.run({ type: 'shove', unit, way, steps: 2 });
const traces = (game) => game.state.all('trace');

test('a skid lies where the vehicle slid, and comes back the same after an undo and a restart', () => {
  const game = yard();
  const from = game.unit('ours').pose;
  const [skid] = traces(shove(game, 'ours'));
  expect(skid.poses.map(({ x, y }) => [x - from.x, y - from.y])).toEqual([0, 1, 2].map((east) => [east, 0]));
  expect(traces(game.run({ type: 'undo' }))).toEqual([]);
  expect(traces(game.run({ type: 'redo' }).reload())).toEqual([skid]);
});

test('the oldest marks make way for new ones', () => {
  const game = yard();
  for (let i = 0; i < MAX_TRACES + 3; i++) shove(game, 'ours', i % 2 ? 6 : 2);
  expect(traces(game).map(({ id }) => Number(id))).toEqual(Array.from({ length: MAX_TRACES }, (_, i) => i + 3));
});

test('an unseen vehicle leaves no mark', () => {
  expect(traces(shove(yard().edit('theirs', 'hidden', true, 'profile'), 'theirs'))).toEqual([]);
  expect(traces(shove(yard().run({ type: 'fog', change: { kind: 'mode', mode: 'painted' } }), 'theirs'))).toEqual([]);
});

test('a vehicle that the GM hides takes its skids with it', () => {
  const game = shove(shove(yard(), 'theirs'), 'ours');
  expect(traces(game.edit('theirs', 'hidden', true, 'profile')).map(({ by }) => by)).toEqual(['ours']);
});

test('a vehicle that is destroyed scorches the ground under it', () => {
  const game = yard();
  const verb = { kind: 'damage', amount: 1000, facing: 'front', ignoresArmour: true, cause: 'a test' };
  game.run({ type: 'verb', units: ['theirs'], verb });
  const { x, y } = game.unit('theirs').pose;
  expect(traces(game)).toContainEqual(expect.objectContaining({ kind: 'scorch', at: { x, y } }));
});

test('only the GM clears the ground', () => {
  const game = shove(yard(), 'ours');
  expect(game.attempt({ type: 'clear-traces' }, PLAYER)).toMatch(/Only the GM/);
  expect(traces(game.run({ type: 'clear-traces' }))).toEqual([]);
});
