import { join } from 'node:path';
import { type NextFunction, type Request, type Response, Router } from 'express';
import { refuse } from '../../engine/command';
import { sharedPictureId } from '../../engine/projection';
import { allTiles } from '../../world/pyramid';
import type { Lobby } from '../lobby';
import { PARTS } from '../pictures/decoding';
import { coverOver, paintedOut } from '../pictures/fogged-tiles';
import { tokenOf } from '../pictures/tokens';
import { asAnyGm, keyOf } from './rights';

const FOR_GOOD = 'private, max-age=31536000, immutable';
/** The fog may change, so the browser asks again, and is told if its copy is still right. */
const FOR_NOW = 'private, no-cache';

/** Only what Hexroad drew from a picture is served, and never the file that was uploaded. */
export function pictureRoutes(lobby: Lobby): Router {
  const send = (id: string, part: string, caching: string, response: Response, next: NextFunction): void => {
    const root = lobby.pictures.folderOf(id);
    const options = { root, headers: { 'Cache-Control': caching }, lastModified: false };
    if (root) response.sendFile(part, options, (error) => error && !response.headersSent && next());
    else next();
  };

  /** A GM is sent any tile. Anyone else at a table is sent those of its map, as far as the fog allows. */
  const sendTile = async (request: Request, response: Response, next: NextFunction): Promise<void> => {
    const { 0: id = '', 1: name } = request.params as Record<number, string>;
    const part = `${PARTS.tiles}/${name}.jpeg`;
    const ticket = lobby.ticketFor(keyOf(request));
    if ('refused' in ticket || ticket.seat.role === 'gm') {
      if ('refused' in asAnyGm(lobby, request))
        response.status(403).json(refuse('A map is shown only to those at its table.'));
      else send(id, part, FOR_GOOD, response, next);
      return;
    }
    const state = lobby.withRoom(ticket.table, ({ table }) => table.state);
    const { backdrop } = state.scene;
    const folder = backdrop && sharedPictureId(backdrop.id) === id && lobby.pictures.folderOf(backdrop.id);
    if (!backdrop || !folder) return next();
    const tile = allTiles(backdrop.pixels).find(({ level, column, row }) => name === `${level}/${column}_${row}`);
    if (!tile) return next();
    const cover = coverOver(state, backdrop, tile);
    if (!cover) return send(backdrop.id, part, FOR_NOW, response, next);
    response.set({ 'Cache-Control': FOR_NOW, ETag: `"${cover.tag}"` }).type('jpeg');
    if (request.fresh) response.status(304).end();
    else response.send(await paintedOut(join(folder, part), cover));
  };

  return Router()
    .get('/pictures/:id/small', ({ params }, response, next) => send(params.id, PARTS.small, FOR_GOOD, response, next))
    .get(/^\/pictures\/(\w+)\/(\d+\/\d+_\d+)$/, sendTile)
    .get(/^\/tokens\/(\w+)\/([0-9A-F]{6})\/(normal|ghost|wreck)$/, async ({ params }, response, next) => {
      const folder = lobby.pictures.folderOf(params[0] as string);
      if (!folder) return next();
      const token = await tokenOf(folder, `#${params[1]}`, params[2] as string);
      response.type('png').set('Cache-Control', FOR_GOOD).end(token);
    });
}
