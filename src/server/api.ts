import { json, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { refuse } from '../engine/command';
import {
  type Home,
  homeRequestSchema,
  invitationSchema,
  type Joined,
  joinSchema,
  newTableSchema,
  type TableSummary,
} from '../protocol/home';
import { MOST_MESSAGE_BYTES } from '../protocol/messages';
import { MOST_GUESSES_A_MINUTE } from './limits';
import type { Lobby } from './lobby';
import { bodyOf, rightsOf } from './requests';

export const MAY_NOT_CREATE = refuse('To start a table, use the host link or the computer that runs Hexroad.');
const NOT_INVITED = refuse('That code does not open a table here. Check it, or ask the GM for the new one.');

/** The calls of the home page, and of the page where a player joins. */
export function api(lobby: Lobby): Router {
  const guesses = rateLimit({
    windowMs: 60_000,
    limit: MOST_GUESSES_A_MINUTE,
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, { statusCode }) => statusCode !== 404,
    message: refuse('Too many wrong codes have come from this device. Wait a minute, and try again.'),
    // The peer is what counts, whatever a header says of it.
    validate: { xForwardedForHeader: false, forwardedHeader: false },
  });

  return Router()
    .use(json({ limit: MOST_MESSAGE_BYTES }))
    .post('/home', (request, response) => {
      const body = bodyOf(request, response, homeRequestSchema);
      if (!body) return;
      const { isHost, mayCreate } = rightsOf(lobby, request);
      const held = new Set(body.keys);
      const theirs = (which: 'kept' | 'deleted'): TableSummary[] =>
        lobby.tables(which).filter(({ key }) => isHost || held.has(key));
      response.json({ isHost, mayCreate, tables: theirs('kept'), deleted: theirs('deleted') } satisfies Home);
    })
    .post('/tables', (request, response) => {
      if (!rightsOf(lobby, request).mayCreate) {
        response.status(403).json(MAY_NOT_CREATE);
        return;
      }
      const body = bodyOf(request, response, newTableSchema);
      if (!body) return;
      const table = lobby.createTable(body);
      response.status('refused' in table ? 400 : 200).json(table);
    })
    .post('/invitation', guesses, (request, response) => {
      const body = bodyOf(request, response, invitationSchema);
      if (!body) return;
      const invited = lobby.invitedBy(body.code);
      response.status(invited ? 200 : 404).json(invited ?? NOT_INVITED);
    })
    .post('/join', guesses, (request, response) => {
      const body = bodyOf(request, response, joinSchema);
      if (!body) return;
      const invited = lobby.invitedBy(body.code);
      if (!invited) {
        response.status(404).json(NOT_INVITED);
        return;
      }
      const ticket = lobby.addPlayer(invited.table, body.name);
      if ('refused' in ticket) response.status(409).json(ticket);
      else response.json({ ...invited, key: ticket.key } satisfies Joined);
    });
}
