import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Router } from 'express';
import { createServer, normalizePath } from 'vite';
import { PAGE_PATHS, type Pages } from './pages';

/** The database, its log and its backups. */
const DATABASE_FILES = '**/*.db*';

/**
 * The app from its source, with hot reload. A change to one of `serverFiles` restarts this process,
 * and the page reloads once it is back: a reload at once would be cut off halfway.
 */
export function livePages(root: string, serverFiles: readonly string[] = []): Pages {
  const restarting = new Set(serverFiles.map(normalizePath));
  return async (server) => {
    const vite = await createServer({
      root,
      appType: 'custom',
      clearScreen: false,
      plugins: [{ name: 'await-restart', hotUpdate: ({ file }) => (restarting.has(file) ? [] : undefined) }],
      server: {
        middlewareMode: true,
        ws: { server },
        // The gate has checked the Host by the time that Vite sees a request.
        allowedHosts: true,
        cors: false,
        // By default Vite serves the whole checkout, and the data folder may be in it.
        fs: { allow: ['index.html', 'src', 'assets', 'node_modules'], deny: [DATABASE_FILES] },
        watch: { ignored: [DATABASE_FILES, join(root, 'dist')] },
      },
    });
    server.on('close', () => vite.close());
    return Router()
      .get(PAGE_PATHS, async (_request, response) => {
        const html = await readFile(join(root, 'index.html'), 'utf8');
        response.send(await vite.transformIndexHtml('/index.html', html));
      })
      .use(vite.middlewares);
  };
}
