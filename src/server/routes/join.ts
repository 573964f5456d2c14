import { Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { refuse } from '../../engine/command';
import { invitationSchema, type Joined, joinSchema } from '../../protocol/home';
import { MOST_GUESSES_A_MINUTE } from '../limits';
import type { Lobby } from '../lobby';
import { bodyOf, readJson } from './calls';

const NOT_INVITED = refuse('That code does not open a table here. Check it, or ask the GM for the new one.');

/** The calls of the page where a player joins. */
export function joinRoutes(lobby: Lobby): Router {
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
    .post('/api/invitation', readJson, guesses, (request, response) => {
      const body = bodyOf(request, response, invitationSchema);
      if (!body) return;
      const invited = lobby.invitedBy(body.code);
      response.status(invited ? 200 : 404).json(invited ?? NOT_INVITED);
    })
    .post('/api/join', readJson, guesses, (request, response) => {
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
