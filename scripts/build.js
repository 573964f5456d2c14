import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';

const STAMP = 'dist/hexroad/sources.sha256';
const SOURCE_FOLDERS = ['src', 'assets', 'scripts'];
const SOURCE_FILES = ['index.html', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
/** The notices of the packages that a bundle holds. */
const license = { fileName: 'THIRD-PARTY-LICENCES.md' };

/** Vite would empty a folder with `rmSync`, which on Windows fails in some versions of Node if the path is not ASCII. */
const remove = (path) => rm(path, { recursive: true, force: true, maxRetries: 3 });

/** Makes `import path from './file?entry'` build that file as a Node program of its own, and give its path. */
export const nodeEntries = {
  name: 'node-entries',
  enforce: 'pre',
  applyToEnvironment: ({ config }) => config.consumer === 'server',
  async load(id) {
    if (!id.endsWith('?entry')) return null;
    const entry = id.slice(0, -'?entry'.length);
    // Vitest runs the source and writes no bundle, so there the program gets a bundle to itself.
    if (this.environment.mode === 'dev') return `export default ${JSON.stringify((await bundle(entry)).file)};`;
    const chunk = this.emitFile({ type: 'chunk', id: entry });
    return `import { fileURLToPath } from 'node:url'; export default fileURLToPath(import.meta.ROLLUP_FILE_URL_${chunk});`;
  },
  // Vite would give the file's URL on a web server, such as `/assets/file.js`.
  resolveFileUrl: ({ relativePath }) => `new URL(${JSON.stringify(relativePath)}, import.meta.url)`,
};

/**
 * Of the dice package, only the parser is used. It needs mathjs only for brackets, which `readDice` refuses, and that
 * would add 700 kB to a page and half a second to each start. It needs `crypto` only to roll.
 */
export const diceParserOnly = {
  name: 'dice-parser-only',
  enforce: 'pre',
  resolveId: (id, importer) =>
    importer?.includes('rpg-dice-roller') && ['mathjs', 'crypto'].includes(id) ? '\0unused' : null,
  load: (id) => (id === '\0unused' ? 'export const evaluate = undefined;' : null),
};

/** Bundles an entry point for Node, as `<name>.js` in its own folder. With `watch`, it also returns the watcher. */
export async function bundle(entry, { folder = join('dist', parse(entry).name), watch = null, plugins = [] } = {}) {
  const { build } = await import('vite');
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  await remove(folder);
  const watcher = await build({
    configFile: false,
    plugins: [nodeEntries, diceParserOnly, ...plugins],
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: [...Object.keys(dependencies), 'vite', '@playwright/test'] },
    build: { ssr: entry, outDir: folder, emptyOutDir: false, target: 'node20', watch, license },
  });
  return { file: resolve(folder, `${parse(entry).name}.js`), watcher };
}

function hashOfSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...inFolders.sort()]) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Builds the browser's app and the `hexroad` command, unless they are up to date. */
export async function buildAll() {
  const hash = hashOfSources();
  if (existsSync('dist/app') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Building…');
  await remove(STAMP);
  await remove('dist/app');
  const { build } = await import('vite');
  await build({ logLevel: 'warn', build: { license, emptyOutDir: false } });
  await bundle('src/cli/hexroad.ts');
  writeFileSync(STAMP, hash);
}
