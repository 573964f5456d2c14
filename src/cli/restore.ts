import { existsSync } from 'node:fs';
import { plural } from '../engine/store/words';
import { type Backup, listAll, SET_ASIDE } from '../server/backups/catalogue';
import { contentsOf, restoreBackup } from '../server/backups/restore';
import { Failure } from '../server/failure';
import { parsed } from './arguments';
import { printable } from './files';
import { DATA_OPTION, dataFolderIn } from './options';
import type { Subcommand } from './subcommand';

const OPTIONS = { data: DATA_OPTION, list: { type: 'boolean' } } as const;
const TITLES_SHOWN = 3;

function summaryOf(backup: Backup): string {
  const contents = contentsOf(backup);
  if ('fault' in contents) return contents.fault;
  const { titles } = contents;
  const shown = [...titles.slice(0, TITLES_SHOWN), ...(titles.length > TITLES_SHOWN ? ['…'] : [])];
  return `${plural(titles.length, 'table')}${titles.length > 0 ? `: ${shown.join(', ')}` : ''}`;
}

function list(data: string): string[] {
  const backups = listAll(data);
  if (backups.length === 0) return [`There is no backup in the data folder ${data}.`];
  const width = Math.max(...backups.map(({ name }) => name.length));
  const size = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`.padStart(10);
  return [
    'Backups, newest first. To put one back, give its name in place of --list.',
    ...backups.map((backup) => `  ${backup.name.padEnd(width)}${size(backup.bytes)}  ${summaryOf(backup)}`),
  ];
}

async function putBack(data: string, name?: string): Promise<string[]> {
  const { backup, passedOver, setAside, missingPictures } = await restoreBackup(data, name);
  const lacksPictures = missingPictures > 0 && backup.label !== SET_ASIDE;
  return [
    ...passedOver.map(({ name, fault }) => `Passed over ${name}, which is ${fault}.`),
    `Restored ${backup.name}. Start Hexroad as usual.`,
    ...(setAside ? [`The database that was there is now ${setAside}.`] : []),
    ...(lacksPictures ? [`The data folder lacks ${plural(missingPictures, 'picture')} that this backup uses.`] : []),
  ];
}

export const restore: Subcommand = {
  usage: '[NAME] [--data DIR] [--list]',
  summary:
    'Puts back the latest sound backup, or the one named, and sets the present database aside.\n  --list shows the backups, and changes nothing.',
  async run(args) {
    const { values, positionals } = parsed({ args, options: OPTIONS, allowPositionals: true });
    if (positionals.length > (values.list ? 0 : 1))
      throw new Failure('hexroad restore takes one backup’s name, or --list, or neither. See --help.');
    const data = dataFolderIn(values.data);
    if (!existsSync(data)) throw new Failure(`There is no data folder ${data}. Check --data.`);
    return (values.list ? list(data) : await putBack(data, positionals[0])).map(printable).join('\n');
  },
};
