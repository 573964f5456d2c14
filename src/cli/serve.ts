import open from 'open';
import { version } from '../../package.json';
import { hostPath } from '../protocol/home';
import { RULESETS } from '../rules/registry';
import { addressesOf, ownOrigin } from '../server/addresses';
import { Failure } from '../server/failure';
import type { Pages } from '../server/pages';
import { startServer } from '../server/server';
import { HELP, type Options, parseOptions } from './options';
import { helpFor, SUBCOMMANDS } from './subcommands';

/** Does what the command line asks. `adjust` may change the parsed options. */
export async function main(pages: Pages, adjust = (options: Options): Options => options): Promise<void> {
  try {
    const args = process.argv.slice(2);
    const [name = '', ...rest] = args;
    const subcommand = SUBCOMMANDS.get(name);
    if (subcommand) {
      const wantsHelp = rest.includes('--help') || rest.includes('-h');
      // The process ends by itself: `process.exit` would cut short what a pipe has not taken yet.
      console.log(wantsHelp ? `Usage: ${helpFor(name, subcommand)}` : await subcommand.run(rest));
      return;
    }
    const options = adjust(parseOptions(args));
    if (options.help) console.log([HELP, ...[...SUBCOMMANDS].map((entry) => helpFor(...entry))].join('\n\n'));
    else if (options.version) console.log(version);
    else await serve(options, pages);
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exit(1);
  }
}

async function serve(options: Options, pages: Pages): Promise<void> {
  const { address, lobby, backups, close } = await startServer(options, RULESETS, pages);
  backups.start();
  // The listeners stay, because under npm Ctrl+C arrives twice: from the terminal, and passed on by npm.
  const stopped = new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  });
  void stopped.then(close).then(() => process.exit());

  const hostLink = ownOrigin(address) + hostPath(lobby.hostKey);
  const lines = [
    `Hexroad ${version} is running. Ctrl+C stops it.`,
    `  Host link: ${hostLink}`,
    ...addressesOf(address).map((each) => `  Network:   http://${each}/`),
    `  Data:      ${options.data}`,
    'The host link opens every table, so keep it to yourself.',
  ];
  console.log(lines.join('\n'));
  if (options.open) await open(hostLink).catch(() => console.error('No browser could be opened. Use the host link.'));
}
