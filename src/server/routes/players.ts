import type { Request, Router } from 'express';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { readVehicleFile } from '../../formats/vehicle-file';
import { MAX_MESSAGE_BYTES, type Reply } from '../../protocol/messages';
import type { Lobby } from '../lobby';
import { makeToken } from '../pictures/tokens';
import type { SeatAccess } from '../storage/seats';
import { Endpoints } from './endpoints';
import { keyOf } from './rights';

/** The GM's screen sends the design back in one message as it places it. */
const MAX_DESIGN_BYTES = MAX_MESSAGE_BYTES - 4096;

function asPlayer(lobby: Lobby, request: Request): SeatAccess | Refusal {
  const access = lobby.accessFor(keyOf(request));
  return 'refused' in access || access.seat.role === 'player' ? access : refuse('Only a player brings a vehicle.');
}

/** A player's own vehicle file. It goes to their table alone, and never into the garage. */
export function playerRoutes(lobby: Lobby): Router {
  const sending = new Set<string>();
  return new Endpoints(lobby, asPlayer).file('/api/table/bring', async (bytes, _, access) => {
    if (sending.has(access.key)) return refuse('Your last file is still being read.');
    sending.add(access.key);
    return bringVehicle(lobby, access, bytes).finally(() => sending.delete(access.key));
  }).router;
}

function bringVehicle(lobby: Lobby, { table, key }: SeatAccess, bytes: Uint8Array): Promise<Reply> {
  return lobby.withRoom(table, async (room) => {
    const file = room.whyNotBring(key) ?? readVehicleFile(bytes, lobby.rulesets);
    if ('refused' in file) return file;
    const { ruleset, design, picture } = file;
    const rules = room.table.ruleset;
    if (ruleset.id !== rules.id)
      return refuse(`${design.name} is made for the rules “${ruleset.title}”, and this table plays “${rules.title}”.`);
    if (Buffer.byteLength(JSON.stringify(design)) > MAX_DESIGN_BYTES)
      return refuse(
        `${design.name}’s sheet is over the limit of ${MAX_DESIGN_BYTES / 1024} kB for a player’s vehicle.`,
      );
    // The token is drawn from the file's own bytes, so naming another table's picture gains nothing.
    const token = picture ? await makeToken(lobby.pictures, picture) : design;
    return 'refused' in token ? token : room.bring(key, { ...design, art: token.art });
  });
}
