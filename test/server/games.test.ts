import { describe, expect, test } from 'vitest';
import { editTo } from '../../src/protocol/edits';
import { anyGame } from '../../src/rules/any-game';
import { pictureIn } from '../../src/world/art';
import { ask } from '../support/files';
import { quartered } from '../support/pictures';
import { connect, DONE, refusal, serve } from './harness';

const [WAGONS, CARS] = anyGame.games;
const call = (server, verb, body) => ask(server, `/api/garage/games/${verb}`, '', body);
const garageOf = (server) => ask(server, '/api/garage', '');
const importing = (server, file) => ask(server, '/api/garage/import', '', Buffer.from(JSON.stringify(file)));
const fileOf = async (server, id) => JSON.parse(await call(server, 'export', { id }));
const addTo = (server, game, design) => ask(server, '/api/garage/save', '', { ruleset: 'any-game', game, design });
const blankMap = { grid: 'square', scale: 'm', map: { kind: 'blank', width: 20, height: 20, ground: 'grass' } };
const start = (server, game, rules = 'any-game') =>
  ask(server, '/api/encounters', '', { ...blankMap, table: null, rules, game });

test('a copy of a ready-made game is changed, kept through a restart, and got back after it is deleted', async () => {
  const first = await serve();
  const copy = await call(first, 'copy', { id: WAGONS.id });
  const edits = [editTo(copy, ['name'], 'Caravans'), editTo(copy, ['house', 'cover'], 5)];
  await call(first, 'edit', { id: copy.id, edits });
  expect(await call(first, 'delete', { id: copy.id, deleted: true })).toEqual(DONE);
  expect(await start(first, copy.id)).toEqual(refusal(/no longer in the garage/));
  const server = await first.restart();
  await call(server, 'delete', { id: copy.id, deleted: false });
  const { name, house, designs } = await fileOf(server, copy.id);
  expect({ name, house, designs }).toEqual({
    name: 'Caravans',
    house: { ...WAGONS.house, cover: 5 },
    designs: WAGONS.designs,
  });
});

test('illegal house rules are refused with their field, and a ready-made game cannot be changed', async () => {
  const server = await serve();
  const copy = await call(server, 'copy', { id: WAGONS.id });
  const edits = [editTo(copy, ['house', 'cover'], -1)];
  expect(await call(server, 'edit', { id: copy.id, edits })).toEqual(refusal(/Cover must be at least 0/));
  expect(await call(server, 'edit', { id: WAGONS.id, edits: [] })).toEqual(refusal(/no longer in the garage/));
  expect((await garageOf(server)).games).toEqual([copy]);
});

test('a game goes to another host with its token, and a name clash keeps both', async () => {
  const [from, to] = [await serve(), await serve()];
  const { art } = await ask(from, '/api/tokens', '', await quartered(40, 30).png().toBuffer());
  const { id } = await call(from, 'save', { ruleset: 'any-game', name: 'Ça roule', house: CARS.house });
  await addTo(from, id, { ...CARS.designs[0], art });
  const file = await fileOf(from, id);
  const [one, two] = [await importing(to, file), await importing(to, file)];
  expect([one.name, two.name]).toEqual(['Ça roule', 'Ça roule 2']);
  expect(await fileOf(to, one.id)).toEqual(file);
  expect(pictureIn(file.designs[0].art).id).toBe(pictureIn(art).id);
  expect((await garageOf(to)).designs.map(({ game }) => game)).toEqual([one.id, two.id]);
});

