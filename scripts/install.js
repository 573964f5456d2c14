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

/** Brings node_modules into line with the lock. It writes nothing to stdout. */
export function install() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  // The shell finds npm.cmd on Windows.
  const command = 'npm install --no-save --include=dev --include=optional --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('The packages could not be installed. The first run needs the internet.');
    process.exit(1);
  }
}
