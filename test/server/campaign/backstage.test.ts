import { describe, expect, test } from 'vitest';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { RULESETS } from '../../../src/rules/registry';
import { roll } from '../../formats/sample';
import { playedSave } from '../../support/files';
import { connect, DONE, gathered, refusal, shown } from '../harness';
import { campaignOf } from './helpers';

const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];
const addFoe = (x = 20, template = 'tank') => ({ type: 'add', template, side: 'foe', at: { x, y: 5, heading: 0 } });
const endTurn = (unit) => ({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });
const butLog = (screen) => Object.fromEntries(Object.entries(shown(screen)).filter(([key]) => !key.startsWith('log')));
const namesIn = ({ view }) =>
  view
    .all('unit')
    .map(({ name }) => name)
    .sort();

/** The GM has a new encounter open backstage, while the truck has its turn at the table. */
async function prepared(save?) {
  const seated = await gathered(save);
  const campaign = campaignOf(seated);
  const lair = await campaign.add('Dragon’s lair');
  expect(await seated.gm.visit(lair)).toEqual(DONE);
  return { ...seated, campaign, lair };
}

describe('backstage', () => {
  test.each(startersOf(RULESETS))(
    'nothing done there reaches a player or the table screen, in $starter.title',
    async (start) => {
      const seated = await gathered(playedSave(start, 1, 3));
      const { server, gm, ana, tv, screenKey } = seated;
      const before = shown(await connect(server, screenKey));
      await Promise.all([ana.news(), tv.news()]);
      const campaign = campaignOf(seated);
      await gm.visit(await campaign.add('Dragon’s lair'));
      expect(gm.view.scene.name).toBe('Dragon’s lair');
      for (const command of [addFoe(0, start.ruleset.templates[0].id), roll(), { type: 'fight', on: true }, UNDO, REDO])
        expect(await gm.send(command)).toEqual(DONE);
      await gm.gesture('ping', { x: 1, y: 1 });
      await campaign.call('encounters/change', { id: 'second', name: 'Secret', notes: 'A trap', before: 'first' });
      await campaign.call('encounters/duplicate', { id: 'first' });
      await campaign.call('encounters/change', { id: 'second', deleted: true });
      await gm.visit(null);
      await Promise.all([ana.caughtUp(), tv.caughtUp()]);
      expect([ana.heard, tv.heard]).toEqual([[], []]);
      expect(shown(await connect(server, screenKey))).toEqual(before);
      expect(String(await campaign.call('log', { secrets: false }))).not.toMatch(/Dragon|Secret/);
    },
  );

  test('rolls there do not change the table’s dice', async () => {
    const rolledAfter = async (rolls) => {
      const { gm, campaign, lair } = await prepared();
      for (let count = 0; count < rolls; count++) await gm.send(roll('d1000'));
      await campaign.show(lair);
      await gm.send(roll('5d1000'));
      return gm.view.all('log').at(-1);
    };
    const [plain, busy] = [await rolledAfter(0), await rolledAfter(3)];
    expect([busy.id, busy.sums]).toEqual([plain.id, plain.sums]);
  });

  test('only a GM may go there, by a message or by the link', async () => {
    const { server, ana, lair } = await prepared();
    expect(await ana.visit(lair)).toEqual(refusal(/Only the GM/));
    expect(await ana.send({ type: 'show', encounter: lair, bring: [] })).toEqual(refusal(/Only the GM/));
    const sly = await connect(server, ana.key, { auth: { key: ana.key, backstage: lair } });
    expect(sly.view.scene.name).toBe('Lay-by');
  });

  test('the players play on, and the GM is told when the table waits', async () => {
    const { gm, ana } = await prepared();
    expect(gm.roomStatus.backstage).toEqual({ onTable: 'Lay-by', turn: 'Truck', waiting: null });
    const view = shown(gm);
    expect(await ana.send(endTurn('truck'))).toEqual(DONE);
    await gm.caughtUp();
    // The truck coasts into the pickup, which may dodge.
    expect(gm.roomStatus.backstage.waiting).toBe('Pickup has a question to answer.');
    expect(shown(gm)).toEqual(view);
  });

  test('undo there never takes back a player’s move, nor the reverse', async () => {
    const { server, table, gm, ana } = await prepared();
    const never = { type: 'reactions', unit: 'truck', reactions: 'never' };
    await ana.send(never);
    await gm.send(addFoe());
    expect(await ana.send(UNDO)).toEqual(DONE);
    await gm.caughtUp();
    expect(gm.view.all('unit')).toHaveLength(1);

    await ana.send(never);
    expect([await gm.send(UNDO), await gm.send(UNDO)]).toEqual([DONE, refusal(/nothing to undo/)]);
    expect(gm.view.all('unit')).toHaveLength(0);
    expect((await connect(server, table.key)).view.get('unit', 'truck').reactions).toBe('never');
  });

  test('a screen comes back to it after a restart, with its undo, or to the table if it is gone', async () => {
    const { server, table, gm, lair } = await prepared();
    await gm.send(addFoe());
    const again = await server.restart();
    const back = () => connect(again, table.key, { auth: { key: table.key, backstage: lair } });
    const there = await back();
    expect([shown(there), there.history]).toEqual([shown(gm), gm.history]);
    await campaignOf({ server: again, table, gm }).call('encounters/change', { id: lair, deleted: true });
    await there.caughtUp();
    expect([there.view.scene.name, (await back()).view.scene.name]).toEqual(['Lay-by', 'Lay-by']);
  });

  test('the house rules are the table’s, from wherever they are changed', async () => {
    const { gm, tv } = await prepared();
    const [field, was] = Object.entries(gm.view.house).find(([, value]) => typeof value === 'boolean');
    await gm.send({ type: 'fight', on: true });
    expect(await gm.send({ type: 'edit', subject: { kind: 'house' }, path: [field], value: !was })).toEqual(DONE);
    await gm.send(UNDO);
    await tv.caughtUp();
    expect([gm.view.house[field], tv.view.house[field]]).toEqual([!was, !was]);
  });
});

