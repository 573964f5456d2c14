import type { Request, Router } from 'express';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { State } from '../../engine/store/state';
import { logText } from '../../formats/log-text';
import { writeTableFile } from '../../formats/table-file';
import { type Checkpoints, exportSchema, idSchema, logSchema, nameSchema, nothingSchema } from '../../protocol/files';
import type { Reply } from '../../protocol/messages';
import type { Lobby } from '../lobby';
import { checkpointOf, deleteCheckpoint, listCheckpoints, saveCheckpoint } from '../storage/checkpoints';
import { allRecords } from '../storage/records';
import { accessFor, type SeatAccess } from '../storage/seats';
import { headingOf, lazySave, upgradeTable } from '../storage/tables';
import { Attachment, Endpoints } from './endpoints';
import { keyOf, NOT_ITS_GM } from './rights';

const ifGms = (access?: SeatAccess | Refusal): SeatAccess | Refusal =>
  access && ('refused' in access || access.seat.role === 'gm') ? access : NOT_ITS_GM;

const asItsGm = (lobby: Lobby, request: Request): SeatAccess | Refusal => ifGms(lobby.accessFor(keyOf(request)));

const evenIfDeleted = ({ database }: Lobby, request: Request): SeatAccess | Refusal =>
  ifGms(accessFor(database, keyOf(request)));

/** What a GM does with their own table: its files, its name and its checkpoints. */
export function tableRoutes(lobby: Lobby): Router[] {
  const { database } = lobby;
  const checkpoints = (table: string): Checkpoints => ({ checkpoints: listCheckpoints(database, table) });
  const kept = new Endpoints(lobby, asItsGm)
    .json('/api/table/export', exportSchema, ({ history }, { table }) => exportTable(lobby, table, history))
    .json('/api/table/log', logSchema, ({ secrets }, { table }) => exportLog(lobby, table, secrets))
    .json('/api/table/rename', nameSchema, ({ name }, { table }) => lobby.rename(table, name))
    .json('/api/table/delete', nothingSchema, (_, { table }) => lobby.setDeleted(table, true))
    .json('/api/table/checkpoints', nothingSchema, (_, { table }) => checkpoints(table))
    .json('/api/table/checkpoints/save', nameSchema, ({ name }, { table }) => {
      const full = lobby.withRoom(table, (room) => saveCheckpoint(database, table, room.table.state, name));
      return full ?? checkpoints(table);
    })
    .json('/api/table/checkpoints/return', idSchema, ({ id }, { table }) => returnTo(lobby, table, id))
    .json('/api/table/checkpoints/delete', idSchema, ({ id }, { table }) => {
      deleteCheckpoint(database, table, id);
      return checkpoints(table);
    });
  const deleted = new Endpoints(lobby, evenIfDeleted)
    .json('/api/table/restore', nothingSchema, (_, { table }) => lobby.setDeleted(table, false))
    .json('/api/table/erase', nothingSchema, (_, { table }) => lobby.erase(table));
  return [kept.router, deleted.router];
}

const returnTo = (lobby: Lobby, table: string, id: string): Reply =>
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
  const pieces = await writeTableFile(save, (id) => pictures.read(id));
  return 'refused' in pieces ? pieces : new Attachment('application/zip', Buffer.concat(pieces));
}

function exportLog(lobby: Lobby, table: string, secrets: boolean): Attachment {
  const { database } = lobby;
  const ruleset = lobby.withRoom(table, (room) => room.table.ruleset);
  const text = logText(headingOf(database, table).title, new State(allRecords(database, table)), ruleset, secrets);
  return new Attachment('text/plain', text);
}
