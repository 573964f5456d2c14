import { fileURLToPath } from 'node:url';
import { isLoopback } from '../server/access';
import { Failure } from '../server/failure';
import { livePages } from '../server/live-pages';
import { main } from './serve';

// This runs as dist/dev/dev.js.
await main(livePages(fileURLToPath(new URL('../..', import.meta.url))), ({ host = '127.0.0.1', ...options }) => {
  if (!isLoopback(host)) throw new Failure(`npm run dev listens on loopback only. For ${host}, use npm start.`);
  return { ...options, host };
});
