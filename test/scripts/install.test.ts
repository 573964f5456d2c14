import { expect, test } from 'vitest';
import { isInstalled } from '../../scripts/install';
import { folderWith } from '../server/harness';

const build = (os, cpu) => ({ version: '1.0.0', optional: true, os: [os], cpu: [cpu] });
const LOCKED = {
  bundler: { version: '1.0.0', optionalDependencies: { gnu: '1.0.0', musl: '1.0.0', mac: '1.0.0' } },
  gnu: build('linux', 'x64'),
  musl: build('linux', 'x64'),
  mac: build('darwin', 'arm64'),
};

const lockOf = (names) =>
  JSON.stringify({ packages: Object.fromEntries(names.map((name) => [`node_modules/${name}`, LOCKED[name]])) });

test.each([
  ['with its native code is whole', ['bundler', 'gnu'], 'linux', 'x64', true],
  ['that skipped the native code is mended', ['bundler'], 'linux', 'x64', false],
  ['made for another machine is mended', ['bundler', 'gnu'], 'darwin', 'arm64', false],
  ['that has no native code to get is left alone', ['bundler'], 'win32', 'arm64', true],
  ['that lacks a package is mended', ['gnu'], 'linux', 'x64', false],
])('an install %s', (_, names, platform, arch, whole) => {
  const root = folderWith({
    'package-lock.json': lockOf(Object.keys(LOCKED)),
    'node_modules/.package-lock.json': lockOf(names),
    ...Object.fromEntries(names.map((name) => [`node_modules/${name}/package.json`, '{}'])),
  });
  expect(isInstalled(root, { platform, arch })).toBe(whole);
});
