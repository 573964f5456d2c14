import { join } from 'node:path';
import { type NextFunction, type Request, type RequestHandler, type Response, Router } from 'express';
import { type Handout, isShownTo } from '../../engine/store/handout';
import { refuse } from '../../engine/store/refusal';
import { sharedPictureId } from '../../engine/visibility/projection';
import { pictureIdsIn, pictureIn } from '../../world/art';
import { allTiles } from '../../world/pictures/pyramid';
import type { Lobby } from '../lobby';
import { coverOver, paintedOut } from '../pictures/fogged-tiles';
import { asHandout } from '../pictures/handouts';
import { PARTS, tilePart } from '../pictures/layout';
import { tokenOf } from '../pictures/tokens';
import type { SeatAccess } from '../storage/seats';
import { asAnyGm, keyOf, mayHavePicture } from './rights';

const CACHE_FOREVER = 'private, max-age=31536000, immutable';
/** The fog may change, so the browser asks again, and is told if its copy is still right. */
const REVALIDATE = 'private, no-cache';

const NO_SEAT = refuse('A picture is shown only to those at its table.');

/** Answers for the picture whose id is the first part of the path. The other parts follow it. */
type Serve = (parts: [id: string, ...string[]], response: Response, next: NextFunction) => unknown;

/**
 * Only what Hexroad drew from a picture is served, and never the file that was uploaded.
 * To a seat that may not see a picture, it is not there.
 */
export function pictureRoutes(lobby: Lobby): Router {
  const route =
    (forGm: Serve, forPlayer?: (access: SeatAccess, request: Request) => Serve): RequestHandler =>
    (request, response, next) => {
      const parts = Object.values(request.params) as Parameters<Serve>[0];
      const access = lobby.accessFor(keyOf(request));
      if ('seat' in access && access.seat.role !== 'gm')
        return forPlayer ? forPlayer(access, request)(parts, response, next) : next();
      const rights = asAnyGm(lobby, request);
      if ('refused' in rights) return response.status(403).json(NO_SEAT);
      return mayHavePicture(lobby, rights, parts[0]) ? forGm(parts, response, next) : next();
    };

  const send = async (
    id: string,
    part: string,
    caching: string,
    response: Response,
    next: NextFunction,
  ): Promise<void> => {
    const root = await lobby.pictures.folderWith(id, part);
    const options = { root, headers: { 'Cache-Control': caching }, lastModified: false };
    if (root) response.sendFile(part, options, (error) => error && !response.headersSent && next());
    else next();
  };

  const small: Serve = ([id], response, next) => send(id, PARTS.small, CACHE_FOREVER, response, next);
  const wholeTile: Serve = ([id, name], response, next) => send(id, tilePart(name), CACHE_FOREVER, response, next);

  const foggedTile =
    ({ table }: SeatAccess, request: Request): Serve =>
    async ([id, name], response, next) => {
      const state = await lobby.withRoom(table, (room) => room.table.state);
      const { backdrop } = state.scene;
      if (!backdrop || sharedPictureId(backdrop.id) !== id) return next();
      const tile = allTiles(backdrop.pixels).find(({ level, column, row }) => name === `${level}/${column}_${row}`);
      if (!tile) return next();
      const cover = coverOver(state, backdrop, tile);
      if (!cover) return send(backdrop.id, tilePart(name), REVALIDATE, response, next);
      const folder = await lobby.pictures.folderWith(backdrop.id, tilePart(name));
      if (!folder) return next();
      response.set({ 'Cache-Control': REVALIDATE, ETag: `"${cover.tag}"` }).type('jpeg');
      if (request.fresh) return response.status(304).end();
      return response.send(await paintedOut(join(folder, tilePart(name)), cover));
    };

  const token: Serve = async ([id, colour, look], response, next) => {
    const folder = await lobby.pictures.folderWith(id, PARTS.small);
    if (!folder) return next();
    const painted = await tokenOf(folder, `#${colour}`, look as string);
    response.type('png').set('Cache-Control', CACHE_FOREVER).end(painted);
  };

  const tokenInSight =
    ({ table, seat }: SeatAccess): Serve =>
    async (parts, response, next) => {
      const arts = await lobby.withRoom(table, (room) => room.artsSeenBy(seat));
      return arts.some((art) => pictureIn(art)?.id === parts[0]) ? token(parts, response, next) : next();
    };

  const handout: Serve = async ([id], response, next) => {
    if (!lobby.pictures.hasOriginal(id)) return next();
    response
      .type('webp')
      .set('Cache-Control', CACHE_FOREVER)
      .end(await asHandout(await lobby.pictures.read(id)));
  };

  const handoutInSight =
    ({ table, seat }: SeatAccess): Serve =>
    async (parts, response, next) => {
      const shown = await lobby.withRoom(table, (room) => room.table.state.all('handout'));
      const isIt = (each: Handout): boolean => isShownTo(seat, each) && pictureIdsIn(each.art ?? '').includes(parts[0]);
      return shown.some(isIt) ? handout(parts, response, next) : next();
    };

  return Router()
    .get('/handouts/:id', route(handout, handoutInSight))
    .get('/pictures/:id/small', route(small))
    .get(/^\/pictures\/(\w+)\/(\d+\/\d+_\d+)$/, route(wholeTile, foggedTile))
    .get(/^\/tokens\/(\w+)\/([0-9A-F]{6})\/(normal|ghost|wreck)$/, route(token, tokenInSight));
}
