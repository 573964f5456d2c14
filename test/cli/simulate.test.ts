import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { simulate } from '../../src/cli/simulate';
import { sampleSave } from '../formats/sample';
import { folderWith } from '../server/harness';
import { tableFileOf } from '../support/table-files';

beforeEach(() => {
  const progress = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => progress.mockRestore();
});

test('a starter gives its runs, finishes, wins and length, and the same again for the same seed', async () => {
  const args = ['ridge', '--runs', '2', '--seed', '5', '--json'];
  const output = await simulate.run(args);
  const { runs, finished, wins, draws, meanRounds, fewestRounds, mostRounds } = JSON.parse(output);
  expect([runs, finished]).toEqual([2, wins.party + wins.foe + draws]);
  expect(meanRounds).toBeGreaterThanOrEqual(1);
  expect(fewestRounds + mostRounds).toBe(2 * meanRounds);
  expect(await simulate.run(args)).toBe(output);
});

test('an exported table is played on from its open question', async () => {
  const bytes = await tableFileOf(sampleSave());
  const path = join(folderWith({ 'Ma table.ZIP': bytes }), 'Ma table.ZIP');
  const report = await simulate.run([path, '--runs', '1']);
  expect(report).toMatch(/^Lay-by: 1 run, seed 1\n {2}The party wins/);
  expect(report).toMatch(/^Losses +Lost {2}Off the map$/m);
});

test.each([
  [
    ['motorway'],
    /no starter or file called "motorway".*crossroads, scrapyard, toll-run, long-road, hab-block, convoy, ridge, night-run, getaway\./,
  ],
  [[], /takes one scenario/],
  [['ridge', '--runs', '0'], /--runs takes a whole number from 1/],
  [['ridge', '--seed', 'x'], /--seed takes a whole number/],
  [['package.json'], /package.json: That is not a table file/],
])('%j is refused, with the cause', async (args, cause) => {
  await expect(simulate.run(args)).rejects.toThrow(cause);
});
