import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { fromDiagonal, zoomOf } from '../../../src/client/camera/calibration';
import { Camera } from '../../../src/client/camera/camera';
import { keepLockedViews } from '../../../src/client/camera/locked-view';
import { Gestures } from '../../../src/client/connection/gestures';
import { toScreen } from '../../../src/geometry/viewport';
import { boardOn } from '../../support/board';
import { fight } from '../../support/speed-bands';

test.each([1, 1.5, 2])(
  'a 55-inch 3840×2160 screen has 80.1 device pixels to the inch at a pixel ratio of %d',
  (ratio) => {
    const devicePixelsAnInch = fromDiagonal(55, { width: 3840 / ratio, height: 2160 / ratio }, ratio);
    expect(zoomOf({ devicePixelsAnInch, cellInches: 1 }, ratio) * ratio).toBeCloseTo(80.1, 1);
  },
);

test('a calibrated camera keeps its zoom through a pinch, a framing and the GM’s camera', () => {
  const camera = new Camera();
  camera.resize(1000, 600);
  camera.fixZoom(80);
  camera.zoomBy(2);
  camera.frame(
    [
      { x: 0, y: 0 },
      { x: 100, y: 100 },
    ],
    10,
    40,
    false,
  );
  expect(camera.viewport.value).toMatchObject({ centre: { x: 50, y: 50 }, zoom: 80 });
  camera.lookAt({ x: 5, y: 6 }, 50);
  expect(camera.viewport.value).toMatchObject({ centre: { x: 5, y: 6 }, zoom: 80 });
});

test('a locked camera is moved by neither a finger nor the action', () => {
  const camera = new Camera();
  camera.resize(1000, 600);
  camera.locked = true;
  const before = camera.viewport.value;
  camera.drag({ x: 0, y: 0 }, { x: 90, y: 0 });
  camera.frame([{ x: 100, y: 100 }], 10, 40, false);
  expect(camera.viewport.value).toEqual(before);
});

test('a gesture replaces its sender’s last of that kind, and nobody else’s', () => {
  const gestures = new Gestures();
  const ping = (from, value) => gestures.hear({ kind: 'ping', from, name: from, value });
  ping('a', { x: 1, y: 1 });
  ping('b', { x: 2, y: 2 });
  ping('a', { x: 3, y: 3 });
  expect(gestures.of('ping').map(({ value }) => value.x)).toEqual([2, 3]);
  ping('b', null);
  expect(gestures.of('ping').map(({ name }) => name)).toEqual(['a']);
});

test('a locked screen opens a new encounter on the party, and an undo brings back the old view', async () => {
  const game = fight({ units: [{ id: 'tank' }, { id: 'foe', r: 90 }] });
  const { board } = boardOn(game);
  const { camera, link } = board;
  link.roomStatus.display = { camera: 'locked' };
  camera.fixZoom(80);
  camera.lookAt({ x: 97, y: 103 }, 1);
  camera.locked = true;
  keepLockedViews(board, signal({ [game.state.game.encounter]: camera.viewport.value }));

  game.run({ type: 'remove', unit: 'foe' });
  const tank = { ...game.unit('tank'), pose: { ...game.unit('tank').pose, x: 300, y: 20 } };
  const records = [
    { kind: 'game', id: '', after: { ...game.state.game, encounter: 'next' } },
    { kind: 'unit', id: 'tank', after: tank },
  ];
  expect(await link.send({ type: 'rewind', records, to: 'Another encounter' })).toEqual({ done: true });
  expect(toScreen(camera.viewport.value, game.unit('tank').pose)).toEqual({ x: 600, y: 400 });
  expect([camera.locked, camera.viewport.value.zoom]).toEqual([true, 80]);
  await link.send({ type: 'undo' });
  expect(camera.viewport.value).toMatchObject({ centre: { x: 97, y: 103 }, zoom: 80 });
});
