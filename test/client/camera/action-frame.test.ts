import { expect, test } from 'vitest';
import { toScreen } from '../../../src/geometry/viewport';
import { fullSize } from '../../../src/world/drawn/token';
import { boardOn } from '../../support/board';
import { fight } from '../../support/speed-bands';

const SCREEN = { id: 'screen', role: 'screen', name: 'Table', ownDice: false };

function screenOn(units, prepare = (game) => game) {
  const game = prepare(fight({ units }));
  const { board } = boardOn(game, SCREEN);
  const { camera } = board;
  camera.resize(1600, 900);
  board.open();
  const settle = () => camera.tick(0, true);
  return { game, board, camera, settle, shows: (id) => camera.shows([game.unit(id).pose], 40) };
}

const SPREAD = [{ id: 'tank' }, { id: 'near', q: 118 }, { id: 'far', q: 220 }];

test('the table screen shows the active unit and its opponent large, and leaves out one that is far away', () => {
  const { game, camera, shows } = screenOn(SPREAD);
  const { zoom } = camera.viewport.value;
  expect(['tank', 'near', 'far'].map(shows)).toEqual([true, true, false]);
  expect(fullSize(game.unit('tank'), zoom).length * zoom).toBeGreaterThanOrEqual(90);
});

test('both ends of a long shot come into view', () => {
  const { board, settle, shows } = screenOn(SPREAD);
  board.follow.watch([{ kind: 'shot', unit: 'tank', target: 'far', hit: true, weapon: 'shell' }]);
  settle();
  expect(['tank', 'far'].map(shows)).toEqual([true, true]);
});

test('the camera stays still when the turn passes to a unit that is well in view', () => {
  const { board, camera, settle } = screenOn(SPREAD);
  const before = camera.viewport.value;
  board.follow.reveal('near');
  settle();
  expect(camera.viewport.value).toEqual(before);
});

test('a hidden unit makes no difference to the frame, even when it shoots', () => {
  const hide = (game) => game.run({ type: 'hide-group', units: ['lurker'], hidden: true });
  const [alone, watched] = [screenOn(SPREAD), screenOn([...SPREAD, { id: 'lurker', q: 92 }], hide)];
  watched.board.follow.watch([{ kind: 'shot', unit: 'lurker', target: 'far', hit: true, weapon: 'shell' }]);
  watched.settle();
  expect(watched.camera.viewport.value).toEqual(alone.camera.viewport.value);
});

test('what is framed keeps its margin above a card at the foot', () => {
  const { camera } = screenOn(SPREAD);
  const ends = [
    { x: 50, y: 10 },
    { x: 50, y: 40 },
  ];
  camera.coveredBottom = 200;
  camera.frame(ends, 50, 100, false);
  expect(ends.map((end) => toScreen(camera.viewport.value, end).y)).toEqual([50, 650]);
});
