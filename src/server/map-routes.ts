import { Router } from 'express';
import type { Lobby } from './lobby';
import { pictureRoutes } from './picture-routes';

/** Uploads, pictures and new encounters. */
export function mapRoutes(lobby: Lobby): Router {
  return Router().use(pictureRoutes(lobby));
}
