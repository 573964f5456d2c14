import { json, Router } from 'express';
import { MOST_MESSAGE_BYTES } from '../protocol/messages';
import { newEncounterSchema } from '../protocol/prep';
import type { Lobby } from './lobby';
import { MapUploads } from './map-uploads';
import { createEncounter } from './new-encounter';
import { pictureRoutes } from './picture-routes';
import { bodyOf, rightsOf } from './requests';
import { answerWithProgress, NOT_A_GM, receiveFile } from './uploads';

/** Uploads, pictures and new encounters. */
export function mapRoutes(lobby: Lobby): Router {
  const uploads = new MapUploads(lobby.pictures);
  return Router()
    .use(pictureRoutes(lobby))
    .post('/api/maps', receiveFile(lobby), (request, response) =>
      answerWithProgress(response, (watching) => uploads.receive(request.body, watching)),
    )
    .delete('/api/maps/:id', async ({ params }, response) => {
      // The id is as hard to guess as a key.
      await uploads.release(params.id);
      response.json({ done: true });
    })
    .post('/api/encounters', json({ limit: MOST_MESSAGE_BYTES }), (request, response) => {
      const wanted = bodyOf(request, response, newEncounterSchema);
      if (!wanted) return;
      const { mayCreate, table } = rightsOf(lobby, request);
      if (wanted.table === null ? !mayCreate : wanted.table !== table) {
        response.status(403).json(NOT_A_GM);
        return;
      }
      const made = createEncounter(lobby, uploads, wanted);
      response.status('refused' in made ? 400 : 200).json(made);
    });
}
