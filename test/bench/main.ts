import { chaseRows } from './chase';
import { plannerRows } from './planner';
import { sightRows } from './sight';
import { measure } from './timing';

const rows = [plannerRows, chaseRows, sightRows].flatMap((rowsOf) =>
  rowsOf().map(({ name, target, ours, baseline }) => {
    const times = measure(ours, baseline);
    return { name, ...times, ratio: times.ours / times.baseline, target };
  }),
);

if (process.argv.includes('--json')) {
  console.log(JSON.stringify(rows.map(({ name, ours, baseline, ratio }) => ({ name, ours, baseline, ratio }))));
} else {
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
}
