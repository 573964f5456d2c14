import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../../src/cli/simulate';
import { goingOn } from '../../../src/engine/commands/encounters/convoy';
import { pendingEnding } from '../../../src/engine/commands/play-on';
import { roadChase } from '../../../src/rules/road-chase';
import { docks, getaway, rider, road, withStarter } from '../../support/linked';
import { connect, DONE, refusal, serve, shown, tempFolder } from '../harness';
import { campaignOf } from './helpers';

const ROW = Math.sqrt(3);
const UNITS = [
  rider('ann', 'party', 62, 10 * ROW, 3),
  rider('bob', 'party', 66, 12 * ROW, 2),
  rider('near', 'foe', 55, 10 * ROW, 2),
  rider('far', 'foe', 22, 10 * ROW, 4, 'racer'),
];

async function tableOf(opening) {
  const server = await serve({ rulesets: [withStarter(opening)] });
  const table = await server.lobby.createTable({ starter: 'linked', seed: 1 });
  const gm = await connect(server, table.key);
  const tv = await connect(server, gm.roomStatus.joinLinks.screenKey);
  await gm.commandRoom({ type: 'autopilot', on: false });
  const run = async (command) => {
    expect(await gm.send(command)).toEqual(DONE);
    await Promise.all([gm.caughtUp(), tv.caughtUp()]);
  };
  const goOn = (more = []) => {
    const bring = [...goingOn(gm.view, roadChase).map(({ id }) => id), ...more];
    return run({ type: 'show', encounter: gm.view.get('script').onward.to, bring, underWay: true });
  };
  const [unit, place] = [
    (id) => gm.view.get('unit', id),
    (unit, x, y = 0) => run({ type: 'place', unit, at: { x, y, heading: 90 } }),
  ];
  return { gm, tv, run, goOn, unit, place, ...campaignOf({ server, table, gm }) };
}

describe('an exit', () => {
  test('is offered once every vehicle of the party is through, without waiting for anyone on foot', async () => {
    const walker = rider('cy', 'party', 5, 0);
    walker.template.sheet.vehicle = null;
    const { gm, place, names } = await tableOf(getaway([...UNITS, walker, rider('dee', 'party', 40, 0)]));
    expect(await names()).toEqual(['Yard', 'Coast road', 'Docks']);
    expect(pendingEnding(gm.view, roadChase)).toBeNull();
    await place('dee', 64, 2 * ROW);
    expect(pendingEnding(gm.view, roadChase)).toMatchObject({ why: 'exit', text: 'The party leaves by East gate' });
    expect(goingOn(gm.view, roadChase).map(({ id }) => id)).toEqual(['ann', 'bob', 'dee', 'far', 'near']);
  });

  test('takes everyone onto the road with their gaps, speed, damage, lights and orders, and one Undo brings them back', async () => {
    const { gm, tv, run, goOn, unit } = await tableOf(getaway(UNITS));
    await run({
      type: 'verb',
      units: ['near'],
      verb: { kind: 'damage', amount: 10, ignoresArmour: true, facing: 'front', cause: 'a mine' },
    });
    await run({ type: 'sky', sky: { time: 'night' } });
    await run({ type: 'lights', units: ['ann'], on: false });
    await run({ type: 'order', units: ['far'], order: { kind: 'ram', target: 'bob' } });
    const [before, hurt] = [shown(tv), roadChase.howHurt(unit('near').sheet)];
    await goOn();
    expect([tv.view.scene.name, tv.view.fight.on, tv.view.fight.outcome]).toEqual(['Coast road', true, undefined]);
    expect(UNITS.map(({ id }) => unit(id).sheet.vehicle.speed)).toEqual([3, 2, 2, 4]);
    const behind = (id) => unit('bob').pose.x - unit(id).pose.x;
    expect(behind('ann')).toBeLessThan(0);
    expect(Math.abs(behind('near') - 7)).toBeLessThanOrEqual(1.5);
    expect(Math.abs(behind('far') - 40)).toBeLessThanOrEqual(1.5);
    expect(hurt).toBeGreaterThan(0);
    expect([roadChase.howHurt(unit('near').sheet), unit('ann').dark]).toEqual([hurt, true]);
    expect(unit('far').order).toEqual({ kind: 'ram', target: 'bob' });
    expect(gm.history.undo).toBe('Go on to Coast road');
    await run({ type: 'undo' });
    expect(shown(tv)).toEqual(before);
  });
});

