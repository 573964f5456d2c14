import type { Request, Response } from 'express';
import type { z } from 'zod';
import { refuse } from '../engine/command';
import { isThisMachine } from './access';
import { refuseShape } from './failure';
import { sameKey } from './keys';
import type { Lobby } from './lobby';

export interface Rights {
  isHost: boolean;
  mayCreate: boolean;
  /** The table whose GM key was sent. */
  table: string | null;
}

/** `Authorization: Bearer` holds the host's key, or a GM's. */
export const keyOf = ({ headers }: Request): string => headers.authorization?.replace(/^Bearer /, '') ?? '';

export function rightsOf(lobby: Lobby, request: Request): Rights {
  const { headers, socket } = request;
  const key = keyOf(request);
  const isHost = sameKey(key, lobby.hostKey);
  const ticket = lobby.ticketFor(key);
  const table = 'seat' in ticket && ticket.seat.role === 'gm' ? ticket.table : null;
  return { isHost, mayCreate: isHost || isThisMachine(socket.remoteAddress, headers.host), table };
}

/** The body, or undefined once it has been refused. */
export function bodyOf<Body>(request: Request, response: Response, schema: z.ZodType<Body>): Body | undefined {
  const { data, error } = schema.safeParse(request.body);
  if (!request.is('json')) response.status(415).json(refuse('That message must be sent as application/json.'));
  else if (error) response.status(400).json(refuseShape(error));
  return data;
}
