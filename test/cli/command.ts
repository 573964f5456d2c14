import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, onTestFinished } from 'vitest';
import { bundle } from '../../scripts/build';

// The `hexroad` command as it is built, in processes of its own.

export let command: string;

/** Each test file calls this, since a module that they share is run only once. */
export const buildCommandFirst = () =>
  beforeAll(async () => {
    // Under node_modules, so that the bundle finds its packages and leaves `dist` alone.
    mkdirSync('node_modules/.cache', { recursive: true });
    const folder = mkdtempSync('node_modules/.cache/hexroad-');
    command = (await bundle('src/cli/hexroad.ts', { folder })).file;
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    return () => rmSync(folder, { recursive: true });
  });

export function hexroad(data, ...args) {
  const safe = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--data', data];
  const child = spawn(process.execPath, [command, ...safe, ...args]);
  const exited = once(child, 'exit');
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  return { child, exited, kill };
}

export async function started(data, ...args) {
  const { child, kill } = hexroad(data, ...args);
  const [printed] = await once(child.stdout, 'data');
  const [, port, hostKey] = /Host link: http:\/\/127\.0\.0\.1:(\d+)\/#host=(\S+)/.exec(printed);
  return { port: Number(port), hostKey, kill };
}
