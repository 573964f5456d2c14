import type { Router } from 'express';
import type { Refusal } from '../../engine/store/refusal';
import { changeEncounterSchema, type Encounters, type UnitsOnTable } from '../../protocol/encounters';
import { idSchema, nothingSchema } from '../../protocol/files';
import type { Lobby } from '../lobby';
import { listEncounters } from '../storage/encounters';
import { Endpoints } from './endpoints';
import { asItsGm } from './rights';

/** A GM's list of encounters. */
export function encounterRoutes(lobby: Lobby): Router {
  const listed = (table: string, reply: object = {}): Encounters | Refusal =>
    'refused' in reply ? (reply as Refusal) : { ...reply, encounters: listEncounters(lobby.database, table) };
  return new Endpoints(lobby, asItsGm)
    .json('/api/table/encounters', nothingSchema, (_, { table }) => listed(table))
    .json('/api/table/encounters/change', changeEncounterSchema, async (change, { table }) =>
      listed(table, await lobby.withRoom(table, (room) => room.encounters.change(change))),
    )
    .json('/api/table/encounters/duplicate', idSchema, async ({ id }, { table }) =>
      listed(table, await lobby.withRoom(table, (room) => room.encounters.duplicate(id))),
    )
    .json('/api/table/encounters/following', idSchema, ({ id }, { table }) =>
      lobby.withRoom(table, (room) => room.encounters.following(id)),
    )
    .json('/api/table/units', nothingSchema, (_, { table }) =>
      lobby.withRoom(
        table,
        ({ table: { state } }): UnitsOnTable => ({
          units: [...state.all('unit')],
          sides: state.sides,
          isAsking: state.get('prompt') !== undefined,
        }),
      ),
    ).router;
}
