import { Router } from 'express';
import type { z } from 'zod';
import type { Refusal } from '../../engine/store/refusal';
import { exportSchema, idSchema } from '../../protocol/files';
import { type Download, TICKETS, Tickets } from '../files/download';
import { exportEncounter, exportTable } from '../files/exporting';
import { importEncounter, importTable } from '../files/importing';
import type { Lobby } from '../lobby';
import { Endpoints } from './endpoints';
import { asCreator, asItsGm } from './rights';

/** Table files and encounter files, out and in. */
export function fileRoutes(lobby: Lobby): Router[] {
  const tickets = new Tickets();
  const gm = new Endpoints(lobby, asItsGm);
  /** The path answers with the file, and with `/ticket` added, with where to fetch it. */
  const offer = <Body>(
    path: string,
    schema: z.ZodType<Body>,
    make: (body: Body, table: string) => Promise<Download | Refusal>,
  ): void => {
    gm.json(path, schema, (body, { table }) => make(body, table));
    gm.json(`${path}/ticket`, schema, async (body, { table }) => {
      const download = await make(body, table);
      return 'refused' in download ? download : tickets.issue(download);
    });
  };
  offer('/api/table/export', exportSchema, ({ history }, table) => exportTable(lobby, table, history));
  offer('/api/table/encounters/export', idSchema, ({ id }, table) => exportEncounter(lobby, table, id));
  gm.archive('/api/table/encounters/import', (path, task, { table }) => importEncounter(lobby, table, path, task));
  const creator = new Endpoints(lobby, asCreator).archive('/api/tables/import', (path, task) =>
    importTable(lobby, path, task),
  );
  const anyone = Router().get(`${TICKETS}:ticket`, ({ params }, response) => tickets.redeem(params.ticket, response));
  return [gm.router, creator.router, anyone];
}
