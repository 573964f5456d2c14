import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Board } from '../../src/client/board';
import { steerTableCamera } from '../../src/client/camera/table-camera';
import { Session } from '../../src/client/connection/session';
import { shareGestures } from '../../src/client/sharing';
import { speedBands } from '../../src/rules/speed-bands';
import { DONE, gathered } from '../server/harness';

test('a table screen that follows the GM opens on the GM’s camera, though that arrived before its map', async () => {
  const { server, gm, screenKey } = await gathered();
  expect(await gm.commandRoom({ type: 'display', changes: { camera: 'gm' } })).toEqual(DONE);
  expect(await gm.gesture('camera', { centre: { x: 7, y: 9 }, across: 40 })).toEqual(DONE);

  const session = new Session(screenKey, false, `http://127.0.0.1:${server.port}`);
  onTestFinished(() => session.close());
  await new Promise((heard) => session.events.on('gesture', heard));

  const board = new Board(session, speedBands);
  shareGestures(board, session);
  board.camera.resize(1200, 800);
  board.open();
  steerTableCamera(board, signal(null));
  expect(board.camera.viewport.value).toMatchObject({ centre: { x: 7, y: 9 }, zoom: 1200 / 40 });

  session.close();
  await vi.waitFor(() => expect(session.gestures.of('camera')).toEqual([]));
});

test('a screen’s ping reaches the others', async () => {
  const { server, table, tv } = await gathered();
  const session = new Session(table.key, false, `http://127.0.0.1:${server.port}`);
  onTestFinished(() => session.close());
  await new Promise((welcomed) => session.events.on('update', welcomed));
  const board = new Board(session, speedBands);
  shareGestures(board, session);
  const heard = new Promise((resolve) => tv.socket.on('gesture', resolve));
  board.tools.ping.at.value = { x: 3, y: 4 };
  expect(await heard).toMatchObject({ kind: 'ping', value: { x: 3, y: 4 } });
});
