import { expect, onTestFinished, test, vi } from 'vitest';
import { speedBands } from '../../src/rules/speed-bands';
import { RECENT_VERSIONS, SITTING_MS } from '../../src/server/storage/garage/design-versions';
import { sampleSave } from '../formats/sample';
import { ask, fixtureFile } from '../support/files';
import { refusal, serve } from './harness';

async function sharedDesign() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const server = await serve();
  const design = await ask(server, '/api/garage/import', '', fixtureFile('vehicle-1.json'));
  const [ours, theirs] = [await server.addGame(sampleSave()), await server.addGame(sampleSave())].map(({ key }) => {
    const call = (verb, body = {}) => ask(server, `/api/garage/${verb}`, key, { id: design.id, ...body });
    const set = (field, value) => call('edit', { edits: [{ kind: 'set', path: [field], value }] });
    const versions = async () => (await call('versions')).versions;
    return { key, call, set, versions, names: async () => (await versions()).map(({ design }) => design.name) };
  });
  return { server, design, ours, theirs };
}

test('a burst of edits keeps the version before it, which can be brought back without losing the edits', async () => {
  const { design, ours, theirs } = await sharedDesign();
  await ours.set('name', 'Ours');
  for (let count = 1; count <= 30; count++) await theirs.set('name', `Theirs ${count}`);
  const [before] = await ours.versions();
  expect(before).toMatchObject({ design: { name: 'Ours' }, replacedFrom: 'table' });
  expect(await ours.call('bring-back', { version: before.id })).toEqual({ ...design, name: 'Ours' });
  await ours.set('name', 'Ours again');
  expect(await theirs.names()).toEqual(['Ours', 'Theirs 30', 'Ours', design.name]);
  expect(await ours.call('bring-back', { version: 'none' })).toEqual(refusal(/no longer kept/));
});

test('however often another table changes a design, our last version stays, and so does the first', async () => {
  const { design, ours, theirs } = await sharedDesign();
  await ours.set('name', 'Ours');
  for (let count = 1; count <= 2 * RECENT_VERSIONS; count++) {
    vi.setSystemTime(Date.now() + SITTING_MS);
    await theirs.set('name', `Theirs ${count}`);
  }
  expect((await ours.names()).slice(RECENT_VERSIONS)).toEqual(['Ours', design.name]);
});

test('the token of an earlier version is kept, and every GM may see it', async () => {
  const { server, design, ours, theirs } = await sharedDesign();
  await theirs.set('art', speedBands.templates[0].art);
  const again = await server.restart();
  for (const verb of ['delete', 'erase']) await ask(again, `/api/table/${verb}`, theirs.key);
  const [id, { table }] = [design.art.split(':')[1], again.lobby.accessFor(ours.key)];
  expect((await ask(again, '/api/garage', '')).designs[0].art).not.toBe(design.art);
  expect([again.lobby.pictures.has(id), again.lobby.mayUsePicture(table, id)]).toEqual([true, true]);
});