describe('showing an encounter', () => {
  test('brings every screen to it, under the players’ name, with those who were ticked and their damage', async () => {
    const { gm, ana, tv, campaign, lair } = await prepared();
    await campaign.call('encounters/change', { id: lair, playersName: 'A cave' });
    await gm.visit(null);
    await gm.send({ type: 'edit', subject: { kind: 'sheet', id: 'pickup' }, path: ['lost'], value: 7 });
    await gm.visit(lair);
    await campaign.show(lair, ['pickup']);
    await Promise.all([ana.caughtUp(), tv.caughtUp()]);
    expect([gm.roomStatus.backstage, gm.view.scene.name, tv.view.scene.name]).toEqual([
      null,
      'Dragon’s lair',
      'A cave',
    ]);
    expect([namesIn(ana), gm.view.get('unit', 'pickup').sheet.lost]).toEqual([['Pickup'], 7]);
    expect(JSON.stringify([ana.heard, tv.heard]) + (await campaign.call('log', { secrets: false }))).not.toContain(
      'Dragon',
    );
  });

  test('keeps each player’s place, and is applied once however often it is sent', async () => {
    const { gm, ana, lair } = await prepared();
    const show = () => gm.send({ type: 'show', encounter: lair, bring: ['truck'] }, 'the-same-id');
    expect([...(await Promise.all([show(), show()])), await show()]).toEqual([DONE, DONE, DONE]);
    expect(await ana.send({ type: 'reactions', unit: 'truck', reactions: 'never' })).toEqual(DONE);
  });

  test('can be undone and redone, also after a restart, and never undoes the preparation', async () => {
    const { server, table, gm, campaign, lair } = await prepared();
    await gm.send(addFoe());
    const preparation = shown(gm);
    await gm.visit(null);
    const before = shown(gm);
    await campaign.show(lair);
    const after = shown(gm);

    const again = await connect(await server.restart(), table.key);
    expect([await again.send(UNDO), shown(again)]).toEqual([DONE, before]);
    await again.visit(lair);
    expect([shown(again), again.history.undo]).toEqual([preparation, expect.stringMatching(/^Add/)]);
    await again.visit(null);
    expect([await again.send(REDO), shown(again)]).toEqual([DONE, after]);
  });

  test('backstage undo stops where the table last had the encounter', async () => {
    const { gm, campaign, lair } = await prepared();
    await gm.send(addFoe());
    await campaign.show(lair);
    await campaign.show('first');
    await gm.visit(lair);
    expect([gm.history.undo, await gm.send(UNDO)]).toEqual([null, refusal(/nothing to undo/)]);
  });

  test('is not undone over what has been done backstage since', async () => {
    const { gm, campaign, lair } = await prepared();
    await campaign.show(lair);
    await gm.visit('first');
    await gm.send({ type: 'remove', unit: 'pickup' });
    await gm.visit(null);
    expect(await gm.send(UNDO)).toEqual(refusal(/Lay-by has been changed backstage/));
    await gm.visit('first');
    await gm.send(UNDO);
    await gm.visit(null);
    expect([await gm.send(UNDO), gm.view.scene.name]).toEqual([DONE, 'Lay-by']);
  });

  test('an undo brings back the encounter that was left, even if it has been deleted', async () => {
    const { gm, campaign, lair } = await prepared();
    await campaign.show(lair);
    await campaign.call('encounters/change', { id: 'first', deleted: true });
    expect(await gm.send(UNDO)).toEqual(DONE);
    expect(await campaign.names()).toEqual(['Lay-by', 'Dragon’s lair']);
  });

  test('going back to one finds its fight where it was', async () => {
    const { gm, campaign, lair } = await prepared();
    await gm.visit(null);
    const before = butLog(gm);
    await campaign.show(lair);
    await campaign.show('first');
    expect(butLog(gm)).toEqual(before);
  });
});

describe('the list', () => {
  test('encounters are renamed, reordered, duplicated and given notes, outside the table’s undo', async () => {
    const { gm, campaign, lair } = await prepared();
    await gm.send(addFoe());
    await gm.visit(null);
    const { history } = gm;
    await campaign.call('encounters/change', { id: lair, name: 'Den', notes: 'Two exits', before: 'first' });
    const { added, encounters } = await campaign.call('encounters/duplicate', { id: lair });
    expect(encounters.map(({ name, notes }) => [name, notes])).toEqual([
      ['Den', 'Two exits'],
      ['Lay-by', ''],
      ['Den 2', 'Two exits'],
    ]);
    expect(gm.history).toEqual(history);
    expect((await campaign.call('encounters/duplicate', { id: added })).encounters.at(-1).name).toBe('Den 3');
    await gm.visit(added);
    await gm.send({ type: 'remove', unit: gm.view.all('unit')[0].id });
    await gm.visit(lair);
    expect(gm.view.all('unit')).toHaveLength(1);
  });

  test('the one on the table cannot be deleted, and another can be restored', async () => {
    const { gm, campaign, lair } = await prepared();
    await gm.send(addFoe());
    expect(await campaign.call('encounters/change', { id: 'first', deleted: true })).toEqual(
      refusal(/on the table now/),
    );
    await campaign.call('encounters/change', { id: lair, deleted: true });
    expect(await gm.visit(lair)).toEqual(refusal(/no such encounter/));
    await campaign.call('encounters/change', { id: lair, deleted: false });
    expect([await gm.visit(lair), gm.view.all('unit').length]).toEqual([DONE, 1]);
  });
});
