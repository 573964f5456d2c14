import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

/** npm writes its own record last, so an install that was cut short does not count. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) => {
    if (path === '' || (optional && !installed[path])) return true;
    return installed[path]?.version === version && existsSync(path);
  });
}

const FLAGS = [
  '--no-save --include=dev --include=optional --no-audit --no-fund --loglevel=error',
  // Otherwise `prepare` would start this again.
  '--ignore-scripts',
  // Within `npm install --global` or `npm pack --dry-run`, those settings are inherited.
  '--global=false --location=project --prefix=. --dry-run=false --json=false',
];

/** Brings node_modules into line with the lock. It writes nothing to stdout. */
export function install() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  // The shell finds npm.cmd on Windows.
  if (spawnSync(`npm install ${FLAGS.join(' ')}`, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('The packages could not be installed. The first run needs the internet.');
    process.exit(1);
  }
}
