import { Router } from 'express';
import type { Lobby } from './lobby';

/** Uploads, pictures and new encounters. */
export function mapRoutes(_lobby: Lobby): Router {
  return Router();
}