describe('a destination', () => {
  const PACK = [
    rider('ann', 'party', 0, 0, 2),
    rider('bob', 'party', -3, 0, 3),
    rider('near', 'foe', -9, 0, 2),
    rider('far', 'foe', -28, 0, 2),
    rider('wreck', 'foe', -12, 0, 2),
  ];
  const chase = (next = docks()) => ({ ...road('Coast road', PACK), next });

  test('takes the pack in order, and a pursuer two moves behind two rounds later', async () => {
    const { gm, tv, run, goOn, unit } = await tableOf(chase());
    await run({
      type: 'verb',
      units: ['wreck'],
      verb: { kind: 'damage', amount: 500, ignoresArmour: true, facing: 'front', cause: 'a mine' },
    });
    await goOn();
    expect(tv.view.fight.order.toSorted()).toEqual(['ann', 'bob', 'guard', 'near']);
    const line = ['ann', 'bob', 'near'].map(unit);
    expect(line.map(({ pose }) => pose.x)).toEqual(line.map(({ pose }) => pose.x).sort((a, b) => b - a));
    expect(line.map(({ sheet }) => sheet.vehicle.speed)).toEqual([2, 3, 2]);
    expect([unit('wreck'), tv.view.get('unit', 'far')]).toEqual([undefined, undefined]);
    while (gm.view.fight.round < 3) {
      expect(unit('far').present).toBe(false);
      await run({ type: 'turn', change: { kind: 'skip', unit: gm.view.fight.active } });
    }
    expect(tv.view.get('unit', 'far').present).toBe(true);
  });

  test('takes a quarry ahead of the party that pursues it', async () => {
    const hunt = road('Coast road', [rider('prey', 'foe', 0, 0, 2), rider('ann', 'party', -6, 0, 3)], {
      partyPursues: true,
    });
    const { goOn, unit } = await tableOf({ ...hunt, next: docks() });
    await goOn();
    expect(unit('prey').pose.x - unit('ann').pose.x).toBeGreaterThan(15);
    expect(['prey', 'ann'].map((id) => unit(id).sheet.vehicle.speed)).toEqual([2, 3]);
  });

  test('slows an arrival whose first move would run off the map', async () => {
    const start = { centre: { x: 67, y: 20.8 }, length: 4, width: 7, heading: 90, speed: 0 };
    const next = docks();
    const { goOn, unit } = await tableOf(chase({ ...next, scene: { ...next.scene, start } }));
    await goOn();
    // About 12 and 14 hexes from the edge, at 5 hexes for each point of Speed.
    expect(['ann', 'bob'].map((id) => unit(id).sheet.vehicle.speed)).toEqual([2, 2]);
  });

  test('that was deleted is refused, a copy leads to the same one, and an import finds it by name', async () => {
    const { gm, call } = await tableOf(chase());
    const { to } = gm.view.get('script').onward;
    const leadsTo = async (id) => Object.keys((await call('encounters/following', { id })).following);
    expect(await leadsTo((await call('encounters/duplicate', { id: 'first' })).added)).toEqual([to]);
    const file = await call('encounters/export', { id: 'first' });
    expect(await leadsTo((await call('encounters/import', file)).added)).toEqual([to]);

    const elsewhere = await tableOf(getaway(UNITS, { next: road('Another road') }));
    const { added } = await elsewhere.call('encounters/import', file);
    expect((await elsewhere.call('encounters/following', { id: added })).following).toEqual({});

    await call('encounters/change', { id: to, deleted: true });
    expect(await leadsTo('first')).toEqual([]);
    expect(await gm.send({ type: 'show', encounter: to, bring: [], underWay: true })).toEqual(refusal(/no such/));
    expect(await gm.send({ type: 'lead-on', onward: { to: 'first', name: 'Itself' } })).toEqual(refusal(/itself/));
  });

  test('is played through by the command, from a table’s file', async () => {
    const { call } = await tableOf(chase());
    const path = join(tempFolder(), 'table.zip');
    writeFileSync(path, await call('export', { history: false }));
    const { losses } = JSON.parse(await simulate.run([path, '--runs', '1', '--json']));
    expect(losses.map(({ name }) => name)).toContain('guard');
  });
});

describe('twin tables', () => {
  test('that lead to different places look the same until the party gets there', async () => {
    const [one, other] = [await tableOf(getaway(UNITS)), await tableOf(getaway(UNITS, { next: undefined }))];
    expect(shown(one.tv)).toEqual(shown(other.tv));
    await one.tv.news();
    await one.run({ type: 'lead-on', onward: { to: 'next-3', name: 'Docks', exit: { kind: 'edge', edge: 'west' } } });
    expect(await one.tv.news('update')).toEqual([]);
  });

  test('that differ by a hidden pursuer who comes along look the same on the road', async () => {
    const lurker = { ...rider('lurker', 'foe', 58, 12 * ROW, 3), hidden: true };
    const [one, other] = [await tableOf(getaway([...UNITS, lurker])), await tableOf(getaway(UNITS))];
    await Promise.all([one.goOn(['lurker']), other.goOn()]);
    expect(one.unit('lurker')).toMatchObject({ hidden: true, present: true });
    expect(shown(one.tv)).toEqual(shown(other.tv));
  });

  test('that differ by a pursuer under the fog look the same as the chase begins', async () => {
    const fog = { fog: 'sight', sightRange: 15 };
    const [one, other] = [await tableOf(getaway(UNITS, fog)), await tableOf(getaway(UNITS.slice(0, 3), fog))];
    expect(one.unit('far').fogged).toBe(true);
    await Promise.all([one.goOn(), other.goOn()]);
    const map = ({ tv }) => [tv.view.all('tile'), tv.view.all('unit').map(({ id, pose }) => [id, pose])];
    expect(map(one)).toEqual(map(other));
    expect(one.gm.view.get('script').events).toMatchObject([{ when: { kind: 'round', round: 3 } }]);
  });
});
