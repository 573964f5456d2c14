import { type RequestHandler, Router } from 'express';
import type { z } from 'zod';
import { type Refusal, refuse } from '../engine/command';
import { State } from '../engine/state';
import { logText } from '../formats/log-text';
import { writeTableFile } from '../formats/table-file';
import { type Checkpoints, exportSchema, idSchema, logSchema, nameSchema, nothingSchema } from '../protocol/files';
import { MAY_NOT_CREATE } from './api';
import { Attachment, call } from './calls';
import { garageRoutes } from './garage-routes';
import { importTable } from './importing';
import type { Lobby } from './lobby';
import { keyOf, rightsOf } from './requests';
import { checkpointOf, deleteCheckpoint, listCheckpoints, saveCheckpoint } from './storage/checkpoints';
import { allRecords } from './storage/records';
import { ticketFor } from './storage/seats';
import { headingOf, lazySave, upgradeTable } from './storage/tables';
import { pictureFile } from './tokens';
import { answerWithProgress, receiveFile } from './uploads';

const DONE = { done: true };
const NOT_ITS_GM = refuse('Only the table’s GM can do that.');

/** The garage, and tables as files. */
export function fileRoutes(lobby: Lobby): Router {
  const { database } = lobby;
  /** A deleted table's GM may only restore or erase it. */
  const asGm = <Body>(
    schema: z.ZodType<Body>,
    work: (table: string, body: Body) => object,
    evenIfDeleted = false,
  ): RequestHandler[] =>
    call(
      (request): { table: string } | Refusal => {
        const ticket = evenIfDeleted ? ticketFor(database, keyOf(request)) : lobby.ticketFor(keyOf(request));
        return ticket && ('refused' in ticket || ticket.seat.role === 'gm') ? ticket : NOT_ITS_GM;
      },
      schema,
      (body, { table }) => work(table, body),
    );
  const checkpoints = (table: string): Checkpoints => ({ checkpoints: listCheckpoints(database, table) });
  const setDeleted = (deleted: boolean) => (table: string) => {
    lobby.setDeleted(table, deleted);
    return DONE;
  };
  const mayCreate: RequestHandler = (request, response, next) => {
    if (rightsOf(lobby, request).mayCreate) next();
    else response.status(403).json(MAY_NOT_CREATE);
  };

  return Router()
    .use(garageRoutes(lobby))
    .post('/api/tables/import', mayCreate, receiveFile(lobby), (request, response) =>
      answerWithProgress(response, (watching) => importTable(lobby, request.body, watching)),
    )
    .post(
      '/api/table/export',
      asGm(exportSchema, (table, { history }) => exportTable(lobby, table, history)),
    )
    .post(
      '/api/table/log',
      asGm(logSchema, (table, { secrets }) => exportLog(lobby, table, secrets)),
    )
    .post(
      '/api/table/rename',
      asGm(nameSchema, (table, { name }) => {
        lobby.rename(table, name);
        return DONE;
      }),
    )
    .post('/api/table/delete', asGm(nothingSchema, setDeleted(true)))
    .post('/api/table/restore', asGm(nothingSchema, setDeleted(false), true))
    .post(
      '/api/table/erase',
      asGm(nothingSchema, (table) => lobby.erase(table) ?? DONE, true),
    )
    .post('/api/table/checkpoints', asGm(nothingSchema, checkpoints))
    .post(
      '/api/table/checkpoints/save',
      asGm(
        nameSchema,
        (table, { name }) =>
          lobby.withRoom(table, (room) => saveCheckpoint(database, table, room.table.state, name)) ??
          checkpoints(table),
      ),
    )
    .post(
      '/api/table/checkpoints/return',
      asGm(idSchema, (table, { id }) => returnTo(lobby, table, id)),
    )
    .post(
      '/api/table/checkpoints/delete',
      asGm(idSchema, (table, { id }) => {
        deleteCheckpoint(database, table, id);
        return checkpoints(table);
      }),
    );
}

const returnTo = (lobby: Lobby, table: string, id: string): object =>
  lobby.withRoom(table, (room) => {
    const checkpoint = checkpointOf(lobby.database, table, id);
    if (!checkpoint) return refuse('This table has no such checkpoint.');
    return room.commandAsGm({ type: 'rewind', records: checkpoint.records, to: checkpoint.name });
  });

async function exportTable(
  { database, pictures }: Lobby,
  table: string,
  history: boolean,
): Promise<Attachment | Refusal> {
  upgradeTable(database, table);
  const save = { ...lazySave(database, table), ...(!history && { history: [], stepsDone: 0 }) };
  const pieces = await writeTableFile(save, (id) => pictureFile(pictures, id));
  return 'refused' in pieces ? pieces : new Attachment('application/zip', Buffer.concat(pieces));
}

function exportLog(lobby: Lobby, table: string, secrets: boolean): Attachment {
  const { database } = lobby;
  const ruleset = lobby.withRoom(table, (room) => room.table.ruleset);
  const text = logText(headingOf(database, table).title, new State(allRecords(database, table)), ruleset, secrets);
  return new Attachment('text/plain', text);
}
