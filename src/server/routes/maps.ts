import type { Router } from 'express';
import { DONE } from '../../protocol/messages';
import { newEncounterSchema } from '../../protocol/prep';
import type { Lobby } from '../lobby';
import { MapUploads } from '../map-uploads';
import { createEncounter } from '../new-encounter';
import { Endpoints } from './endpoints';
import { asAnyGm, MAY_NOT_CREATE, NOT_ITS_GM } from './rights';

/** Uploading a map, and making an encounter. */
export function mapRoutes(lobby: Lobby): Router {
  const uploads = new MapUploads(lobby.pictures);
  const { router } = new Endpoints(lobby, asAnyGm)
    .file('/api/maps', async (bytes, taskOptions, { table }) => {
      const upload = await uploads.receive(bytes, taskOptions);
      if ('picture' in upload && upload.picture) lobby.pictures.noteSender(upload.picture.id, table);
      return upload;
    })
    .json('/api/encounters', newEncounterSchema, (wanted, { mayCreate, table }) => {
      if (wanted.table === null && !mayCreate) return MAY_NOT_CREATE;
      if (wanted.table !== null && wanted.table !== table) return NOT_ITS_GM;
      return createEncounter(lobby, uploads, wanted);
    });
  // The id is as hard to guess as a key.
  return router.delete('/api/maps/:id', async ({ params }, response) => {
    await uploads.release(params.id);
    response.json(DONE);
  });
}
