import { z } from 'zod';
import { gameNameSchema } from '../engine/store/named-game';
import { idSchema, type SavedDesign } from './files';
import type { SavedRoad } from './roads';

// The calls under /api/garage/games. Where one names a game by `id`, it may be a ready-made one, unless it would change it.

const { id } = idSchema.shape;

/** A game in the garage. Its designs are those whose `game` is its id. */
export interface SavedGame {
  id: string;
  ruleset: string;
  name: string;
  house: unknown;
  deleted: boolean;
}

/** The answer to `POST /api/garage`. */
export interface GarageContents {
  designs: SavedDesign[];
  games: SavedGame[];
  roads: SavedRoad[];
}

/** A game with no designs yet. */
export const saveGameSchema = z.strictObject({ ruleset: id, name: gameNameSchema, house: z.unknown() });

/** What the edits of `/api/garage/games/edit` are made to. */
export const gameFieldsSchema = saveGameSchema.omit({ ruleset: true });
