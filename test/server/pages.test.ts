import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { livePages } from '../../src/server/live-pages';
import { builtPages } from '../../src/server/pages';
import { call, folderWith, serve, terminal, UPGRADE } from './harness';

const PAGE = '<!doctype html><title>The app</title>';
const SCRIPT = 'console.log("the app");\n'.repeat(200);

describe('the built app', () => {
  const built = () => serve({ pages: builtPages(folderWith({ 'index.html': PAGE, 'assets/app.js': SCRIPT })) });

  test.each(['/', '/table', '/join'])('%s is the page, which no other site may frame', async (path) => {
    const { body, headers } = await call(await built(), path);
    expect(body).toBe(PAGE);
    expect(headers['content-security-policy']).toContain("frame-ancestors 'self'");
  });

  test('assets are compressed', async () => {
    const response = await fetch(`http://127.0.0.1:${(await built()).port}/assets/app.js`);
    expect(response.headers.get('content-encoding')).toMatch(/gzip|br/);
    expect(await response.text()).toBe(SCRIPT);
  });

  test.each(['/assets/gone.js', '/assets/../index.html', '/assets/%', '/hexroad.db'])(
    '%s is not found',
    async (path) => {
      expect((await call(await built(), path)).status).toBe(404);
    },
  );
});

describe('the app with hot reload', () => {
  const files = { 'index.html': PAGE, 'src/app.ts': 'export const n: number = 1;', 'saves/notes.txt': 'a secret' };

  test.each(['saves', 'src'])('source is served, but not a database in %s', async (folder) => {
    terminal();
    const root = folderWith(files);
    const server = await serve({ data: join(root, folder), pages: livePages(root) });
    for (const path of ['/table', '/join']) expect((await call(server, path)).body).toContain('/@vite/client');
    expect((await call(server, '/src/app.ts')).body).toContain('const n = 1');
    for (const file of [`${folder}/hexroad.db`, `${folder}/hexroad.db-wal`, 'saves/notes.txt']) {
      for (const path of [`/${file}`, `/${file}?import&raw`, encodeURI(`/@fs/${join(root, file)}`)]) {
        expect((await call(server, path)).status, path).toBeOneOf([403, 404]);
      }
    }
  });

  test('Vite’s socket shares the port, and its checks of Host and Origin', async () => {
    const server = await serve({ pages: livePages(folderWith(files)) });
    const statusWith = async (protocol, headers) =>
      (await call(server, '/', { headers: { ...UPGRADE, 'sec-websocket-protocol': protocol, ...headers } })).status;
    for (const protocol of ['vite-hmr', 'vite-ping']) {
      expect(await statusWith(protocol, {})).toBe(101);
      expect(await statusWith(protocol, { host: 'other.test' })).toBe(403);
      expect(await statusWith(protocol, { origin: 'http://other.test' })).toBe(403);
    }
  });
});
