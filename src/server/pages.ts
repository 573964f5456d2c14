import type { Server } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import express, { type RequestHandler, Router } from 'express';

/** Serves the browser's side. It is handed the server, for a socket of its own and to hear it close. */
export type Pages = (server: Server) => RequestHandler | Promise<RequestHandler>;

/** The addresses at which `index.html` is served. */
export const PAGE_PATHS = ['/', '/table', '/join'];

/** The app as Vite built it. The name of an asset changes with its content, so a browser may keep it for good. */
export function builtPages(root: string): Pages {
  return () =>
    Router()
      .use(compression())
      .get(PAGE_PATHS, (_request, response) => response.sendFile('index.html', { root }))
      .use('/assets', express.static(join(root, 'assets'), { immutable: true, maxAge: '1y' }));
}
