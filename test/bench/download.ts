import { joinPath } from '../../src/protocol/home';
import { speedBands } from '../../src/rules/speed-bands';
import { rosterOf } from '../../src/server/storage/roster';
import { scriptSentTo } from '../browser/script-size';
import { newTable, rig } from './browser';
import type { Row } from './timing';

export async function downloadRows(): Promise<Row[]> {
  const { browser, origin, database } = await rig();
  const table = await newTable(speedBands, speedBands.starters[0].build());
  const { bytes } = await scriptSentTo(browser, origin + joinPath(rosterOf(database, table.id).invitation));
  return [{ name: 'download', ours: bytes / 1000, baseline: 500, unit: 'kB', allowance: true, target: 1 }];
}
