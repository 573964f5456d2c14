import { expect, test } from 'vitest';
import { ask } from '../../support/files';
import { readTable } from '../../support/table-files';
import { campaignOf } from '../campaign/helpers';
import { connect, DONE, gathered, refusal } from '../harness';

const words = (text, isPrivate = false) => ({
  type: 'annotate',
  change: {
    kind: 'draw',
    id: text,
    private: isPrivate,
    drawing: { kind: 'text', points: [{ x: 3, y: 3 }], text, size: 1 },
  },
});
const ids = ({ view }) => view.all('annotation').map(({ id }) => id);

test('marks outlast a restart, stay with their encounter, and go with a copy of it', async () => {
  const { server, table, gm, ana } = await gathered();
  const [campaign, first] = [campaignOf({ server, table, gm }), gm.view.game.encounter];
  for (const [screen, command] of [
    [gm, words('Ford')],
    [gm, words('Mines', true)],
    [ana, words('Plan', true)],
  ])
    expect(await screen.send(command)).toEqual(DONE);
  await campaign.show(await campaign.add('Mill'));
  expect(ids(gm)).toEqual([]);
  await gm.send(words('Wheel'));
  for (const _ of ['the mark', 'the change of scene']) expect(await gm.send({ type: 'undo' })).toEqual(DONE);
  expect(gm.view.game.encounter).toBe(first);
  expect((await campaign.call('encounters/duplicate', { id: first })).refused).toBeUndefined();
  const copy = (await campaign.call('encounters')).encounters.find(({ id, name }) => id !== first && name !== 'Mill');

  const again = await server.restart();
  const [gmAgain, anaAgain] = [await connect(again, table.key), await connect(again, ana.key)];
  expect([ids(gmAgain), ids(anaAgain)]).toEqual([
    ['Ford', 'Mines'],
    ['Ford', 'Plan'],
  ]);
  expect(await gmAgain.visit(copy.id)).toEqual(DONE);
  expect(ids(gmAgain)).toEqual(['Ford', 'Mines']);
});

test('a table’s file has every mark but the players’ private ones, even in its history', async () => {
  const { server, table, gm, ana } = await gathered();
  const campaign = campaignOf({ server, table, gm });
  await gm.send(words('Mines', true));
  await ana.send(words('Here'));
  await ana.send(words('Betrayal', true));
  const checkpoint = await campaign.checkpoint('Dawn');
  await ana.send(words('Revenge', true));
  await campaign.goBack(checkpoint);
  const file = await readTable(await ask(server, '/api/table/export', table.key, { history: true }));
  expect(file.records.flatMap(({ kind, id }) => (kind === 'annotation' ? id : []))).toEqual(['Here', 'Mines']);
  expect(JSON.stringify(file)).not.toMatch(/Betrayal|Revenge/);
});

test('the GM can stop the players drawing, and they can still erase their own', async () => {
  const { gm, ana } = await gathered();
  await ana.send(words('One'));
  expect(await ana.commandRoom({ type: 'players-mark', on: false })).toEqual(refusal(/Only the GM/));
  await gm.commandRoom({ type: 'players-mark', on: false });
  expect(await ana.send(words('Two'))).toEqual(refusal(/switched off/));
  expect(await ana.send({ type: 'annotate', change: { kind: 'erase', id: 'One' } })).toEqual(DONE);
  expect(await gm.send(words('Three'))).toEqual(DONE);
});

test('the GM’s sight line is shared, unless it ends on a hidden unit', async () => {
  const { gm, tv } = await gathered();
  const { id, pose } = gm.view.units()[0];
  const line = { from: { x: 1, y: 1 }, to: { x: pose.x, y: pose.y } };
  await gm.gesture('sight', line);
  await gm.gesture('sight', null);
  await gm.send({ type: 'edit', subject: { kind: 'profile', id }, path: ['hidden'], value: true });
  await gm.gesture('sight', line);
  expect((await tv.news('gesture')).map(({ value }) => value)).toEqual([line, null]);
});
