import { autopilotRows } from './autopilot';
import { chaseRows } from './chase';
import { importRows } from './import';
import { loadRow, serveLoad } from './load';
import { plannerRows } from './planner';
import { sightRows } from './sight';
import { measure } from './timing';

const timedRows = () =>
  [plannerRows, chaseRows, sightRows, importRows, autopilotRows].flatMap((rowsOf) =>
    rowsOf().map(({ name, target, ours, baseline, samples }) => ({
      name,
      target,
      ...measure(ours, baseline, samples),
    })),
  );

function print(measured) {
  const rows = measured.map((row) => ({ ...row, ratio: row.ours / row.baseline }));
  if (process.argv.includes('--json')) {
    console.log(JSON.stringify(rows.map(({ name, ours, baseline, ratio }) => ({ name, ours, baseline, ratio }))));
    return;
  }
  const table = rows.map(({ name, ours, baseline, ratio, target }) => [
    name,
    {
      'ours, ms': Number(ours.toFixed(3)),
      'baseline, ms': Number(baseline.toFixed(3)),
      ratio: Number(ratio.toFixed(3)),
      'at most': target,
      result: ratio <= target ? 'met' : 'MISSED',
    },
  ]);
  console.table(Object.fromEntries(table));
  for (const { note } of rows) if (note) console.log(note);
}

const [flag, folder] = process.argv.slice(2);
if (flag === '--serve-load') await serveLoad(folder);
else print([...(process.argv.includes('--load') ? [] : timedRows()), await loadRow()]);
