import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { nameIn } from '../server/access';
import { Failure } from '../server/failure';
import type { Settings } from '../server/server';
import { parsed } from './arguments';

export const DATA_OPTION = { type: 'string', default: envPaths('hexroad', { suffix: '' }).data } as const;

/** An unset shell variable must not mean the current folder. */
export function dataFolderIn(option: string): string {
  if (option === '') throw new Failure('--data needs a folder.');
  return resolve(option);
}

const OPTIONS = {
  port: { type: 'string', default: '4390' },
  host: { type: 'string' },
  'allow-host': { type: 'string', multiple: true },
  data: DATA_OPTION,
  'no-open': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
  version: { type: 'boolean', short: 'v', default: false },
} as const;

export const HELP = `Usage: hexroad [options]

Starts the battle map, prints its links and opens the browser.

  --port NUMBER      the port to listen on; 0 takes any free one (default: ${OPTIONS.port.default})
  --host ADDRESS     the address to listen on; 127.0.0.1 keeps other devices out (default: all)
  --allow-host NAME  also answer to this name; may be repeated
  --data DIR         where tables are saved (default: ${OPTIONS.data.default})
  --no-open          do not open the browser
  -h, --help         show this help
  -v, --version      show the version`;

export interface Options extends Settings {
  open: boolean;
  help: boolean;
  version: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values } = parsed({ args, options: OPTIONS });
  const { port, host, data, help, version, 'allow-host': names = [], 'no-open': noOpen } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Failure(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // An unset shell variable must not mean every address.
  if (host === '') throw new Failure('--host needs an address.');
  const wrong = names.find((name) => nameIn(name) !== name.toLowerCase());
  if (wrong !== undefined) throw new Failure(`--allow-host takes a bare name, such as table.example, not "${wrong}".`);
  const allowHosts = [...names, ...(host ? [host] : [])].map((name) => name.toLowerCase());
  return { port: Number(port), host, allowHosts, data: dataFolderIn(data), open: !noOpen, help, version };
}
