import type { Router } from 'express';
import { type Home, homeRequestSchema, newTableSchema, type TableSummary } from '../../protocol/home';
import type { Lobby } from '../lobby';
import { Endpoints } from './endpoints';
import { asCreator, rightsOf } from './rights';

/** Listing and starting tables. */
export function homeRoutes(lobby: Lobby): Router[] {
  const anyone = new Endpoints(lobby, rightsOf).json(
    '/api/home',
    homeRequestSchema,
    ({ keys }, { isHost, mayCreate }) => {
      const theirs = (which: 'kept' | 'deleted'): TableSummary[] =>
        lobby.tables(which).filter(({ key }) => isHost || keys.includes(key));
      return { isHost, mayCreate, tables: theirs('kept'), deleted: theirs('deleted') } satisfies Home;
    },
  );
  const creator = new Endpoints(lobby, asCreator).json('/api/tables', newTableSchema, (wanted) =>
    lobby.createTable(wanted),
  );
  return [anyone.router, creator.router];
}
