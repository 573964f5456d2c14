import { fileURLToPath } from 'node:url';
import { isLoopback } from '../server/access';
import { Failure } from '../server/failure';
import { livePages } from '../server/live-pages';
import { main } from './serve';

// scripts/launch.js runs this as dist/dev/dev.js.
const root = fileURLToPath(new URL('../..', import.meta.url));
const serverFiles: string[] = JSON.parse(process.env.HEXROAD_SERVER_FILES ?? '[]');

await main(livePages(root, serverFiles), ({ host = '127.0.0.1', ...options }) => {
  if (!isLoopback(host)) throw new Failure(`npm run dev listens on loopback only. For ${host}, use npm start.`);
  return { ...options, host };
});
