import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

/** npm writes its own record last, so an install that was cut short does not count. */
export function isInstalled(root = '.', { platform, arch } = process) {
  const locked = packagesIn(join(root, 'package-lock.json'));
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  const isThere = (path) => installed[path]?.version === locked[path].version && existsSync(join(root, path));
  const fitsHere = (path) => locked[path]?.os?.includes(platform) && locked[path].cpu?.includes(arch);
  // Native code is in optional packages. npm skips them in silence under a Node that is too old, or built for another CPU.
  const hasNativeCode = ({ optionalDependencies = {} }) => {
    const builds = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter(fitsHere);
    return builds.length === 0 || builds.some(isThere);
  };
  return Object.entries(locked).every(
    ([path, entry]) => path === '' || (entry.optional && !installed[path]) || (isThere(path) && hasNativeCode(entry)),
  );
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
