import { Router } from 'express';
import type { Lobby } from './lobby';

/** The garage, and tables as files. */
export function fileRoutes(_lobby: Lobby): Router {
  return Router();
}
