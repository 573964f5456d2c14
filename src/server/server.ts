import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Rulesets } from '../engine/contract/ruleset';
import { namesOfThisMachine } from './access';
import { addressesOf } from './addresses';
import { app } from './app';
import { Backups } from './backups/backups';
import { Failure, messageOf } from './failure';
import { clearSpools } from './files/spool';
import { guardedServer } from './gate';
import { MAX_CONNECTIONS } from './limits';
import { Lobby } from './lobby';
import type { Pages } from './pages';
import { attachSockets } from './sockets';
import { Database } from './storage/database';
import { sweepLeftovers } from './storage/leftovers';
import { upgradeTables } from './storage/upgrading';

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  /** The address to listen on. With none, every address of this machine. */
  host?: string;
  /** Further names to answer to, in lower case. */
  allowHosts: string[];
  /** The data folder. */
  data: string;
}

export interface Running {
  address: AddressInfo;
  database: Database;
  lobby: Lobby;
  /** Once they are started, closing makes a last one. */
  backups: Backups;
  close(): Promise<void>;
}

export async function startServer(settings: Settings, rulesets: Rulesets, pages: Pages): Promise<Running> {
  // The data folder is locked before the port is bound, so that a second server reports the folder as the cause.
  const database = Database.openAsItIs(settings.data);
  try {
    const backups = new Backups(database, () => lobby.sweepPictures());
    await backups.beforeUpgrade();
    database.runLayout();
    await sweepLeftovers(database);
    await clearSpools(database.folder);
    upgradeTables(database);
    const inner = createServer();
    const gate = guardedServer(inner, [...namesOfThisMachine(), ...settings.allowHosts]);
    gate.maxConnections = MAX_CONNECTIONS;
    const lobby = new Lobby(database, rulesets, () => addressesOf(address));
    inner.on('request', app(lobby, await pages(inner)));
    const sockets = attachSockets(inner, lobby);
    const address = await listen(gate, settings);
    const close = async (): Promise<void> => {
      gate.close();
      await sockets.close();
      gate.closeAllConnections();
      await backups.stop();
      database.close();
    };
    return { address, database, lobby, backups, close };
  } catch (error) {
    database.close();
    throw error;
  }
}

async function listen(server: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const elsewhere = `${host} is not an address of this machine. Check --host.`;
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use by another program. Choose another with --port.`,
      EACCES: `Hexroad is not allowed to use port ${port}. Choose another with --port.`,
      EADDRNOTAVAIL: elsewhere,
      ENOTFOUND: elsewhere,
    };
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Failure(reasons[code] ?? `Hexroad cannot listen on port ${port}: ${messageOf(error)}.`);
  }
}
