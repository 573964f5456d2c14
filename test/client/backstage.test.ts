import { expect, onTestFinished, test, vi } from 'vitest';

import { Session } from '../../src/client/connection/session';
import { GmBoard } from '../../src/client/gm-board';
import { shareGestures } from '../../src/client/sharing';
import { PIECES } from '../../src/client/tools/edit/pieces';
import { speedBands } from '../../src/rules/speed-bands';
import { campaignOf } from '../server/campaign/helpers';
import { DONE, gathered } from '../server/harness';

/** A GM's board at the table, and the id of a copy of its encounter. */
async function withCopy() {
  const seated = await gathered();
  const session = new Session(seated.table.key, false, `http://127.0.0.1:${seated.server.port}`);
  onTestFinished(() => session.close());
  await new Promise((welcomed) => session.events.on('update', welcomed));
  const board = new GmBoard(session, speedBands);
  session.events.on('update', (update) => board.receive(update));
  shareGestures(board, session);
  board.camera.resize(1200, 800);
  const { added } = await campaignOf(seated).call('encounters/duplicate', { id: session.view.game.encounter });
  return { ...seated, session, board, copy: added };
}

test('a selection and a ping do not carry over to a copy, whose units have the same ids', async () => {
  const { session, board, copy } = await withCopy();
  board.selection.select(session.view.all('unit')[0].id);
  board.tools.ping.at.value = { x: 3, y: 4 };
  await session.visit(copy);
  expect([board.selection.kept.value, board.tools.ping.at.value]).toEqual([false, null]);
});

test('a wall that is half traced backstage is not built at the table', async () => {
  const { session, board, copy } = await withCopy();
  await session.visit(copy);
  board.pick('edit');
  board.tools.edit.choose(PIECES.find(({ gesture }) => gesture === 'line'));
  board.tools.edit.sketch.corners.value = [1, 9].map((x) => ({ x, y: 1 }));
  const send = vi.spyOn(session, 'send');
  await session.visit(null);
  expect(board.tools.edit.sketch.corners.value).toEqual([]);
  expect(send).not.toHaveBeenCalled();
});

test('the camera is found where it was left, and backstage it never steers the table screen', async () => {
  const { session, board, copy, tv } = await withCopy();
  const steered = [];
  tv.socket.on('gesture', ({ kind, value }) => kind === 'camera' && steered.push(value?.centre ?? null));
  const [atTable, backstage] = [7, 21].map((x) => ({ x, y: 9 }));
  board.camera.lookAt(atTable, 40);
  expect(await session.commandRoom({ type: 'display', changes: { camera: 'gm' } })).toEqual(DONE);
  await vi.waitFor(() => expect(steered).toEqual([atTable]));

  await session.visit(copy);
  board.camera.lookAt(backstage, 20);
  await session.visit(null);
  expect(board.camera.viewport.value).toMatchObject({ centre: atTable, zoom: 30 });
  await vi.waitFor(() => expect(steered.filter(Boolean)).toEqual([atTable, atTable]));
  await session.visit(copy);
  expect(board.camera.viewport.value).toMatchObject({ centre: backstage, zoom: 60 });
});
