import { expect, test } from 'vitest';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { faultIn, hasFired, scriptOf } from '../../../src/engine/store/script/queries';
import { rectangle } from '../../../src/geometry/polygon';
import { speedBands } from '../../../src/rules/speed-bands';
import { ask, playedSave } from '../../support/files';
import { readSave } from '../../support/saves';
import { BUTTON, groupNamed } from '../../support/script';
import { DONE, gathered, playing, serve } from '../harness';
import { campaignOf } from './helpers';

test('a script still points at the right things in a duplicate, in a file, and after going back', async () => {
  const seated = await gathered();
  const [{ gm, server, table }, campaign] = [seated, campaignOf(seated)];
  const area = { id: 'gate', name: 'Gate', outline: rectangle({ x: 9, y: 9 }, 6, 6, 0), hidden: true };
  const event = {
    id: 'e',
    when: BUTTON,
    effects: [{ kind: 'bring-on', whom: groupNamed('wave'), area: 'gate' }],
    repeats: false,
  };
  const foe = gm.view.all('unit').find(({ side }) => side === 'foe').id;
  await gm.send({ type: 'area', change: { kind: 'put', area } });
  await gm.send({ type: 'script', change: { kind: 'group', group: { id: 'wave', name: 'Wave', units: [foe] } } });
  await gm.send({ type: 'script', change: { kind: 'event', event } });
  const standing = () => [
    faultIn(gm.view, scriptOf(gm.view).events[0]),
    hasFired(gm.view, 'e'),
    gm.view.get('unit', foe).hidden,
  ];
  const checkpoint = await campaign.checkpoint('Before');

  await gm.visit((await campaign.call('encounters/duplicate', { id: 'first' })).added);
  expect(standing()).toEqual([null, false, true]);
  expect(await gm.send({ type: 'press', event: 'e' })).toEqual(DONE);
  await gm.visit(null);
  expect(standing()).toEqual([null, false, true]);

  await gm.send({ type: 'press', event: 'e' });
  await gm.send({ type: 'area', change: { kind: 'erase', id: 'gate' } });
  expect(standing()).toEqual(['The area Gate was deleted.', true, false]);
  const there = await serve();
  const file = await ask(server, '/api/table/export', table.key, { history: true });
  const copy = await ask(there, '/api/tables/import', '', file);
  expect(readSave(there.database, copy.id)).toEqual(readSave(server.database, table.id));

  await campaign.goBack(checkpoint);
  expect(standing()).toEqual([null, false, true]);
});

test('Toll Run, in mid-fight, travels whole in an encounter file and in a table file', async () => {
  const tollRun = startersOf([speedBands]).find(({ starter }) => starter.id === 'toll-run');
  const { gm, server, table } = await playing(playedSave(tollRun, 3, 40));
  const sceneOn = ({ view }) => ({
    ...Object.fromEntries(['sides', 'script', 'fired', 'progress'].map((kind) => [kind, view.get(kind)])),
    ...Object.fromEntries(['area', 'feature', 'unit'].map((kind) => [kind, Object.fromEntries(view.entries(kind))])),
  });
  const played = sceneOn(gm);
  expect(gm.view.fight.round).toBeGreaterThan(1);

  const there = await serve();
  const copy = await ask(
    there,
    '/api/tables/import',
    '',
    await ask(server, '/api/table/export', table.key, { history: true }),
  );
  expect(readSave(there.database, copy.id)).toEqual(readSave(server.database, table.id));

  const file = await ask(server, '/api/table/encounters/export', table.key, { id: 'first' });
  await gm.visit((await ask(server, '/api/table/encounters/import', table.key, file)).added);
  expect(sceneOn(gm)).toEqual(played);
});
