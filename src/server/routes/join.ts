import { Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import type { z } from 'zod';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type Invited, invitationSchema, type Joined, joinSchema, seatRequestSchema } from '../../protocol/home';
import { MAX_GUESSES_A_MINUTE } from '../limits';
import type { Lobby } from '../lobby';
import type { SeatAccess } from '../storage/seats';
import { bodyOf, readJson } from './endpoints';

const NOT_INVITED = refuse('That code does not open a table here. Check it, or ask the GM for the new one.');

/** The endpoints of the page where a player joins. */
export function joinRoutes(lobby: Lobby): Router {
  const guesses = rateLimit({
    windowMs: 60_000,
    limit: MAX_GUESSES_A_MINUTE,
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, { statusCode }) => statusCode !== 404,
    message: refuse('Too many wrong codes have come from this device. Wait a minute, and try again.'),
    // The limit goes by the socket's address, since a forwarding header can be forged.
    validate: { xForwardedForHeader: false, forwardedHeader: false },
  });

  const router = Router();
  /** A call that takes an invitation. What it refuses is a conflict with who is already at the table. */
  const invitedCall = <Body extends { code: string }>(
    path: string,
    schema: z.ZodType<Body>,
    work: (body: Body, invited: Invited) => object,
  ): void => {
    router.post(path, readJson, guesses, (request, response) => {
      const body = bodyOf(request, response, schema);
      if (!body) return;
      const invited = lobby.invitedBy(body.code);
      const result = invited ? work(body, invited) : NOT_INVITED;
      response.status(invited ? ('refused' in result ? 409 : 200) : 404).json(result);
    });
  };
  const joined = (invited: Invited, access: SeatAccess | Refusal): Joined | Refusal =>
    'refused' in access ? access : { ...invited, key: access.key };

  invitedCall('/api/invitation', invitationSchema, (_, invited) => invited);
  invitedCall('/api/join', joinSchema, ({ name }, invited) => joined(invited, lobby.addPlayer(invited.table, name)));
  invitedCall('/api/seat-request', seatRequestSchema, ({ name, token }, invited) => {
    const access = lobby.askForSeat(invited.table, name, token);
    return access ? joined(invited, access) : { waiting: true };
  });
  return router;
}
