import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { autopilotRows } from './autopilot';
import { closeRig, NoChromium } from './browser';
import { campaignRows } from './campaign';
import { chaseRows } from './chase';
import { downloadRows } from './download';
import { dragRows } from './drag';
import { frameRows } from './frame';
import { historyRows } from './history';
import { importRows } from './import';
import { joinRows } from './join';
import { loadRows, serveLoad } from './load';
import { memoryRows } from './memory';
import { plannerRows } from './planner';
import { serveRemotely } from './remote';
import { sightRows } from './sight';
import { stallRows } from './stall';
import { type Row, timed } from './timing';

const timing = (pairsOf) => async (wanted: string[]) => {
  const rows = [];
  for (const pair of await pairsOf()) if (wanted.includes(pair.name)) rows.push(await timed(pair));
  return rows;
};

/** Rows that share their setting-up. Those that need a browser come last, so that it disturbs no other. */
const GROUPS: [names: string[], measure: (wanted: string[]) => Row[] | Promise<Row[]>][] = [
  [['reach-hex', 'reach-square', 'reach-rough', 'path'], timing(plannerRows)],
  [['chase-10x'], timing(chaseRows)],
  [['sight'], timing(sightRows)],
  [['import-10x'], timing(importRows)],
  [['autopilot'], timing(autopilotRows)],
  [['history-10x'], historyRows],
  [['campaign-10x'], campaignRows],
  [['stall'], stallRows],
  [['join'], joinRows],
  [['load'], loadRows],
  [['frame', 'frame-10x', 'frame-night', 'frame-script'], frameRows],
  [['press', 'drag'], dragRows],
  [['download'], downloadRows],
  [['memory'], memoryRows],
];
const NAMES = GROUPS.flatMap(([names]) => names);

async function measureRows(wanted: string[]) {
  const rows: Row[] = [];
  for (const [all, measure] of GROUPS) {
    const names = all.filter((name) => wanted.includes(name));
    if (names.length === 0) continue;
    console.error(`Measuring ${names.join(', ')}…`);
    try {
      rows.push(...(await measure(names)).filter(({ name }) => names.includes(name)));
    } catch (error) {
      console.error(`NOT MEASURED: ${names.join(', ')}.`, error instanceof NoChromium ? error.message : error);
      if (!(error instanceof NoChromium)) process.exitCode = 1;
    }
  }
  await closeRig();
  return rows.map((row) => ({ ...row, ratio: row.ours / row.baseline }));
}

function print(rows) {
  const figure = (value: number) => Number(value.toPrecision(3));
  const table = rows.map(({ name, ours, baseline, ratio, target, unit = 'ms', allowance }) => [
    name,
    {
      ours: `${figure(ours)} ${unit}`,
      baseline: `${figure(baseline)} ${unit}${allowance ? ' allowed' : ''}`,
      ratio: figure(ratio),
      'at most': target,
      result: ratio <= target ? 'met' : 'MISSED',
    },
  ]);
  console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}, ${process.arch}`);
  console.table(Object.fromEntries(table));
  for (const { name, note } of rows) if (note) console.log(`${name}: ${note}`);
}

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, serve: { type: 'string' }, 'serve-load': { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !NAMES.includes(name));
if (values['serve-load']) {
  await serveLoad(values['serve-load']);
} else if (values.serve) {
  await serveRemotely(values.serve);
} else if (unknown) {
  console.error(`There is no row called "${unknown}". The rows are ${NAMES.join(', ')}.`);
  process.exitCode = 1;
} else {
  const rows = await measureRows(positionals.length > 0 ? positionals : NAMES);
  if (!values.json) print(rows);
  else console.log(JSON.stringify(rows.map(({ name, ours, baseline, ratio }) => ({ name, ours, baseline, ratio }))));
}
