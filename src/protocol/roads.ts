import { z } from 'zod';
import { type KeptRoad, keptRoadSchema } from '../road-tiles/kept-road';
import { idSchema } from './files';

// The calls under /api/garage/roads.

export interface SavedRoad {
  id: string;
  name: string;
  road: Omit<KeptRoad, 'name'>;
  deleted: boolean;
}

/** With an `id`, it takes the place of that road. */
export const saveRoadSchema = z.strictObject({ id: idSchema.shape.id.optional(), road: keptRoadSchema });

export const keptIn = ({ name, road }: SavedRoad): KeptRoad => ({ name, ...road });
