import { expect, test } from 'vitest';
import { campaignOf } from '../../server/campaign/helpers';
import { connect, DONE, playing } from '../../server/harness';
import { fixtureFile, unzippedSave } from '../../support/files';

// Hexroad 0.1.0 wrote this from random steps that make, open and delete encounters and go back to checkpoints, with the last few undone.
const old = unzippedSave(fixtureFile('campaign-1.zip'));

const byKey = (puts) => new Map(puts.map(({ kind, id, after }) => [`${kind} ${id}`, { kind, id, after }]));
const ofKind = (puts, wanted) => puts.flatMap(({ kind, after }) => (kind === wanted && after ? [after] : []));
const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** What a GM would know an encounter by. */
const mapIn = (puts) => ({
  name: ofKind(puts, 'scene')[0].name,
  fog: ofKind(puts, 'fog')[0]?.mode,
  features: ofKind(puts, 'feature').sort(byId),
  units: ofKind(puts, 'unit')
    .flatMap(({ id, name, pose, away }) => (away ? [] : { id, name, pose }))
    .sort(byId),
});

/** As format 1 means it. */
function expected(puts) {
  const shelves = puts.filter(({ kind, after }) => kind === 'shelf' && after);
  const putAway = Object.fromEntries(shelves.map(({ id, after }) => [id, mapIn(after.records)]));
  return { onTable: mapIn(puts), fight: ofKind(puts, 'fight')[0], putAway };
}

async function opened() {
  const seated = await playing(old);
  const [{ gm }, campaign] = [seated, campaignOf(seated)];
  const found = async () => {
    // A screen of its own, since one that did all this would be over its limit of messages.
    const gm = await connect(seated.server, seated.table.key);
    const putAway = {};
    for (const { id, deleted, onTable } of (await campaign.call('encounters')).encounters) {
      if (deleted || onTable) continue;
      await gm.visit(id);
      putAway[id] = mapIn(gm.view.dump());
    }
    await gm.visit(null);
    gm.socket.close();
    return { onTable: mapIn(gm.view.dump()), fight: gm.view.fight, putAway };
  };
  return { gm, campaign, found };
}

test('every step of its history, back and forth, gives each encounter as it was', async () => {
  const { gm, found } = await opened();
  const records = byKey(old.records);
  const last = old.history.at(-1).step;
  const go = async (type, step) => {
    const changes = old.history.flatMap((entry) => (entry.step === step ? entry.changes : []));
    const puts = type === 'redo' ? changes : changes.map((each) => ({ ...each, after: each.before })).reverse();
    for (const [key, put] of byKey(puts)) records.set(key, put);
    expect(await gm.send({ type })).toEqual(DONE);
    expect(await found()).toEqual(expected([...records.values()]));
  };
  expect(await found()).toEqual(expected(old.records));
  expect(last).toBeGreaterThan(old.stepsDone);
  for (let step = old.stepsDone + 1; step <= last; step++) await go('redo', step);
  for (let step = last; step > 0; step--) await go('undo', step);
  for (let step = 1; step <= last; step++) await go('redo', step);
});

test('each checkpoint gives back the encounters that it held', async () => {
  const { campaign, found } = await opened();
  const { checkpoints } = await campaign.call('checkpoints');
  expect(checkpoints.map(({ name, savedAt }) => ({ name, savedAt })).reverse()).toEqual(
    old.checkpoints.map(({ name, savedAt }) => ({ name, savedAt })),
  );
  for (const { id, name } of checkpoints) {
    await campaign.goBack(id);
    const [{ putAway, ...now }, then] = [
      await found(),
      expected(old.checkpoints.find((each) => each.name === name).records),
    ];
    const held = Object.fromEntries(Object.keys(then.putAway).map((id) => [id, putAway[id]]));
    expect({ ...now, putAway: held }).toEqual(then);
  }
});

test('an encounter that was put away is shown with the party where it stood', async () => {
  const { gm, campaign } = await opened();
  const party = gm.view.all('unit').flatMap(({ id, side }) => (side === 'party' ? id : []));
  const { id, after } = old.records.find(({ kind, after }) => kind === 'shelf' && party.some((id) => after.stood[id]));
  await campaign.show(id);
  for (const unit of party.filter((each) => after.stood[each]))
    expect(gm.view.get('unit', unit).pose).toEqual(after.stood[unit]);
});
