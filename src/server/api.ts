import { json, type Request, type Response, Router } from 'express';
import type { z } from 'zod';
import { refuse } from '../engine/command';
import { type Home, homeRequestSchema, newTableSchema } from '../protocol/home';
import { MOST_MESSAGE_BYTES } from '../protocol/messages';
import { isThisMachine } from './access';
import { refuseShape } from './failure';
import { sameKey } from './keys';
import type { Lobby } from './lobby';

/** The calls of the home page. */
export function api(lobby: Lobby): Router {
  const rightsOf = ({ headers, socket }: Request): Omit<Home, 'tables'> => {
    const isHost = sameKey(headers.authorization ?? '', `Bearer ${lobby.hostKey}`);
    return { isHost, mayCreate: isHost || isThisMachine(socket.remoteAddress, headers.host) };
  };

  return Router()
    .use(json({ limit: MOST_MESSAGE_BYTES }))
    .post('/home', (request, response) => {
      const body = bodyOf(request, response, homeRequestSchema);
      if (!body) return;
      const rights = rightsOf(request);
      const held = new Set(body.keys);
      const tables = lobby.tables().filter(({ key }) => rights.isHost || held.has(key));
      response.json({ ...rights, tables } satisfies Home);
    })
    .post('/tables', (request, response) => {
      if (!rightsOf(request).mayCreate) {
        response.status(403).json(refuse('To start a table, use the host link or the computer that runs Hexroad.'));
        return;
      }
      const body = bodyOf(request, response, newTableSchema);
      if (!body) return;
      const table = lobby.createTable(body);
      response.status('refused' in table ? 400 : 200).json(table);
    });
}

/** The body, or undefined once it has been refused. */
function bodyOf<Body>(request: Request, response: Response, schema: z.ZodType<Body>): Body | undefined {
  const { data, error } = schema.safeParse(request.body);
  if (!request.is('json')) response.status(415).json(refuse('That message must be sent as application/json.'));
  else if (error) response.status(400).json(refuseShape(error));
  return data;
}
