import type { Router } from 'express';
import { editDesignSchema } from '../../protocol/edits';
import { deleteDesignSchema, idSchema } from '../../protocol/files';
import { saveGameSchema } from '../../protocol/games';
import { DONE } from '../../protocol/messages';
import { copyGame, editGame, exportGame, gameFor, saveGame } from '../games';
import type { Lobby } from '../lobby';
import { GAMES } from '../storage/garage/games';
import { Attachment, Endpoints } from './endpoints';
import { asAnyGm, asItsGm } from './rights';

/** The garage's games, which are listed and imported along with its designs, and a table's taking one up. */
export function gameRoutes(lobby: Lobby): Router[] {
  const garage = new Endpoints(lobby, asAnyGm)
    .json('/api/garage/games/save', saveGameSchema, (body) => saveGame(lobby, body))
    .json('/api/garage/games/copy', idSchema, ({ id }) => copyGame(lobby, id))
    .json('/api/garage/games/edit', editDesignSchema, (body) => editGame(lobby, body))
    .json(
      '/api/garage/games/delete',
      deleteDesignSchema,
      ({ id, deleted }) => GAMES.mark(lobby.database, id, deleted) ?? DONE,
    )
    .json('/api/garage/games/export', idSchema, async ({ id }) => {
      const file = await exportGame(lobby, id);
      return typeof file === 'string' ? new Attachment('application/json', file) : file;
    });
  const table = new Endpoints(lobby, asItsGm).json('/api/table/game', idSchema, ({ id }, { table }) =>
    lobby.withRoom(table, (room) => {
      const game = gameFor(lobby, room.table.ruleset, id);
      return 'refused' in game ? game : room.commandAsGm({ type: 'take-up', game });
    }),
  );
  return [garage.router, table.router];
}
