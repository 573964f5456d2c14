import type { Router } from 'express';
import type { Refusal } from '../../engine/store/refusal';
import { readRoadFile, writeRoadFile } from '../../formats/road-file';
import { deleteDesignSchema, idSchema } from '../../protocol/files';
import { DONE } from '../../protocol/messages';
import { keptIn, type SavedRoad, saveRoadSchema } from '../../protocol/roads';
import type { Lobby } from '../lobby';
import { putRoad, ROADS } from '../storage/garage/roads';
import { Attachment, Endpoints } from './endpoints';
import { asAnyGm } from './rights';

/** The garage's roads, which are listed and imported along with its designs. */
export function roadRoutes(lobby: Lobby): Router {
  const { database } = lobby;
  return new Endpoints(lobby, asAnyGm)
    .json('/api/garage/roads/save', saveRoadSchema, ({ road, id }) => putRoad(database, road, id))
    .json(
      '/api/garage/roads/delete',
      deleteDesignSchema,
      ({ id, deleted }) => ROADS.mark(database, id, deleted) ?? DONE,
    )
    .json('/api/garage/roads/export', idSchema, ({ id }) => {
      const saved = ROADS.find(database, id);
      return saved ? new Attachment('application/json', writeRoadFile(keptIn(saved))) : ROADS.gone;
    }).router;
}

export function importRoad({ database }: Lobby, bytes: Uint8Array): SavedRoad | Refusal {
  const road = readRoadFile(bytes);
  return 'refused' in road ? road : putRoad(database, road);
}
