import { type NextFunction, type Response, Router } from 'express';
import { PARTS } from './decoding';
import type { Lobby } from './lobby';
import { answerWithProgress, receiveFile } from './uploads';

/** Only what Hexroad drew from a picture is served, and never the file that was uploaded. */
export function pictureRoutes(lobby: Lobby): Router {
  const send = (id: string | undefined, part: string, response: Response, next: NextFunction): void => {
    const root = lobby.pictures.folderOf(id ?? '');
    const headers = { 'Cache-Control': 'private, max-age=31536000, immutable' };
    if (root) response.sendFile(part, { root, headers }, (error) => error && !response.headersSent && next());
    else next();
  };
  return Router()
    .post('/api/pictures', receiveFile(lobby), (request, response) =>
      answerWithProgress(response, ({ signal }) => lobby.pictures.add(request.body, { signal })),
    )
    .get('/pictures/:id/small', ({ params }, response, next) => send(params.id, PARTS.small, response, next))
    .get(/^\/pictures\/(\w+)\/(\d+\/\d+_\d+)$/, ({ params }, response, next) =>
      send(params[0], `${PARTS.tiles}/${params[1]}.jpeg`, response, next),
    );
}
