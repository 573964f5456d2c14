import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { whyNotLaunch } from '../../scripts/preconditions';
import { folderWith } from '../server/harness';

const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node;

test('the versions of Node that are let in are those that Vite runs on', () => {
  expect([enginesOf('.'), enginesOf('node_modules/vite')]).toEqual(Array(2).fill('^20.19.0 || >=22.12.0'));
  for (const version of ['20.19.0', '22.12.0', '23.0.0', '24.1.0'])
    expect(whyNotLaunch('start', version, {})).toBeNull();
  for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])
    expect(whyNotLaunch('start', version, {})).toMatch(`this is ${version}.`);
});

test('options that npm keeps when the shell drops `--` are named, and never ignored', () => {
  const start = 'node -p "JSON.stringify(process.env)" --';
  const cwd = folderWith({ 'package.json': JSON.stringify({ scripts: { start } }) });
  const reasonFor = (args) => {
    const { stdout } = spawnSync(`npm start -s ${args}`, { cwd, shell: true, encoding: 'utf8' });
    return whyNotLaunch('start', '24.0.0', JSON.parse(stdout));
  };
  const options = '--port 8080 --host=127.0.0.1 --allow-host table.test --no-open';
  expect(reasonFor(options)).toMatch(/kept --port, --host, --allow-host, --no-open .*npm run start "--" --port/);
  expect(reasonFor(`"--" ${options}`)).toBeNull();
});

test('the build within `npm pack --json` goes ahead', () => {
  expect(whyNotLaunch('build', '24.0.0', { npm_config_json: 'true' })).toBeNull();
});
