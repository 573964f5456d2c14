import type { Request } from 'express';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { isThisMachine } from '../access';
import { sameKey } from '../keys';
import type { Lobby } from '../lobby';
import type { SeatAccess } from '../storage/seats';

export interface Rights {
  isHost: boolean;
  mayCreate: boolean;
  /** The table whose GM key was sent. */
  table: string | null;
}

export const MAY_NOT_CREATE = refuse('To start a table, use the host link or the computer that runs Hexroad.');
export const NOT_ITS_GM = refuse('Only the table’s GM can do that.');
const NOT_A_GM = refuse('Only a GM can do that. Use the host link, or the computer that runs Hexroad.');

/** `Authorization: Bearer` holds the host's key, or a seat's. */
export const keyOf = ({ headers }: Request): string => headers.authorization?.replace(/^Bearer /, '') ?? '';

export function rightsOf(lobby: Lobby, request: Request): Rights {
  const { headers, socket } = request;
  const key = keyOf(request);
  const isHost = sameKey(key, lobby.hostKey);
  const access = lobby.accessFor(key);
  const table = 'seat' in access && access.seat.role === 'gm' ? access.table : null;
  return { isHost, mayCreate: isHost || isThisMachine(socket.remoteAddress, headers.host), table };
}

export function asCreator(lobby: Lobby, request: Request): Rights | Refusal {
  const rights = rightsOf(lobby, request);
  return rights.mayCreate ? rights : MAY_NOT_CREATE;
}

export function asAnyGm(lobby: Lobby, request: Request): Rights | Refusal {
  const rights = rightsOf(lobby, request);
  return rights.mayCreate || rights.table ? rights : NOT_A_GM;
}

/** The host may have any picture. */
export const mayHavePicture = (lobby: Lobby, { isHost, table }: Rights, id: string): boolean =>
  isHost || lobby.mayUsePicture(table, id);

export const ifGms = (access?: SeatAccess | Refusal): SeatAccess | Refusal =>
  access && ('refused' in access || access.seat.role === 'gm') ? access : NOT_ITS_GM;

export const asItsGm = (lobby: Lobby, request: Request): SeatAccess | Refusal => ifGms(lobby.accessFor(keyOf(request)));
