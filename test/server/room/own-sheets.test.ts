import { expect, test } from 'vitest';
import { writeVehicleFile } from '../../../src/formats/vehicle-file';
import { RULESETS } from '../../../src/rules/registry';
import { ask, fixtureFile } from '../../support/files';
import { BRING } from '../endpoints';
import { call, connect, DONE, gathered, refusal, shown } from '../harness';

async function allowed() {
  const gathering = await gathered();
  const { gm, ana, server } = gathering;
  if (gm.view.get('prompt')) await gm.send({ type: 'fight', on: false });
  const unit = ana.view.all('unit').find(({ owners, sheet }) => owners.includes(ana.id) && sheet.kind === 'vehicle');
  const edit = (value) =>
    ana.send({ type: 'edit', subject: { kind: 'sheet', id: unit.id }, path: ['armour', 'rear'], value });
  const bring = (bytes, { key } = ana) => ask(server, BRING, key, bytes);
  expect(await edit(99)).toEqual(refusal(/Only the GM/));
  expect(await bring(fixtureFile('vehicle-1.json'))).toEqual(refusal(/Only the GM/));
  expect(await ana.commandRoom({ type: 'players-edit', on: true })).toEqual(refusal(/Only the GM/));
  expect(await gm.commandRoom({ type: 'players-edit', on: true })).toEqual(DONE);
  return { ...gathering, unit, edit, bring };
}

const fileOf = (ruleset, changes = {}) =>
  Buffer.from(writeVehicleFile({ ruleset, design: { ...ruleset.templates[0], ...changes }, picture: null }));

test('the switch is outside undo, outlasts a restart, and yields to a pause', async () => {
  const { server, table, gm, edit, bring } = await allowed();
  expect([await edit(99), await gm.send({ type: 'undo' }), await edit(98)]).toEqual([DONE, DONE, DONE]);
  await gm.commandRoom({ type: 'pause', on: true });
  expect([await edit(97), await bring(fixtureFile('vehicle-1.json'))]).toEqual([refusal(/paused/), refusal(/paused/)]);
  await gm.commandRoom({ type: 'pause', on: false });
  const again = await connect(await server.restart(), table.key);
  expect(again.roomStatus).toMatchObject({ playersEdit: true, notices: [{ changes: [{ words: { after: '98' } }] }] });
});

test('switching it off stops a player at once', async () => {
  const { gm, edit } = await allowed();
  await gm.commandRoom({ type: 'players-edit', on: false });
  expect(await edit(99)).toEqual(refusal(/Only the GM/));
});

test('a GM who is backstage is told of a change, and takes it back from there', async () => {
  const { server, table, gm, ana, ben, unit, edit } = await allowed();
  await ask(server, '/api/table/encounters/duplicate', table.key, { id: 'first' });
  const { encounters } = await ask(server, '/api/table/encounters', table.key);
  expect(await gm.visit(encounters.find(({ id }) => id !== 'first').id)).toEqual(DONE);
  await edit(99);
  await Promise.all([gm.caughtUp(), ben.caughtUp()]);
  const [{ id, latest, changes }] = gm.roomStatus.notices;
  expect(changes).toEqual([
    { kind: 'set', words: { field: 'Armour, Rear', before: `${unit.sheet.armour.rear}`, after: '99' } },
  ]);
  expect([ben.roomStatus.notices, ben.view.all('notice')]).toEqual([[], []]);
  expect(await gm.send({ type: 'review', notice: id, latest, keep: false })).toEqual(DONE);
  await ana.caughtUp();
  expect([ana.view.get('unit', unit.id).sheet.armour, gm.roomStatus.notices]).toEqual([unit.sheet.armour, []]);
});

test('a brought vehicle changes nothing in play until the GM places it, and is then its bringer’s', async () => {
  const { server, table, gm, ben, tv, unit, bring } = await allowed();
  const inPlay = () => Object.entries(shown(gm)).filter(([key]) => !/^(log|notice) /.test(key));
  const before = inPlay();
  expect(await bring(fixtureFile('vehicle-1.json'), ben)).toEqual(DONE);
  await gm.caughtUp();
  expect(inPlay()).toEqual(before);
  expect(await bring(fixtureFile('vehicle-1.json'), ben)).toEqual(refusal(/still waiting/));
  expect(await ask(server, '/api/garage', table.key)).toEqual({ designs: [], games: [], roads: [] });

  const [{ design }] = gm.view.all('notice');
  const token = () =>
    call(server, `/tokens/${design.art.split(':')[1]}/FF0000/normal`, {
      headers: { authorization: `Bearer ${ben.key}` },
    });
  expect((await token()).status).toBe(404);
  const at = { x: unit.pose.x, y: unit.pose.y, heading: 0 };
  expect(await gm.send({ type: 'add', template: design, side: 'party', at }, 'the-new-unit')).toEqual(DONE);
  await tv.caughtUp();
  expect([tv.view.get('unit', 'the-new-unit').owners, gm.roomStatus.notices]).toEqual([[ben.id], []]);
  expect((await token()).status).toBe(200);
  const copy = await ask(
    server,
    '/api/tables/import',
    '',
    await ask(server, '/api/table/export', table.key, { history: true }),
  );
  expect(copy.refused).toBeUndefined();
});

test('a file cannot name another player’s crew slot', async () => {
  const { gm, ben, unit, bring } = await allowed();
  const ruleset = RULESETS.find(({ id }) => id === 'speed-bands');
  expect(unit.sheet.crew[0].place).toBeDefined();
  expect(await bring(fileOf(ruleset, { sheet: unit.sheet }), ben)).toEqual(DONE);
  await gm.caughtUp();
  expect(gm.view.all('notice')[0].design.sheet.crew.flatMap(({ place }) => place ?? [])).toEqual([]);
});

test('a bad file is refused with its cause, and leaves nothing', async () => {
  const { gm, table, screenKey, bring } = await allowed();
  const [ours, other] = ['speed-bands', 'zones'].map((rules) => RULESETS.find(({ id }) => id === rules));
  const { sheet } = ours.templates[0];
  const pictured = JSON.parse(fixtureFile('vehicle-1.json'));
  const altered = (changes) => Buffer.from(JSON.stringify({ ...pictured, ...changes }));
  const talents = Array(60).fill({ label: 'A talent with a long name', amount: 1, roll: 'attack', once: false });
  const crowd = { ...sheet, crewLimit: 17, crew: Array(20).fill({ ...sheet.crew[0], talents }) };
  for (const [bytes, reason] of [
    [Buffer.from('A shopping list'), /not a vehicle file/],
    [fileOf(ours).subarray(0, 200), /cut short/],
    [fileOf(other), new RegExp(`made for the rules “${other.title}”`)],
    [fileOf(ours, { sheet: { ...sheet, size: 99 } }), /Size must be at most 10/],
    [fileOf(ours, { sheet: crowd }), /over the limit of 60 kB/],
    [altered({ picture: undefined }), /has no "picture"/],
    [altered({ picture: 'AAAA' }), /picture/],
  ])
    expect(await bring(bytes)).toEqual(refusal(reason));
  for (const key of [table.key, screenKey])
    expect(await bring(fileOf(ours), { key })).toEqual(refusal(/Only a player/));
  await gm.caughtUp();
  expect(gm.roomStatus.notices).toEqual([]);
});
