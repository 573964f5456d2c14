import { expect, test } from 'vitest';
import { randomSource } from '../../support/random-play';
import { readSave } from '../../support/saves';
import { DONE, gathered, shown } from '../harness';
import { campaignOf } from './helpers';

const addFoe = (x) => ({ type: 'add', template: 'tank', side: 'foe', at: { x, y: 5, heading: 0 } });
const butLog = (screen) =>
  Object.fromEntries(Object.entries(shown(screen)).filter(([key]) => !/^(log|listing)/.test(key)));

test('a checkpoint stores no record, and a change after it stores only what it replaces', async () => {
  const seated = await gathered();
  const campaign = campaignOf(seated);
  const stored = () => readSave(seated.server.database, seated.table.id).stored;
  const before = stored();
  const ids = [await campaign.checkpoint('One'), await campaign.checkpoint('Two')];
  expect(stored()).toEqual(before);
  const past = () => stored().flatMap(({ kind, id, until }) => (until ? `${kind} ${id}` : []));
  for (const reactions of ['never', 'always']) await seated.gm.send({ type: 'reactions', unit: 'truck', reactions });
  expect(past()).toEqual(['unit truck']);
  await campaign.call('checkpoints/delete', { id: ids[1] });
  expect(past()).toEqual(['unit truck']);
  await campaign.call('checkpoints/delete', { id: ids[0] });
  expect(past()).toEqual([]);
});

test('going back keeps an encounter that was made since, without a second party in it', async () => {
  const seated = await gathered();
  const [{ gm }, campaign] = [seated, campaignOf(seated)];
  const [then, id] = [butLog(gm), await campaign.checkpoint('Before')];
  const next = await campaign.add('Next');
  await campaign.show(next);
  await gm.send(addFoe(30));
  await campaign.call('encounters/change', { id: 'first', deleted: true });
  const later = butLog(gm);

  await campaign.goBack(id);
  expect([butLog(gm), await campaign.names()]).toEqual([then, ['Lay-by', 'Next']]);
  await gm.visit(next);
  expect(gm.view.all('unit').flatMap(({ side, away }) => (away ? [] : side))).toEqual(['foe']);
  await gm.visit(null);
  expect([await gm.send({ type: 'undo' }), butLog(gm)]).toEqual([DONE, later]);
});

test.each([1, 2, 3])(
  'after any mix of play, preparation and going back, each checkpoint gives every encounter as it was (seed %i)',
  async (seed) => {
    const seated = await gathered();
    const [{ gm }, campaign, random] = [seated, campaignOf(seated), randomSource(seed)];
    const encounters = ['first', await campaign.add('B'), await campaign.add('C')];
    const everything = async () => {
      const views = [];
      for (const encounter of [...encounters, null]) {
        await gm.visit(encounter);
        // What was removed backstage, like the log there, is no part of a checkpoint.
        views.push(Object.entries(butLog(gm)).filter(([key]) => !encounter || !key.startsWith('removed')));
      }
      return views.map(Object.fromEntries);
    };
    const saved = new Map();
    const deeds = [
      () => gm.visit(random.pick(encounters)),
      () => gm.send(addFoe(random.int(2, 18))),
      () => gm.send({ type: 'remove', unit: random.pick(gm.view.all('unit'))?.id ?? 'none' }),
      () => gm.send({ type: 'show', encounter: random.pick(encounters), bring: ['truck'] }),
      () => gm.send({ type: random.pick(['undo', 'undo', 'redo']) }),
      async () => saved.set(await campaign.checkpoint('Now'), await everything()),
      async () => {
        if (saved.size === 0) return;
        const id = random.pick([...saved.keys()]);
        await campaign.goBack(id);
        expect(await everything()).toEqual(saved.get(id));
        if (random.int(0, 2) === 0 && saved.delete(id)) await campaign.call('checkpoints/delete', { id });
      },
    ];
    for (let count = 0; count < 70; count++) await random.pick(deeds)();
    expect(saved.size).toBeGreaterThan(0);
  },
);
