import sharp from 'sharp';
import { speedBands } from '../../src/rules/speed-bands';
import { irregular } from '../support/universal-vtt';
import { squareFlood } from './planner';
import { remoteServer } from './remote';
import { measure, median, type Row } from './timing';

const WALLS = 50_000;
const COMMANDS = 20_000;
const ROUNDS = 3;

const fog = (change) => ({ type: 'fog', change });

/** Noise makes a JPEG of about 10 MB, which is as heavy as a painted map. */
async function withPicture(file) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const picture = sharp({ create: { width: 4000, height: 4000, channels: 3, background: 'grey', noise } });
  const image = (await picture.jpeg({ quality: 90 }).toBuffer()).toString('base64');
  return Buffer.from(JSON.stringify({ ...JSON.parse(file), image }));
}

/** Brushed in broad bands, so that many walls are in the open, many are not, and many are at the edge. */
async function brush(gm) {
  for (let y = 50; y < 1000; y += 100)
    await gm.send(fog({ kind: 'stroke', reveal: true, radius: 20, points: [0, 1000].map((x) => ({ x, y })) }));
}

/** A table's life from its first map to its erasing. `watch` is given each piece of work that counts. */
async function campaign(server, watch, files) {
  const importMap = async (file, ...where) => {
    const upload = await watch('reading a map', () => server.post('/api/maps', server.hostKey, file));
    return watch('storing a map', () => server.addMap(upload, ...where));
  };
  const table = await importMap(files[0]);
  const post = (path, body?) => server.post(`/api/table/${path}`, table.key, body);
  const { gm, all, caughtUp } = await watch('eight screens joining', () => server.gather(table));
  const atTable = (name, work) => watch(name, () => work().then(caughtUp));
  const expectWalls = (screens) => {
    if (!screens.every(({ walls }) => walls === WALLS)) throw new Error('A screen was not sent every wall.');
  };
  expectWalls(all);
  const first = gm.encounter;
  for (const x of [400, 420, 440, 460])
    await gm.send({ type: 'add', template: speedBands.templates[0].id, side: 'party', at: { x, y: 500, heading: 0 } });
  const bring = [...gm.units];
  const { added } = await importMap(files[1], table, 'painted');
  await watch('duplicating', () => post('encounters/duplicate', { id: first }));
  await watch('opening backstage', () => gm.ask('visit', { encounter: added }));
  await brush(gm);
  const { checkpoints } = await watch('a checkpoint', () => post('checkpoints/save', { name: 'Bench' }));
  await atTable('Show to players, under fog', () => gm.send({ type: 'show', encounter: added, bring }));
  if (gm.units.size !== 4) throw new Error('The party did not arrive.');
  for (const mode of ['off', 'painted'])
    await atTable('changing the fog’s mode', () => gm.send(fog({ kind: 'mode', mode })));
  await atTable('going back', () => post('checkpoints/return', { id: checkpoints[0].id }));
  await atTable('undoing a switch', () => gm.send({ type: 'undo' }));
  await atTable('Show to players', () => gm.send({ type: 'show', encounter: first, bring }));
  expectWalls(all);
  await atTable('undoing a switch', () => gm.send({ type: 'undo' }));
  await atTable('opening a replay', () => gm.ask('replay', { type: 'open' }));
  await gm.ask('replay', { type: 'close' });
  const download = (name, path, body) => watch(name, () => server.download(`/api/table/${path}`, table.key, body));
  const encounter = await download('exporting an encounter', 'encounters/export', { id: added });
  const whole = await download('exporting a table', 'export', { history: true });
  await watch('importing an encounter', () => post('encounters/import', encounter));
  await watch('importing a table', () => server.post('/api/tables/import', server.hostKey, whole));
  await post('delete');
  await watch('erasing', () => post('erase'));
}

async function longGame(server, watch, table) {
  const gm = await server.open(table.key);
  await watch('opening a long replay', () => gm.ask('replay', { type: 'open' }));
  await watch('seeking its end', () => gm.ask('replay', { type: 'seek', step: COMMANDS }));
  gm.socket.close();
  const file = await watch('exporting a long game', () =>
    server.download('/api/table/export', table.key, { history: true }),
  );
  const { key } = await watch('importing a long game', () => server.post('/api/tables/import', server.hostKey, file));
  await server.post('/api/table/delete', key);
  await watch('erasing a long game', () => server.post('/api/table/erase', key));
}

export async function stallRows(): Promise<Row[]> {
  const server = await remoteServer();
  const files = [irregular(WALLS), await withPicture(irregular(WALLS, { run: 10 }))];
  /** For each piece of work, its longest block in each round. */
  const blocks = new Map();
  try {
    const long = await server.ask('longGame', COMMANDS, WALLS);
    for (let round = 0; round < ROUNDS; round++) {
      const watch = async (name, work) => {
        await server.ask('watch');
        const result = await work();
        const block = await server.ask('longestBlock');
        const rounds = blocks.get(name) ?? { clock: Array(ROUNDS).fill(0), cpu: Array(ROUNDS).fill(0) };
        for (const by of ['clock', 'cpu']) rounds[by][round] = Math.max(rounds[by][round], block[by]);
        blocks.set(name, rounds);
        return result;
      };
      await campaign(server, watch, files);
      await longGame(server, watch, long);
    }
  } finally {
    await server.close();
  }
  const { baseline } = await measure({ run() {} }, squareFlood());
  const all = [...blocks.values()].flatMap(({ clock }) => clock);
  const words = ([name, { clock, cpu }]) =>
    `\n  ${name}: ${clock.map(Math.round).join(', ')}${median(cpu) > 0 ? ` (CPU ${cpu.map(Math.round).join(', ')})` : ''}`;
  const note = `the longest block in each round, in ms${[...blocks].map(words).join('')}`;
  return [{ name: 'stall', target: 30, ours: Math.max(...all), baseline, note }];
}
