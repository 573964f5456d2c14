// Runs the npm scripts. It is plain JavaScript, because it must work before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { buildAll, bundle } from './build.js';
import { install } from './install.js';
import { whyNotLaunch } from './preconditions.js';

const [task, ...args] = process.argv.slice(2);

/** npm runs a script in the project's folder, but paths are typed from this one. */
const userFolder = process.env.INIT_CWD ?? process.cwd();

/** Vite's build sets NODE_ENV, which would turn off hot reload in a child. */
const env = { ...process.env };

const TASKS = {
  async install() {},
  build: buildAll,

  async start() {
    await buildAll();
    process.chdir(userFolder);
    process.argv.splice(2, 1);
    await import('../dist/hexroad/hexroad.js');
  },

  /** Vite reloads the page. The server is bundled and started again when code that it runs changes. */
  async dev() {
    const listFiles = {
      name: 'list-server-files',
      buildEnd() {
        env.HEXROAD_SERVER_FILES = JSON.stringify([...this.getModuleIds()].filter((id) => id.endsWith('.ts')));
      },
    };
    const { file, watcher } = await bundle('src/cli/dev.ts', { watch: {}, plugins: [listFiles] });
    let server;
    const stop = async () => {
      if (server?.removeAllListeners('exit').kill()) await once(server, 'exit');
    };
    watcher.on('event', async ({ code }) => {
      if (code !== 'BUNDLE_END') return;
      const again = server ? ['--no-open'] : [];
      await stop();
      server = spawn(process.execPath, [file, ...args, ...again], { cwd: userFolder, env, stdio: 'inherit' });
      if (again.length === 0) server.on('exit', (status) => process.exit(status ?? 1));
    });
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit()));
  },

  /** Runs a TypeScript file as a real bundle, in a process of its own. */
  async run() {
    const [entry, ...rest] = args;
    const { file } = await bundle(entry);
    process.exit(spawnSync(process.execPath, [file, ...rest], { cwd: userFolder, env, stdio: 'inherit' }).status ?? 1);
  },
};

const obstacle = whyNotLaunch(task, process.versions.node, env);
if (obstacle) {
  console.error(obstacle);
  process.exit(1);
}
install();
await TASKS[task]().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
