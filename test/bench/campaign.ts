import { irregular } from '../support/universal-vtt';
import { remoteServer } from './remote';
import { median, type Row } from './timing';

const WALLS = 1000;
const WARM_UPS = 10;
const SAMPLES = 41;

/** A table of so many encounters, with eight screens at it, on a server of its own. */
async function campaignOf(server, count) {
  const upload = (seed) => server.post('/api/maps', server.hostKey, irregular(WALLS, { seed }));
  const table = await server.addMap(await upload(1));
  for (let seed = 2; seed <= count; seed++) await server.addMap(await upload(seed), table);
  const { encounters } = await server.post('/api/table/encounters', table.key);
  if (encounters.length !== count) throw new Error(`${encounters.length} of ${count} encounters were made.`);
  const { gm, all, caughtUp } = await server.gather(table);

  const cost = async (work) => {
    await server.ask('emptyLog');
    const start = performance.now();
    await work();
    return { ms: performance.now() - start, kB: (await server.ask('logBytes')) / 1000 };
  };
  let shown = 0;
  return async () => {
    const checkpoint = await cost(() => server.post('/api/table/checkpoints/save', table.key, { name: 'Bench' }));
    // Seven has no factor in common with either count, so this goes all over the list.
    shown = (shown + 7) % count;
    const { id: encounter } = encounters[shown];
    const show = await cost(() => gm.send({ type: 'show', encounter, bring: [] }).then(caughtUp));
    if (!all.every((screen) => screen.encounter === encounter && screen.walls === WALLS))
      throw new Error('A screen was not shown the encounter.');
    return { 'a checkpoint': checkpoint, 'a switch': show };
  };
}

export async function campaignRows(): Promise<Row[]> {
  const servers = [await remoteServer(), await remoteServer()];
  const pairs = [];
  try {
    const [large, small] = [await campaignOf(servers[0], 100), await campaignOf(servers[1], 10)];
    for (let run = 0; run < WARM_UPS + SAMPLES; run++) pairs.push([await large(), await small()]);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
  const figures = ['a checkpoint', 'a switch'].flatMap((what) =>
    ['ms', 'kB'].map((unit) => {
      const [ours, baseline] = [0, 1].map((side) =>
        median(pairs.slice(WARM_UPS).map((pair) => pair[side][what][unit])),
      );
      return { what, unit, ours, baseline };
    }),
  );
  const [worst] = figures.toSorted((a, b) => b.ours / b.baseline - a.ours / a.baseline);
  const words = ({ what, unit, ours, baseline }) => `${what} ${ours.toFixed(1)} against ${baseline.toFixed(1)} ${unit}`;
  return [{ name: 'campaign-10x', target: 1.2, ...worst, note: figures.map(words).join('; ') }];
}
