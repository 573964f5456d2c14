import type { Request, Router } from 'express';
import { type Put, TABLE } from '../../engine/store/records';
import type { Refusal } from '../../engine/store/refusal';
import { Transaction } from '../../engine/store/state';
import { logText } from '../../formats/log-text';
import { yieldToEventLoop } from '../../formats/yield';
import { type Checkpoints, idSchema, logSchema, nameSchema, nothingSchema } from '../../protocol/files';
import { playersNameOf } from '../../world/scene';
import type { Lobby } from '../lobby';
import { deleteCheckpoint, listCheckpoints, saveCheckpoint } from '../storage/checkpoints';
import { listEncounters } from '../storage/encounters';
import { pagesOf } from '../storage/records';
import { accessFor, type SeatAccess } from '../storage/seats';
import { headingOf } from '../storage/tables';
import { Attachment, Endpoints } from './endpoints';
import { asItsGm, ifGms, keyOf } from './rights';

const evenIfDeleted = ({ database }: Lobby, request: Request): SeatAccess | Refusal =>
  ifGms(accessFor(database, keyOf(request)));

/** What a GM does with their own table: its log, its name and its checkpoints. */
export function tableRoutes(lobby: Lobby): Router[] {
  const { database } = lobby;
  const checkpoints = (table: string): Checkpoints => ({ checkpoints: listCheckpoints(database, table) });
  const kept = new Endpoints(lobby, asItsGm)
    .json('/api/table/log', logSchema, ({ secrets }, { table }) => exportLog(lobby, table, secrets))
    .json('/api/table/rename', nameSchema, ({ name }, { table }) => lobby.rename(table, name))
    .json('/api/table/delete', nothingSchema, (_, { table }) => lobby.setDeleted(table, true))
    .json('/api/table/checkpoints', nothingSchema, (_, { table }) => checkpoints(table))
    .json(
      '/api/table/checkpoints/save',
      nameSchema,
      ({ name }, { table }) => saveCheckpoint(database, table, name) ?? checkpoints(table),
    )
    .json('/api/table/checkpoints/return', idSchema, ({ id }, { table }) =>
      lobby.withRoom(table, (room) => room.encounters.goBack(id)),
    )
    .json('/api/table/checkpoints/delete', idSchema, async ({ id }, { table }) => {
      await deleteCheckpoint(database, table, id);
      return checkpoints(table);
    });
  const deleted = new Endpoints(lobby, evenIfDeleted)
    .json('/api/table/restore', nothingSchema, (_, { table }) => lobby.setDeleted(table, false))
    .json('/api/table/erase', nothingSchema, (_, { table }) => lobby.erase(table));
  return [kept.router, deleted.router];
}

async function exportLog(lobby: Lobby, table: string, secrets: boolean): Promise<Attachment> {
  const { database } = lobby;
  const lines: Put[] = [];
  for (const page of pagesOf(database, { table, holder: TABLE }, ['log'])) {
    lines.push(...page);
    await yieldToEventLoop();
  }
  return lobby.withRoom(table, ({ table: { state, ruleset } }) => {
    const whole = new Transaction(state);
    for (const { kind, id, after } of lines) whole.put(kind, after, id);
    const encounterNames = new Map(
      listEncounters(database, table).map((each) => [each.id, secrets ? each.name : playersNameOf(each)]),
    );
    const { title } = headingOf(database, table);
    return new Attachment('text/plain', logText({ title, encounterNames }, whole, ruleset, secrets));
  });
}