describe('a file that cannot be used is refused with its cause, and none of it is kept', () => {
  const [wagon] = WAGONS.designs;
  const own = { ...wagon, art: `picture:${'a'.repeat(64)}:5x5` };
  test.each([
    [{ version: 99 }, /newer Hexroad/],
    [{ ruleset: 'chess' }, /no rules called “chess”/],
    [{ name: ' ' }, /Name of the game cannot be empty/],
    [{ house: { ...WAGONS.house, cover: 101 } }, /House rules: Cover must be at most 100/],
    [{ designs: [wagon, { ...wagon, sheet: { ...wagon.sheet, armour: -1 } }] }, /Design 2, Covered wagon: Armour/],
    [{ designs: [wagon, own] }, /has no "picture"/],
    [{ designs: [wagon, { ...own, picture: 'AAAA' }] }, /The token of Covered wagon/],
    [{ designs: Array(41).fill(wagon) }, /41 designs, and the limit is 40/],
    [{ notes: 'Would be lost' }, /notes/],
  ])('%#', async (change, cause) => {
    const server = await serve();
    expect(await importing(server, { ...(await fileOf(server, WAGONS.id)), ...change })).toEqual(refusal(cause));
    expect(await garageOf(server)).toEqual({ designs: [], games: [], roads: [] });
  });
});

test('a game holds 40 designs, however one comes to it', async () => {
  const server = await serve();
  const [wagon] = WAGONS.designs;
  const game = await importing(server, { ...(await fileOf(server, WAGONS.id)), designs: Array(40).fill(wagon) });
  const full = refusal(/at most 40 designs/);
  expect(await addTo(server, game.id, wagon)).toEqual(full);
  const [{ id }] = (await garageOf(server)).designs;
  await ask(server, '/api/garage/delete', '', { id, deleted: true });
  await addTo(server, game.id, wagon);
  expect(await ask(server, '/api/garage/delete', '', { id, deleted: false })).toEqual(full);
  expect(await ask(server, '/api/garage/edit', '', { id, edits: [] })).toEqual(full);
});

test('the garage holds 50 games, and the last 20 that were deleted with their designs', async () => {
  const server = await serve();
  const ids = [];
  for (let count = 0; count < 50; count++) ids.push((await call(server, 'copy', { id: WAGONS.id })).id);
  expect(await call(server, 'copy', { id: WAGONS.id })).toEqual(refusal(/at most 50 games/));
  for (const id of ids.slice(0, 21)) await call(server, 'delete', { id, deleted: true });
  const { games, designs } = await garageOf(server);
  expect([games.length, designs.length]).toEqual([49, 49 * WAGONS.designs.length]);
});

describe('at a table', () => {
  test('one game is begun with and another taken up, as one Undo, and players are sent no design', async () => {
    const server = await serve();
    const table = await start(server, WAGONS.id);
    const gm = await connect(server, table.key);
    const { key } = await ask(server, '/api/join', '', { code: gm.roomStatus.joinLinks.invitation, name: 'Ana' });
    const ana = await connect(server, key);
    const playing = ({ name, house, designs }) => ({ house, named: { name, designs } });
    expect(gm.view.game).toMatchObject(playing(WAGONS));

    expect(await ask(server, '/api/table/game', key, { id: CARS.id })).toEqual(refusal(/Only the table’s GM/));
    expect(await ask(server, '/api/table/game', table.key, { id: CARS.id })).toEqual(DONE);
    await expect.poll(() => gm.view.game).toMatchObject(playing(CARS));
    await expect.poll(() => ana.view.house).toEqual(CARS.house);
    expect(ana.view.game.named).toBeUndefined();
    await gm.send({ type: 'undo' });
    expect(gm.view.game).toMatchObject(playing(WAGONS));
  });

  test('the game travels in the table’s file', async () => {
    const [from, to] = [await serve(), await serve()];
    const file = await ask(from, '/api/table/export', (await start(from, CARS.id)).key, { history: true });
    const gm = await connect(to, (await ask(to, '/api/tables/import', '', file)).key);
    expect(gm.view.game.named).toEqual({ name: CARS.name, designs: CARS.designs });
  });

  test('a game of other rules is refused', async () => {
    const server = await serve();
    expect(await start(server, CARS.id, 'speed-bands')).toEqual(refusal(/is for Any game, not Speed bands/));
  });
});
